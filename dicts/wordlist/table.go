package wordlist

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/phrase"
)

// maxColumns bounds the work of looking at a table.
const maxColumns = 256

var (
	wordHeadings = strings.Fields(`word words term terms lemma headword entry spelling spellings vocabulary wordlist wordform token
		wort wörter mot mots palabra palabras parola parole woord ord palavra kelime`)
	countHeadings = strings.Fields("count freq occurrences häufigkeit anzahl fréquence frecuencia zipf")
	otherHeadings = strings.Fields("id no number rank definition meaning translation pos type level week note notes date added example length")
)

func isWordHeading(text string) bool {
	text = strings.NewReplacer("_", " ", "-", " ").Replace(strings.ToLower(text))
	return slices.Contains(wordHeadings, text) || text == "word list" || strings.HasSuffix(text, " word") && strings.Count(text, " ") == 1
}

func isCountHeading(text string) bool {
	return slices.ContainsFunc(countHeadings, func(name string) bool { return strings.Contains(strings.ToLower(text), name) }) &&
		!strings.Contains(strings.ToLower(text), "letter")
}

func isHeading(text string) bool {
	return isWordHeading(text) || isCountHeading(text) || slices.Contains(otherHeadings, strings.ToLower(text))
}

// table is what a sample of rows shows of their columns.
type table struct {
	// headings is the zero row if there are none.
	headings row
	body     []row
	columns  []column
}

type column struct {
	index   int
	heading string
	// cells are those of the body that are not empty.
	cells []string
}

// newTable finds the headings among the first rows of a sample.
func newTable(sample []row, wanted string) table {
	for i := range min(len(sample)-1, maxTitles) {
		t := tableOf(sample[i], sample[i+1:])
		if t.hasHeadings(wanted) {
			// Of two rows of headings, the lower names the columns.
			if lower := tableOf(sample[i+1], sample[i+2:]); lower.hasHeadings(wanted) && share(lower.headings.filled(), isHeading) > 0.5 {
				return lower
			}
			return t
		}
		if slices.ContainsFunc(t.columns, func(c column) bool { return c.holdsWords() && isWord(c.heading) && !standsOut(c.heading, c.cells) }) {
			break // the words have begun
		}
	}
	if len(sample) == 1 && len(sample[0].filled()) > 1 && share(sample[0].filled(), isHeading) == 1 {
		return tableOf(sample[0], nil)
	}
	return tableOf(row{}, sample)
}

func tableOf(headings row, body []row) table {
	t := table{headings: headings, body: body}
	for i := range max(len(headings.cells), usualWidth(body)) {
		c := column{index: i, heading: headings.cell(i)}
		for _, r := range body {
			if cell := r.cell(i); cell != "" {
				c.cells = append(c.cells, cell)
			}
		}
		t.columns = append(t.columns, c)
	}
	return t
}

// usualWidth is the median, so that one row with a phrase in it adds no column.
func usualWidth(rows []row) int {
	if len(rows) == 0 {
		return 0
	}
	widths := make([]int, len(rows))
	for i, r := range rows {
		widths[i] = len(r.cells)
	}
	slices.Sort(widths)
	return min(widths[len(widths)/2], maxColumns)
}

// hasHeadings reports whether the row above the body is not one of its kind.
func (t table) hasHeadings(wanted string) bool {
	names := t.headings.filled()
	used := slices.DeleteFunc(slices.Clone(t.columns), func(c column) bool { return len(c.cells) == 0 })
	if len(names) < min(len(used), 2) || slices.ContainsFunc(names, isNumber) {
		return false
	}
	namesWords := slices.ContainsFunc(names, isWordHeading)
	return len(wanted) > 1 && slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, wanted) }) ||
		namesWords && share(names, isHeading)*float64(len(names)) > 1.5 ||
		slices.ContainsFunc(used, func(c column) bool {
			return c.holdsNumbers() && (namesWords && c.heading != "" || !failedNumber.MatchString(c.heading))
		}) ||
		namesWords && slices.ContainsFunc(used, func(c column) bool { return isWord(c.heading) && share(c.cells, isWord) == 0 }) ||
		share(used, func(c column) bool { return !c.holdsWords() || standsOut(c.heading, c.cells) }) == 1 && len(t.wordColumns()) > 0
}

// holdsWords reports whether a column could be the list. One that keeps
// repeating itself, such as the part of speech, could not.
func (c column) holdsWords() bool {
	distinct := len(slices.Compact(slices.Sorted(slices.Values(c.cells))))
	return share(c.cells, isWord) >= 0.5 && (len(c.cells) < 4 || distinct*2 > len(c.cells) || distinct > 20)
}

