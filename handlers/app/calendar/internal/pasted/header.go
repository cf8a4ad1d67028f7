package pasted

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
)

// header says where a table keeps each part of a day. It is zero if the lines can be read as they stand.
type header struct {
	separator rune
	// places are the columns of the date, the words and the title, which may be −1.
	places []int
}

// The names of columns. The earlier wins, since a sheet may have both a date and a day.
var (
	dateNames  = []string{"date", "datum", "fecha", "data", "day", "jour"}
	fromNames  = []string{"from", "start", "first", "word1", "word 1", "start word", "first word", "von", "de"}
	toNames    = []string{"to", "target", "end", "goal", "last", "word2", "word 2", "target word", "end word", "second word", "nach", "à", "a"}
	pairNames  = []string{"words", "pair"}
	titleNames = []string{"title", "puzzle title", "headline", "heading", "caption", "theme", "name", "titel", "titre", "título", "thema", "thème", "tema"}
)

var numberedWord = regexp.MustCompile(`word ?[12]`)

func readHeader(line string) (header, bool) {
	line = strings.ToLower(line)
	for _, separator := range "\t,;|" {
		h := header{separator: separator}
		cells := h.cells(line)
		words := []int{place(cells, fromNames), place(cells, toNames)}
		if slices.Contains(words, -1) {
			words = []int{place(cells, pairNames)}
		}
		needed := append([]int{place(cells, dateNames)}, words...)
		if slices.Contains(needed, -1) {
			continue
		}
		h.places = append(slices.Clip(needed), place(cells, titleNames))
		// A table with just the usual columns keeps the unquoted commas of its titles.
		if named := slices.DeleteFunc(slices.Clone(h.places), func(p int) bool { return p < 0 }); len(named) == len(cells) && slices.IsSorted(named) {
			return header{}, true
		}
		return h, true
	}
	// Any other header begins with the date's name. "Day 1" begins a line that is meant as a day.
	fields := strings.FieldsFunc(line, isPunctuation)
	return header{}, len(fields) > 0 && slices.Contains(dateNames, fields[0]) && !strings.ContainsAny(numberedWord.ReplaceAllString(line, ""), "0123456789")
}

// place is the column with one of the names, or −1.
func place(cells, names []string) int {
	for _, name := range names {
		if at := slices.Index(cells, name); at >= 0 {
			return at
		}
	}
	return -1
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
	for i, at := range h.places {
		if at >= 0 && at < len(cells) {
			arranged[i] = cells[at]
		}
	}
	return strings.Join(arranged, "\t")
}
