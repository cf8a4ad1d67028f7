package pasted

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/puzzle"
)

const (
	weekday   = `(?i)^["']?(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?[,\t ]+)?`
	monthName = `(?P<name>jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`
	dayNumber = `(?P<day>\d{1,2})(?:st|nd|rd|th)?`
	midnight  = `(?:[ T](?:12:00(?::00)? AM|0?0:00(?::00(?:\.0+)?)?Z?))?`
)

var (
	// slashed has the day first in most countries, and the month first in America.
	slashed   = regexp.MustCompile(weekday + `(?P<day>\d{1,2})[/-](?P<month>\d{1,2})(?:[/-](?P<year>\d{4}|\d\d))?` + midnight + `\b`)
	dateForms = []*regexp.Regexp{
		regexp.MustCompile(weekday + `(?P<year>\d{4})[-/.](?P<month>\d{1,2})[-/.](?P<day>\d{1,2})` + midnight + `\b`),
		regexp.MustCompile(weekday + `(?P<day>\d{1,2})\.(?P<month>\d{1,2})\.(?P<year>\d{4}|\d\d)?` + midnight),
		regexp.MustCompile(weekday + dayNumber + `\.?[ -]` + monthName + `(?:(?:,? |-)(?P<year>\d{4}|\d\d))?`),
		regexp.MustCompile(weekday + monthName + ` ` + dayNumber + `(?:,? (?P<year>\d{4}))?\b`),
		slashed,
	}
)

// dateReader reads 3/4 in the order that the other lines' dates show.
type dateReader struct {
	today                puzzle.Date
	dayFirst, monthFirst bool
}

func newDateReader(rows []string, today puzzle.Date) dateReader {
	r := dateReader{today: today}
	dates := map[writtenDate]bool{}
	for _, row := range rows {
		written, length := match(slashed, row)
		if length > 0 {
			dates[written] = true
		}
		r.dayFirst = r.dayFirst || written.day > 12
		r.monthFirst = r.monthFirst || written.month > 12
	}
	if !r.dayFirst && !r.monthFirst {
		r.dayFirst = hasRun(dates, writtenDate{day: 1})
		r.monthFirst = hasRun(dates, writtenDate{month: 1})
	}
	return r
}

// hasRun reports whether three dates are a step apart. Themed days come one after
// another, so the number that counts up in 4/1, 5/1, 6/1 is the day.
func hasRun(dates map[writtenDate]bool, step writtenDate) bool {
	next := func(w writtenDate) writtenDate { return writtenDate{w.year, w.month + step.month, w.day + step.day} }
	for w := range dates {
		if dates[next(w)] && dates[next(next(w))] {
			return true
		}
	}
	return false
}

// writtenDate has no year if none was written.
type writtenDate struct{ year, month, day int }

// match gives the date that a row begins with, and its length, which is 0 if there is none.
func match(form *regexp.Regexp, row string) (written writtenDate, length int) {
	for i, text := range form.FindStringSubmatch(row) {
		number, _ := strconv.Atoi(text) // a part that is left out is 0
		switch form.SubexpNames()[i] {
		case "year":
			written.year += number
		case "month":
			written.month = number
		case "name":
			written.month = 1 + strings.Index("jan feb mar apr may jun jul aug sep oct nov dec", strings.ToLower(text))/4
		case "day":
			written.day = number
		default:
			length = len(text)
		}
	}
	return written, length
}

func (r dateReader) cut(row string) (date puzzle.Date, rest string, err error) {
	for _, form := range dateForms {
		written, length := match(form, row)
		if length == 0 {
			continue
		}
		text := strings.TrimLeft(row[:length], `"'`)
		if form == slashed && written.day <= 12 && written.day != written.month {
			if written.month <= 12 && r.dayFirst == r.monthFirst {
				return 0, "", fault.New(fault.InvalidRequest, "In %s, either number could be the month. Write it as YYYY-MM-DD.", text)
			}
			if written.month > 12 || r.monthFirst {
				written.day, written.month = written.month, written.day
			}
		}
		date, ok := written.near(r.today)
		if !ok {
			return 0, "", fault.New(fault.InvalidRequest, "There is no such date as %s.", text)
		}
		return date, row[length:], nil
	}
	return 0, "", fault.New(fault.InvalidRequest, "The line must begin with a date, such as %s.", r.today+1)
}

// daysBack is how long ago a date without a year may be before it means next year's.
const daysBack = 60

func (w writtenDate) near(today puzzle.Date) (puzzle.Date, bool) {
	in := func(year int) time.Time { return time.Date(year, time.Month(w.month), w.day, 0, 0, 0, 0, time.UTC) }
	switch {
	case w.year == 0:
		w.year = (today - daysBack).Time().Year()
		if puzzle.DateOf(in(w.year)) < today-daysBack {
			w.year++
		}
	case w.year < 100:
		w.year += 2000
	}
	t := in(w.year)
	return puzzle.DateOf(t), t.Day() == w.day && int(t.Month()) == w.month
}