func (c column) holdsNumbers() bool { return share(c.cells, isNumber) >= 0.9 }

func (t table) wordColumns() []column {
	return slices.DeleteFunc(slices.Clone(t.columns), func(c column) bool { return !c.holdsWords() })
}

func (t table) named() bool { return t.headings.number != 0 }

// flows reports whether the rows are no table at all, but words that run on.
// Two even columns might be words beside their translations, so they do not.
func (t table) flows() bool {
	var cells []string
	var widths []int
	for _, r := range t.body {
		filled := r.filled()
		cells, widths = append(cells, filled...), append(widths, len(filled))
	}
	if len(t.body) == 1 {
		return len(cells) != 2 || !isNumber(cells[0]) && !isNumber(cells[1])
	}
	isEntry := func(cell string) bool { rest, _ := unmarked(cell); return rest == "" || isWord(rest) }
	repeats := slices.ContainsFunc(t.columns, func(c column) bool { return share(c.cells, isWord) >= 0.5 && !c.holdsWords() })
	others := slices.ContainsFunc(t.columns, func(c column) bool { return len(c.cells) > 1 && share(c.cells, isEntry) < 0.5 })
	return len(cells) > 0 && !repeats && !others && slices.Max(widths) != 2
}

// choose finds the columns that have the words.
func (t table) choose(wanted string) ([]column, error) {
	candidates := t.wordColumns()
	headed := slices.DeleteFunc(slices.Clone(t.columns), func(c column) bool { return !isWordHeading(c.heading) })
	if wanted != "" {
		for _, is := range []func(column) bool{
			func(c column) bool { return strings.EqualFold(c.heading, wanted) },
			func(c column) bool {
				return wanted == strconv.Itoa(c.index+1) || strings.EqualFold(wanted, string(rune('A'+c.index)))
			},
		} {
			if i := slices.IndexFunc(t.columns, is); i >= 0 {
				return t.columns[i : i+1], nil
			}
		}
		if wanted != EveryColumn {
			return nil, fault.New(fault.AmbiguousList, "There is no column %.40q. The columns are %s.", wanted, nameColumns(t.columns))
		}
	}
	switch {
	case len(headed) == 1 && wanted == "":
		return headed, nil
	case len(candidates) == 0:
		return nil, unreadable("This seems to be a table, but none of its columns holds single words.")
	case len(candidates) > 1 && wanted == "":
		return nil, fault.New(fault.AmbiguousList, "More than one column could be the words: %s. Name the column to read, or %q.", nameColumns(candidates), EveryColumn)
	}
	return candidates, nil
}

func nameColumns(columns []column) string {
	var names []string
	for _, c := range columns[:min(len(columns), 12)] {
		names = append(names, c.String())
	}
	return strings.Join(names, ", ")
}

func (c column) String() string {
	if c.heading == "" && len(c.cells) > 0 {
		return fmt.Sprintf("%d (%s…)", c.index+1, clip(c.cells[0]))
	}
	return "“" + clip(c.heading) + "”"
}

// noteUnread quotes the first text beside the column of words, in a table with
// no headings to say that the other columns hold something else.
func (c *collector) noteUnread(t table, words column) {
	for _, r := range t.body {
		for i, cell := range r.cells {
			if i != words.index && strings.ContainsFunc(cell, unicode.IsLetter) {
				c.note("Only column %d was read, which leaves out such text as “%s” on line %d.", words.index+1, printable(clip(cell)), r.number)
				return
			}
		}
	}
}

// rowReader chooses a table's columns, and returns what takes in each of its
// rows, from the very first.
func (c *collector) rowReader(t table) (func(row), error) {
	words, err := t.choose(c.Column)
	if err != nil {
		return nil, err
	}
	c.layout = "a table with the words in column " + nameColumns(words)
	if !t.named() && c.Column == "" {
		c.noteUnread(t, words[0])
	}
	counts, sum := countsOf(t), uint64(0)
	return func(r row) {
		if r.number <= t.headings.number {
			c.noteTitle(r.number, strings.Join(r.filled(), ", "))
			return
		}
		count := counts(r)
		if count > 0 && count == sum && strings.EqualFold(r.cell(words[0].index), "total") {
			c.note("Line %d adds up the counts above it, so it was left out.", r.number)
			return
		}
		sum += count
		found := false
		for _, column := range words {
			if cell, _ := unmarked(r.cell(column.index)); cell != "" {
				c.add(r.number, cell, count)
				found = true
			}
		}
		if !found {
			c.skip(r.number, strings.Join(r.filled(), ", "), phrase.Of("has nothing in the column of words"))
		}
	}, nil
}
