// Package pasted reads days as people paste them from a spreadsheet, a note or
// a message: a line for each, with a date, two words and perhaps a title.
package pasted

import (
	"regexp"
	"strings"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// Line is one day, or the reason that it could not be read.
type Line struct {
	// Number counts from 1, blank lines included.
	Number int
	// Text is the line as it was typed.
	Text            string
	Date            puzzle.Date
	From, To, Title string
	Problem         error
}

const (
	quote = `["'“”‘’„«»]?`
	word  = quote + `([\pL\pM\pN]+)` + quote
	// A gap has at most one cell's end, so an empty cell is never filled from the next.
	cellEnd = ` *[,;|\t] *`
	arrow   = `(?:[-=–—]*>|[→⇒➔➜➡⟶↔]\x{FE0F}?|[-–—:/])`
	gap     = `(?:` + cellEnd + `(?:` + arrow + cellEnd + `)?| *` + arrow + ` *| +)`
	// titleGap leaves a title its own first mark, as in -5 degrees.
	titleGap = `(?:` + cellEnd + `|` + arrow + ` *| +` + arrow + ` +| +)`
)

var (
	wordsAndTitle = regexp.MustCompile(`^` + quote + gap + word + `(?: +(?i:to) +|` + gap + `)` + word + `(?:` + titleGap + `(.*))?$`)
	// margin is a bullet, a list's number, or the edge of a table.
	margin    = regexp.MustCompile(`^(?:[\s|•*-]|\d{1,2}[.)] +(\d))*`)
	tableRule = regexp.MustCompile(`^[\s|,;:=+-]*$`)
	oddSpaces = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u202f", " ", "\ufeff", "", "\u200b", "", "\u200e", "", "\u200f", "")
)

// Read skips blank lines and a header. A date without a year is the next such, unless it has only just passed.
func Read(text string, today puzzle.Date) []Line {
	var lines []Line
	var rows []string
	var columns header
	for i, typed := range strings.Split(oddSpaces.Replace(text), "\n") {
		if tableRule.MatchString(typed) {
			continue
		}
		if found, ok := readHeader(typed); ok && lines == nil {
			columns = found
			continue
		}
		lines = append(lines, Line{Number: i + 1, Text: strings.TrimSpace(typed)})
		rows = append(rows, strings.TrimRight(margin.ReplaceAllString(columns.arrange(typed), "$1"), " \t|"))
	}
	dates := newDateReader(rows, today)
	for i, row := range rows {
		lines[i].Problem = lines[i].read(row, dates)
	}
	return lines
}

func (l *Line) read(row string, dates dateReader) error {
	date, rest, err := dates.cut(row)
	if err != nil {
		return err
	}
	found := wordsAndTitle.FindStringSubmatch(strings.TrimRight(rest, ",; "))
	if found == nil {
		return fault.New(fault.InvalidRequest, "Two words must follow the date, and then any title.")
	}
	if strings.Contains(found[3], "\t") {
		return fault.New(fault.InvalidRequest, "There are more columns than a date, two words and a title. Remove the rest, or name the columns in a first line.")
	}
	l.Date, l.From, l.To, l.Title = date, found[1], found[2], unquote(found[3])
	return nil
}

// unquote removes marks that go round the whole of a title, but not those of "Hot" and "cold".
func unquote(title string) string {
	for _, marks := range [][2]string{{`"`, `"`}, {"“", "”"}, {"„", "“"}, {"«", "»"}, {"‘", "’"}, {"'", "'"}} {
		inner, opens := strings.CutPrefix(title, marks[0])
		inner, closes := strings.CutSuffix(inner, marks[1])
		if opens && closes && !strings.Contains(strings.ReplaceAll(inner, `""`, ""), marks[0]) {
			return strings.ReplaceAll(inner, `""`, `"`)
		}
	}
	return title
}
