package puzzle

import (
	"fmt"
	"time"

	"github.com/wordlink/wordlink/rules/fault"
)

// Period is a span of dates over which points add up.
type Period string

// The periods. A week runs from Monday to Sunday.
const (
	Week    Period = "week"
	Month   Period = "month"
	AllTime Period = "all"
)

const monthLayout = "2006-01"

// ParsePeriod reads the name of a period.
func ParsePeriod(name string) (Period, error) {
	if p := Period(name); p == Week || p == Month || p == AllTime {
		return p, nil
	}
	return "", fault.New(fault.InvalidRequest, "%.40q is not a period. Choose week, month or all.", name)
}

// Name identifies the period that holds the date: 2026-W11, 2026-03 or all.
func (p Period) Name(date Date) string {
	switch p {
	case Week:
		year, week := date.Time().ISOWeek()
		return fmt.Sprintf("%04d-W%02d", year, week)
	case Month:
		return date.Time().Format(monthLayout)
	default:
		return string(AllTime)
	}
}

// Span gives the ends of the period that holds the date. All time ends with that date.
func (p Period) Span(date Date) (first, last Date) {
	switch p {
	case Week:
		first = date - Date((date.Weekday()+6)%7)
		return first, first + 6
	case Month:
		first = date - Date(date.Time().Day()-1)
		return first, DateOf(first.Time().AddDate(0, 1, -1))
	default:
		return FirstDate, date
	}
}

// ParseMonth reads a month written as YYYY-MM, and gives its first day.
func ParseMonth(text string) (Date, error) {
	t, err := time.Parse(monthLayout, text)
	if err != nil {
		return 0, fault.New(fault.InvalidRequest, "%.40q is not a month. Write it as YYYY-MM, such as 2026-03.", text)
	}
	return DateOf(t), nil
}
