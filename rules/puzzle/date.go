package puzzle

import (
	"fmt"
	"time"

	"github.com/wordlink/wordlink/rules/fault"
)

// Date is a day of the calendar, in no zone. Its value is the number of that
// day's puzzles, so the next day is always d + 1, whatever the clocks do.
type Date int

// FirstDate is the day of puzzle 1: 2026-01-01.
const FirstDate Date = 1

const secondsPerDay = 24 * 60 * 60

var dayZero = time.Date(2025, time.December, 31, 0, 0, 0, 0, time.UTC)

// earliestZone is where each day begins first.
var earliestZone = time.FixedZone("UTC+14", 14*60*60)

// latestZone is where each day ends last.
var latestZone = time.FixedZone("UTC-12", -12*60*60)

// DateOf is the date that t shows in its own location.
func DateOf(t time.Time) Date {
	year, month, day := t.Date()
	midnight := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	return Date((midnight.Unix() - dayZero.Unix()) / secondsPerDay)
}

// LatestDate is the last date that has begun anywhere on Earth.
func LatestDate(now time.Time) Date { return DateOf(now.In(earliestZone)) }

// SettledDate is the last date whose puzzles no ranked game can still be using:
// it has been over everywhere for [RankedTime].
func SettledDate(now time.Time) Date { return DateOf(now.Add(-RankedTime).In(latestZone)) - 1 }

// ParseDate reads a date written as YYYY-MM-DD.
func ParseDate(text string) (Date, error) {
	t, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return 0, fault.New(fault.InvalidRequest, "%.40q is not a date. Write it as YYYY-MM-DD, such as 2026-03-14.", text)
	}
	return DateOf(t), nil
}

// Time is the date's midnight in UTC, which is how Postgres takes a date.
func (d Date) Time() time.Time { return dayZero.AddDate(0, 0, int(d)) }

// Start is the first moment of the date in a zone.
func (d Date) Start(zone *time.Location) time.Time {
	year, month, day := d.Time().Date()
	start := time.Date(year, month, day, 0, 0, 0, 0, zone)
	if DateOf(start) < d {
		// The clocks jump at midnight, so the day begins with the jump.
		_, start = start.ZoneBounds()
	}
	return start
}

// Weekday is the day of the week.
func (d Date) Weekday() time.Weekday { return d.Time().Weekday() }

// String writes the date as YYYY-MM-DD.
func (d Date) String() string { return d.Time().Format(time.DateOnly) }

// MarshalText writes the date as YYYY-MM-DD.
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a date written as YYYY-MM-DD.
func (d *Date) UnmarshalText(text []byte) (err error) {
	*d, err = ParseDate(string(text))
	return err
}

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
