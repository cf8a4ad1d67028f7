package wordlist

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
)

const (
	maxProblems = 200
	maxFoldings = 5
	// In a list of longList words or more, with at most acronymShare of them
	// in capitals, those are acronyms.
	longList     = 100
	acronymShare = 0.2
)

// collector gathers a list's entries, whatever its layout.
type collector struct {
	Options
	// found has a word more than once until it is merged. Sorting out the
	// duplicates costs far less than looking each entry up.
	found []found
	// merged is the length of found after the last merge.
	merged int
	// order numbers the words as they came, if KeepOrder is set.
	order    map[string]int
	folded   int
	foldings []Folding

	skipped  int
	problems []problem
	notes    []phrase.Phrase
	labels   tally

	// named is nil unless the caller or an .aff file named an encoding.
	named encoding.Encoding
	// examples are words that were read as Windows-1252, and shown has their letters.
	examples []string
	shown    string

	layout, encoding string
	packing          []string
}

type problem struct {
	SkippedEntry
	reason phrase.Phrase
}

// found is a word, with all that its entries said.
type found struct {
	// start is the word's first bytes, which settle most comparisons.
	start   uint64
	word    string
	count   uint64
	entries int32
	// capitalsLine is where it first stood, if it has only been in capitals.
	capitalsLine int32
	// lower says that some entry did not begin with a capital.
	lower bool
}

// add judges an entry, and keeps it if it is a word.
func (c *collector) add(line int, entry string, count uint64) {
	if c.overflows() {
		return
	}
	entry = tidy(entry)
	word := c.Language.Normalize(entry)
	if reason := c.skipReason(word); reason.Key != "" {
		c.skip(line, entry, reason)
		return
	}
	c.noteFolding(entry, word)
	c.sampleFolding(entry)
	var start [8]byte
	copy(start[:], word)
	// Without a copy, the word would keep its whole line.
	f := found{start: binary.BigEndian.Uint64(start[:]), word: strings.Clone(word), count: count, entries: 1, lower: casingOf(entry) == lowerCase}
	if casingOf(entry) == capitals {
		f.capitalsLine = int32(line)
	}
	if c.KeepOrder && c.order[word] == 0 && len(c.order) < c.MaxWords {
		c.order[f.word] = len(c.order) + 1
	}
	if len(c.found) == cap(c.found) {
		c.found = slices.Grow(c.found, len(c.found)) // append would grow it by only a quarter
	}
	// Merging keeps a file of endless duplicates from filling the memory. A list
	// without any is sorted only once.
	c.found = append(c.found, f)
	if len(c.found) >= max(2*c.merged, c.MaxWords+1) {
		c.merge()
	}
}

// noteFolding counts an entry that lost accents, and names the first.
func (c *collector) noteFolding(entry, word string) {
	if c.Language.Exact() != lexicon.English || entry == word || lexicon.Undetermined.Normalize(entry) == word {
		return
	}
	c.folded++
	if c.folded == 1 {
		c.note("English drops accents, so “%s” was read as “%s”.", printable(entry), word)
	}
}

// sampleFolding keeps an entry that folding changes in a way that no earlier one showed.
func (c *collector) sampleFolding(entry string) {
	if len(c.foldings) == maxFoldings || utf8.RuneCountInString(entry) == len(entry) {
		return
	}
	language := c.Language.Folded()
	exact, folded := language.Exact().Normalize(entry), language.Written(language.Normalize(entry))
	isNew := func(r rune) bool {
		return !strings.ContainsRune(folded, r) && !slices.ContainsFunc(c.foldings, func(f Folding) bool { return strings.ContainsRune(f.Exact, r) })
	}
	if exact != folded && strings.ContainsFunc(exact, isNew) {
		c.foldings = append(c.foldings, Folding{Exact: strings.Clone(exact), Folded: strings.Clone(folded)})
	}
}

func (c *collector) overflows() bool { return c.merged > c.MaxWords }

// merge sorts the words, and makes one of each.
func (c *collector) merge() {
	slices.SortFunc(c.found, func(a, b found) int {
		if a.start != b.start {
			return cmp.Compare(a.start, b.start)
		}
		return strings.Compare(a.word, b.word)
	})
	kept := c.found[:0]
	for _, f := range c.found {
		if len(kept) == 0 || kept[len(kept)-1].word != f.word {
			kept = append(kept, f)
			continue
		}
		first := &kept[len(kept)-1]
		first.entries += f.entries
		first.count = max(first.count+f.count, first.count, f.count) // no wrapping round
		first.capitalsLine = min(first.capitalsLine, f.capitalsLine)
		first.lower = first.lower || f.lower
	}
	c.found, c.merged = kept, len(kept)
}

