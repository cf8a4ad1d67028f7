package wordlist

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/rules/fault"
)

const (
	maxProblems = 200
	// In a list of longList words or more, with at most acronymShare of them
	// in capitals, those are acronyms.
	longList     = 100
	acronymShare = 0.2
)

// collector gathers a list's entries, whatever its layout.
type collector struct {
	Options
	found []found
	// index says where each word is in found.
	index    map[string]int32
	overflow bool

	skipped  int
	problems []SkippedEntry
	notes    []string

	layout, encoding string
	packing          []string
}

// found is a word, with all that its entries said.
type found struct {
	word    string
	count   uint64
	entries int32
	// capitalsLine is where it first stood, if it has only been in capitals.
	capitalsLine int32
}

func newCollector(o Options) *collector { return &collector{Options: o, index: map[string]int32{}} }

// add judges an entry, and keeps it if it is a word.
func (c *collector) add(line int, entry string, count uint64) {
	if c.overflow {
		return
	}
	entry = tidy(entry)
	word := c.Language.Normalize(entry)
	at, known := c.index[word]
	if !known {
		if reason := c.objection(word); reason != "" {
			c.skip(line, entry, reason)
			return
		}
		if c.overflow = len(c.found) == c.MaxWords; c.overflow {
			return
		}
		at, word = int32(len(c.found)), strings.Clone(word) // or it would keep its whole line
		c.index[word] = at
		c.found = append(c.found, found{word: word, capitalsLine: int32(line)})
	}
	f := &c.found[at]
	f.entries++
	f.count = max(f.count+count, f.count, count) // no wrapping round
	if casingOf(entry) != capitals {
		f.capitalsLine = 0
	}
}

func (c *collector) skip(line int, text, reason string) {
	if c.skipped++; len(c.problems) < maxProblems {
		c.problems = append(c.problems, SkippedEntry{Line: line, Text: printable(clip(trim(text))), Reason: reason})
	}
}

func (c *collector) note(format string, args ...any) {
	c.notes = append(c.notes, printable(fmt.Sprintf(format, args...)))
}

func (c *collector) finish() (*List, error) {
	if c.overflow {
		return nil, fault.New(fault.TooLarge, "A list may have at most %d words.", c.MaxWords)
	}
	c.index = nil
	c.dropAcronyms()
	if len(c.found) == 0 {
		if len(c.problems) > 0 {
			first := c.problems[0]
			return nil, unreadable("This file has no usable words. Line %d, “%s”, %s.", first.Line, first.Text, first.Reason)
		}
		return nil, unreadable("This file has no words in it.")
	}
	slices.SortFunc(c.found, func(a, b found) int { return strings.Compare(a.word, b.word) })

	format := slices.DeleteFunc(append([]string{c.layout, c.encoding}, c.packing...), func(part string) bool { return part == "" })
	list := &List{
		Words: make([]string, len(c.found)), Skipped: c.skipped, Problems: append([]SkippedEntry{}, c.problems...),
		Format: printable(strings.Join(format, ", ")), Notes: c.notes,
	}
	for i, f := range c.found {
		list.Words[i] = f.word
		list.Duplicates += int(f.entries) - 1
	}
	list.Counts = c.counts()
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
	others := c.problems
	c.problems = nil
	for _, f := range c.found {
		if inCapitals(f) {
			c.skip(int(f.capitalsLine), strings.ToUpper(f.word), "is in capitals, so it seems to be an acronym")
			c.skipped += int(f.entries) - 1
		}
	}
	c.found = slices.DeleteFunc(c.found, inCapitals)
	c.problems = append(others, c.problems...)
	slices.SortStableFunc(c.problems, func(a, b SkippedEntry) int { return cmp.Compare(a.Line, b.Line) })
	c.problems = c.problems[:min(len(c.problems), maxProblems)]
}
