// Package lexicon holds the words of one dictionary: their letters, their
// tiers, and how to turn what somebody typed into one of them.
//
// A word is a run of letters in lower case and Unicode NFC. A [Lexicon] is
// immutable, and safe for concurrent use.
package lexicon

import (
	"errors"
	"fmt"
	"hash/maphash"
	"iter"
	"maps"
	"math"
	"math/bits"
	"slices"
	"sort"
	"strings"
	"sync"
)

// ID is a word's place in its lexicon, from 0 to Len() − 1. IDs follow the
// byte order of the words.
type ID int32

// Entry is a word with what a dictionary knows of it.
type Entry struct {
	Word string
	Tier Tier
	// Inflected marks a plural, a past tense or the like, where the
	// dictionary can tell.
	Inflected bool
	// Name marks a proper name. A lexicon drops the mark from a word that is familiar.
	Name bool
}

// Lexicon is a set of words.
type Lexicon struct {
	language Language
	text     string   // every word, end to end
	starts   []uint32 // word i is text[starts[i]:starts[i+1]]
	marks    []mark
	seed     maphash.Seed
	slots    []ID // open addressing: a word's ID + 1, or 0 for an empty slot
	alphabet func() []string
}

// mark packs a word's tier with its flags.
type mark uint8

const (
	inflected  mark = 1 << 7
	properName mark = 1 << 6
)

// New makes a lexicon of the entries, which may come in any order. Each word
// must pass [Validate] and be as language.Normalize leaves it. A word that is
// given twice keeps its highest tier.
func New(language Language, entries []Entry) (*Lexicon, error) {
	if !slices.IsSortedFunc(entries, byWordThenBestTier) {
		entries = slices.Clone(entries)
		slices.SortFunc(entries, byWordThenBestTier)
	}
	l := &Lexicon{
		language: language,
		starts:   make([]uint32, 1, len(entries)+1),
		marks:    make([]mark, 0, len(entries)),
	}
	size := 0
	for _, e := range entries {
		size += len(e.Word)
	}
	if size > math.MaxInt32 {
		return nil, errors.New("the words take more than 2 GiB")
	}
	var text strings.Builder
	text.Grow(size)
	for i, e := range entries {
		if err := checkEntry(language, e); err != nil {
			return nil, err
		}
		if i > 0 && e.Word == entries[i-1].Word {
			continue
		}
		m := mark(e.Tier)
		if e.Inflected {
			m |= inflected
		}
		if e.Name && e.Tier == Accepted {
			m |= properName
		}
		text.WriteString(e.Word)
		l.starts = append(l.starts, uint32(text.Len()))
		l.marks = append(l.marks, m)
	}
	l.text = text.String()
	l.alphabet = sync.OnceValue(l.findAlphabet)
	l.index()
	return l, nil
}

// FromWords makes a lexicon of a plain list. It normalizes the words, and
// counts them all as [Common].
func FromWords(language Language, words []string) (*Lexicon, error) {
	entries := make([]Entry, len(words))
	for i, word := range words {
		entries[i] = Entry{Word: language.Normalize(word), Tier: Common}
	}
	return New(language, entries)
}

func byWordThenBestTier(a, b Entry) int {
	if order := strings.Compare(a.Word, b.Word); order != 0 {
		return order
	}
	return int(b.Tier) - int(a.Tier)
}

func checkEntry(language Language, e Entry) error {
	if err := Validate(e.Word); err != nil {
		return err
	}
	if normal := language.Normalize(e.Word); normal != e.Word {
		return fmt.Errorf("%q should be stored as %q", e.Word, normal)
	}
	if e.Tier > Common {
		return fmt.Errorf("%q has the unknown tier %d", e.Word, e.Tier)
	}
	return nil
}

// index fills the hash table, which stays under two thirds full.
func (l *Lexicon) index() {
	l.seed = maphash.MakeSeed()
	l.slots = make([]ID, 1<<bits.Len(uint(l.Len()+l.Len()/2)))
	for id := range ID(l.Len()) {
		l.slots[l.slot(l.Word(id))] = id + 1
	}
}

// slot finds where word is in the hash table, or where it would go.
func (l *Lexicon) slot(word string) uint64 {
	mask := uint64(len(l.slots) - 1)
	at := maphash.String(l.seed, word) & mask
	for l.slots[at] != 0 && l.Word(l.slots[at]-1) != word {
		at = (at + 1) & mask
	}
	return at
}

// Language is the language whose rules normalize this lexicon's words.
func (l *Lexicon) Language() Language { return l.language }

// Len is the number of words.
func (l *Lexicon) Len() int { return len(l.marks) }

// Bytes is roughly the memory that the lexicon keeps.
func (l *Lexicon) Bytes() int {
	return len(l.text) + 4*cap(l.starts) + cap(l.marks) + 4*len(l.slots)
}

// Find looks a word up. Text that a person typed should go through
// [Language.Normalize] first.
func (l *Lexicon) Find(word string) (ID, bool) {
	id := l.slots[l.slot(word)] - 1
	return id, id >= 0
}

// Word is the word with this ID.
func (l *Lexicon) Word(id ID) string { return l.text[l.starts[id]:l.starts[id+1]] }

// Words spells out a list of IDs. The result is never nil.
func (l *Lexicon) Words(ids []ID) []string {
	words := make([]string, len(ids))
	for i, id := range ids {
		words[i] = l.Word(id)
	}
	return words
}

// Tier is the highest tier that the word belongs to.
func (l *Lexicon) Tier(id ID) Tier { return Tier(l.marks[id] &^ (inflected | properName)) }

// Entry is all that the lexicon knows of a word.
func (l *Lexicon) Entry(id ID) Entry {
	return Entry{Word: l.Word(id), Tier: l.Tier(id), Inflected: l.marks[id]&inflected != 0, Name: l.marks[id]&properName != 0}
}

// WithPrefix lists, in order, the words whose first letters are those of
// prefix. A word is a prefix of itself.
func (l *Lexicon) WithPrefix(prefix string) iter.Seq[ID] {
	return func(yield func(ID) bool) {
		first := sort.Search(l.Len(), func(i int) bool { return l.Word(ID(i)) >= prefix })
		for id := ID(first); int(id) < l.Len(); id++ {
			rest, ok := strings.CutPrefix(l.Word(id), prefix)
			if !ok || !startsWithMark(rest) && !yield(id) {
				return
			}
		}
	}
}

// Alphabet lists the letters that the words use, in byte order.
func (l *Lexicon) Alphabet() []string { return slices.Clone(l.alphabet()) }

func (l *Lexicon) findAlphabet() []string {
	seen := map[string]bool{}
	for rest := l.text; rest != ""; {
		size := letterSize(rest)
		seen[rest[:size]] = true
		rest = rest[size:]
	}
	return slices.Sorted(maps.Keys(seen))
}
