// Package wordlist reads a list of words in whatever form a person saved it.
// It tells the form from the bytes, and accounts for every line.
//
// A file is unpacked, decoded into lines, and its layout worked out from the
// first of them; the rest then stream through. JSON files and archives, which
// cannot be judged from their start, are held whole.
package wordlist

import (
	"cmp"
	"fmt"
	"io"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
)

// Limits of a list.
const (
	MaxBytes = 64 << 20
	MaxWords = 2_000_000
)

// EveryColumn is the Column that takes the words of all columns.
const EveryColumn = "all"

// Options say how to judge a list's words.
type Options struct {
	// Language is English if it is empty.
	Language lexicon.Language
	// Column picks the words of a table: by heading, by number from 1, by
	// letter as in a spreadsheet, or as [EveryColumn].
	Column string
	// Encoding names the encoding of a text, such as "iso-8859-3". Without it,
	// a text that is not Unicode is read as Windows-1252.
	Encoding string
	// Unfiltered keeps blocked words and acronyms.
	Unfiltered bool
	// Blocked may be nil.
	Blocked func(word string) bool
	// MaxWords and MaxBytes lower the limits of the same names, unless they
	// are 0. A refusal gives MaxBytes in whole MiB.
	MaxWords, MaxBytes int
	// KeepOrder leaves the words in the order of the file. It is for short lists.
	KeepOrder bool
}

// SkippedEntry is an entry that was skipped.
type SkippedEntry struct {
	Line   int    `json:"line" example:"5" doc:"Counted from 1."`
	Text   string `json:"text" example:"ice cream"`
	Reason string `json:"reason" example:"has a space in it"`
}

// Folding is a word that the two spellings of its language read differently.
type Folding struct {
	Exact  string `json:"exact" example:"mère"`
	Folded string `json:"folded" example:"mere"`
}

// List is what a file held.
type List struct {
	// Words are normalized and unique, and sorted unless KeepOrder was set.
	Words []string
	// Counts has each word's frequency, in no particular unit, or is nil.
	Counts []uint64
	// Names says of each word whether its capital makes it a name, or is nil if none is.
	Names      []bool
	Duplicates int
	// Folded counts the entries that lost accents because the list is English.
	Folded int
	// Foldings are a few examples, each of another mark, whichever the spelling.
	Foldings []Folding `json:"-"`
	// Skipped counts the problems, of which Problems has the first 200.
	Skipped  int
	Problems []SkippedEntry
	// Format says what was understood, such as "a word on each line, UTF-8".
	Format string
	// Notes are sentences on what was left out or assumed, such as a title.
	Notes []string
	// EncodingNote is the one of the Notes that says Windows-1252 was assumed,
	// for a caller that can offer another Encoding. It is empty if there is none.
	EncodingNote string `json:"-"`
	// NotePhrases are the Notes, and ReasonPhrases the reason of each of the
	// Problems, to be worded in any language.
	NotePhrases, ReasonPhrases []phrase.Phrase `json:"-"`
}

// Read reads a list. It refuses one as unreadable_list, ambiguous_list or
// too_large, and an unknown encoding as invalid_request. It passes on any error
// of r itself.
func Read(r io.Reader, o Options) (*List, error) {
	o.Language = cmp.Or(o.Language, lexicon.English)
	o.MaxWords = min(cmp.Or(o.MaxWords, MaxWords), MaxWords)
	o.MaxBytes = min(cmp.Or(o.MaxBytes, MaxBytes), MaxBytes)
	source := &watchedReader{Reader: r}
	c := &collector{Options: o, order: map[string]int{}}
	if err := c.useEncoding(o.Encoding); err != nil {
		return nil, err
	}
	err := c.readFile(source, 0)
	if source.err != nil {
		return nil, fmt.Errorf("read the list: %w", source.err)
	}
	if err != nil {
		return nil, err
	}
	return c.finish()
}

// watchedReader tells a failure of the source from a fault in the file.
type watchedReader struct {
	io.Reader
	err error
}

func (w *watchedReader) Read(p []byte) (int, error) {
	n, err := w.Reader.Read(p)
	if err != nil && err != io.EOF {
		w.err = err
	}
	return n, err
}

func unreadable(key phrase.Key, args ...any) error {
	return fault.Of(fault.UnreadableList, phrase.Of(key, args...))
}