func (c *collector) skip(line int, text string, reason phrase.Phrase) {
	c.skipped++
	if len(c.problems) < maxProblems {
		entry := SkippedEntry{Line: line, Text: printable(clip(trim(text))), Reason: reason.String()}
		c.problems = append(c.problems, problem{entry, reason})
	}
}

func (c *collector) note(key phrase.Key, args ...any) {
	c.notes = append(c.notes, phrase.Of(key, args...))
}

// tally counts lines of one kind, and keeps the first to quote.
type tally struct {
	count, line int
	text        string
}

func (t *tally) add(line int, text string) {
	if t.count == 0 || line < t.line {
		t.line, t.text = line, printable(clip(trim(text)))
	}
	t.count++
}

func (c *collector) noteTally(t tally, one, many phrase.Key) {
	if t.count == 1 {
		c.note(one, t.line, t.text)
	} else if t.count > 1 {
		c.note(many, t.line, t.text, t.count-1)
	}
}

func (c *collector) finish() (*List, error) {
	c.merge()
	if c.overflows() {
		return nil, fault.New(fault.TooLarge, "A list may have at most %d words.", c.MaxWords)
	}
	c.dropAcronyms()
	assumed := c.encodingNote()
	if assumed.Key != "" {
		c.notes = append(c.notes, assumed)
	}
	if len(c.found) == 0 {
		if assumed.Key != "" {
			return nil, unreadable("This file has no usable words. %s", assumed)
		}
		if len(c.problems) > 0 {
			first := c.problems[0]
			return nil, unreadable("This file has no usable words. Line %d, “%s”, %s.", first.Line, first.Text, first.reason)
		}
		return nil, unreadable("This file has no words in it.")
	}
	if c.KeepOrder {
		slices.SortFunc(c.found, func(a, b found) int { return cmp.Compare(c.order[a.word], c.order[b.word]) })
	}
	format := slices.DeleteFunc(append([]string{c.layout, c.encoding}, c.packing...), func(part string) bool { return part == "" })
	list := &List{
		Words: make([]string, len(c.found)), Skipped: c.skipped, Problems: []SkippedEntry{},
		Format: printable(strings.Join(format, ", ")), NotePhrases: c.notes, Folded: c.folded, Foldings: c.foldings, EncodingNote: assumed.String(),
	}
	for _, p := range c.problems {
		list.Problems, list.ReasonPhrases = append(list.Problems, p.SkippedEntry), append(list.ReasonPhrases, p.reason)
	}
	for _, note := range c.notes {
		list.Notes = append(list.Notes, note.String())
	}
	for i, f := range c.found {
		list.Words[i] = f.word
		list.Duplicates += int(f.entries) - 1
	}
	list.Counts, list.Names = c.counts(), c.names()
	return list, nil
}

// counts is nil unless the entries' numbers tell the words apart.
func (c *collector) counts() []uint64 {
	each := func(f found) uint64 { return f.count / uint64(f.entries) }
	if !slices.ContainsFunc(c.found, func(f found) bool { return each(f) != each(c.found[0]) }) {
		return nil
	}
	counts := make([]uint64, len(c.found))
	for i, f := range c.found {
		counts[i] = f.count
	}
	return counts
}

func (c *collector) dropAcronyms() {
	inCapitals := func(f found) bool { return f.capitalsLine != 0 }
	if c.Unfiltered || len(c.found) < longList || share(c.found, inCapitals) > acronymShare {
		return
	}
	var acronyms []found
	for _, f := range c.found {
		if inCapitals(f) {
			acronyms = append(acronyms, f)
		}
	}
	slices.SortStableFunc(acronyms, func(a, b found) int { return cmp.Compare(a.capitalsLine, b.capitalsLine) })
	others := c.problems
	c.problems = nil
	for _, f := range acronyms {
		c.skip(int(f.capitalsLine), strings.ToUpper(f.word), phrase.Of("is in capitals, so it seems to be an acronym"))
		c.skipped += int(f.entries) - 1
	}
	c.found = slices.DeleteFunc(c.found, inCapitals)
	c.problems = append(others, c.problems...)
	slices.SortStableFunc(c.problems, func(a, b problem) int { return cmp.Compare(a.Line, b.Line) })
	c.problems = c.problems[:min(len(c.problems), maxProblems)]
}
