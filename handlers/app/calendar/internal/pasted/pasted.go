// Package pasted reads days as people paste them from a spreadsheet, a note or
// a message: a line for each, with a date, two words and perhaps a title.
package pasted

import (
	"encoding/csv"
	"regexp"
	"slices"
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
)

var (
	wordsAndTitle = regexp.MustCompile(`^` + quote + gap + word + `(?: +(?i:to) +|` + gap + `)` + word + `(?:` + gap + `(.*))?$`)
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

// header says where a table keeps each part of a day. It is zero if the lines can be read as they stand.
type header struct {
	separator rune
	// places are the columns of the date, the two words and the title, which may be −1.
	places []int
}

var columnNames = [][]string{
	{"date", "day", "datum", "fecha", "data", "jour"},
	{"from", "start", "first", "word1", "word 1", "start word", "von", "de"},
	{"to", "target", "end", "last", "word2", "word 2", "target word", "end word", "nach", "à", "a"},
	{"title", "theme", "name", "titel", "titre", "título"},
}

func readHeader(line string) (header, bool) {
	line = strings.ToLower(line)
	for _, separator := range "\t,;|" {
		h := header{separator: separator}
		cells := h.cells(line)
		for _, names := range columnNames {
			place := -1
			// The earlier name wins, since a sheet may have both a date and a day.
			for _, name := range names {
				if place < 0 {
					place = slices.Index(cells, name)
				}
			}
			h.places = append(h.places, place)
		}
		plain := slices.Equal(h.places[:3], []int{0, 1, 2}) && len(cells) <= len(columnNames)
		if !plain && !slices.Contains(h.places[:3], -1) {
			return h, true
		}
	}
	first, _, _ := strings.Cut(strings.Join(strings.FieldsFunc(line, isPunctuation), " "), " ")
	return header{}, slices.Contains(columnNames[0], first) && !strings.ContainsAny(line, "03456789")
}

func isPunctuation(r rune) bool { return strings.ContainsRune(" \t,;|:\"#", r) }

func (h header) cells(line string) []string {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes = h.separator, true
	cells, _ := reader.Read() // with lazy quotes, any line can be read
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}

// arrange puts a row's cells in the usual order.
func (h header) arrange(line string) string {
	if h.places == nil {
		return line
	}
	cells, arranged := h.cells(line), make([]string, len(h.places))
	for i, place := range h.places {
		if place >= 0 && place < len(cells) {
			arranged[i] = cells[place]
		}
	}
	return strings.Join(arranged, "\t")
}
