package wordlist

import (
	"encoding/csv"
	"errors"
	"regexp"
	"slices"
	"strings"
)

// maxCellLines is how many lines a quoted cell may run over.
const maxCellLines = 100

// paddedQuote is a closing quote with stray spaces after it.
var paddedQuote = regexp.MustCompile(`" +([\t;,|]|$)`)

// row is the cells of a line, trimmed.
type row struct {
	number int
	cells  []string
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

// readDelimited reads lines that have several parts: a table, or just many
// words to a line.
func (c *collector) readDelimited(l *lines, delimiter string) error {
	preview := &lines{ahead: l.ahead}
	var sample []row
	for len(preview.ahead) > 0 {
		next, err := nextRow(preview, delimiter)
		if err != nil && (len(preview.ahead) > 0 || len(l.ahead) < sampleSize-maxTitles) {
			return err
		}
		if err != nil {
			break // the sample ends inside a cell
		}
		sample = append(sample, next)
	}
	t := newTable(sample, c.Column)
	if !t.named() && (c.Column == EveryColumn || c.Column == "" && t.flows()) {
		c.readFlow(l.all, delimiter == " ")
		return nil
	}
	read, err := c.rowReader(t)
	if err != nil {
		return err
	}
	for {
		next, err := nextRow(l, delimiter)
		if err != nil || next.number == 0 {
			return err
		}
		if delimiter == " " && len(next.cells) > len(t.columns) {
			c.skip(next.number, strings.Join(next.cells, " "), reasonSpace)
		} else {
			read(next)
		}
	}
}

// nextRow reads a row, or the zero row at the end.
func nextRow(l *lines, delimiter string) (row, error) {
	first, ok := l.next()
	if !ok {
		return row{}, nil
	}
	if len(first.text) > longLine {
		return row{}, unreadable("Line %d is far too long for a row of this table.", first.number)
	}
	var cells []string
	switch {
	case delimiter == " ":
		cells = strings.Fields(first.content())
	case !strings.Contains(first.text, `"`):
		cells = strings.Split(first.text, delimiter)
	default:
		if cells, ok = quotedCells(first.text, l, delimiter); !ok {
			return row{}, unreadable("Line %d opens a quotation mark that is not properly closed.", first.number)
		}
	}
	for i := range cells {
		cells[i] = trim(cells[i])
	}
	return row{number: first.number, cells: cells}, nil
}

// quotedCells splits a line of CSV, and takes in further lines while a quoted
// cell is open. Across lines the quoting must be exact, or a stray mark would
// swallow rows unnoticed.
func quotedCells(text string, more *lines, delimiter string) ([]string, bool) {
	parse := func(lazily bool) ([]string, error) {
		r := csv.NewReader(strings.NewReader(text))
		r.Comma, r.LazyQuotes, r.TrimLeadingSpace = rune(delimiter[0]), lazily, delimiter != "\t"
		return r.Read()
	}
	cells, err := parse(false)
	if err != nil && (errors.Is(err, csv.ErrBareQuote) || strings.Count(text, `"`)%2 == 0) {
		text = paddedQuote.ReplaceAllString(text, `"$1`)
		cells, err = parse(true)
	}
	for lines := 1; err != nil && lines < maxCellLines && len(text) < longLine; lines++ {
		next, ok := more.next()
		if !ok {
			break
		}
		text += "\n" + next.text
		cells, err = parse(false)
	}
	return cells, err == nil
}
