// Package links finds the pairs of words that are a step apart, in time
// proportional to the letters and the links. It serves package ladder alone.
//
// It works on stems: words with the wild letter, if there is one, left out.
// Leaving a letter out of two words never puts them more moves apart, so words
// are linked exactly when their stems are equal or one move apart.
//
// Hashes only propose pairs. Every pair is confirmed by its letters.
package links

import (
	"iter"

	"github.com/wordlink/wordlink/rules/ladder/internal/graph"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// Moves says what makes a link, besides changing one letter.
type Moves struct {
	// Remove counts only together with Add.
	Add, Remove bool
	// Rearrange allows swapping two letters and shifting one.
	Rearrange bool
	// Wild is the wild letter, or "". It needs all of the above.
	Wild string
}

// Among yields each link between the words once, in no set order.
func Among(words *lexicon.Lexicon, moves Moves) iter.Seq[graph.Link] {
	return func(yield func(graph.Link) bool) {
		f := finder{
			words:   words,
			moves:   moves,
			yield:   yield,
			speller: newSpeller(moves.Wild),
			weights: newWeights(),
			twin:    make([]lexicon.ID, words.Len()),
		}
		f.run()
	}
}

// none ends a chain of words or of rows.
const none = -1

// finder takes the stems a length at a time, so that its tables stay small
// enough for the processor's cache.
type finder struct {
	words   *lexicon.Lexicon
	moves   Moves
	yield   func(graph.Link) bool
	stopped bool
	speller *speller
	weights *weights
	// twin chains the words that share a stem.
	twin []lexicon.ID

	shelf, shorter shelf
	// keys has a hash for each row of the shelf, anew for each position and for
	// anagrams.
	keys   []uint64
	groups groups
	sifted []int32
	trials []uint64
}

func (f *finder) run() {
	for length, ids := range f.byLength() {
		f.shelf, f.shorter = f.shorter, f.shelf
		f.shelve(length, ids)
		f.linkByDeletion()
		if f.moves.Rearrange {
			f.linkAnagrams()
		}
	}
}

func (f *finder) byLength() (ids [lexicon.MaxLetters + 1][]lexicon.ID) {
	for id := range lexicon.ID(f.words.Len()) {
		length := f.speller.length(f.words.Word(id))
		ids[length] = append(ids[length], id)
	}
	return ids
}

// shelve fills the shelf with the words' stems, and links words that share one.
func (f *finder) shelve(length int, ids []lexicon.ID) {
	s := &f.shelf
	s.reset(length, len(ids))
	for _, id := range ids {
		if f.stopped {
			break
		}
		stem := f.speller.stem(f.words.Word(id))
		row := s.put(stem, f.weights.hash(stem))
		f.twin[id] = none
		if s.words[row] != none {
			f.link(id, s.words[row], false)
		}
		f.twin[id], s.words[row] = s.words[row], id
	}
	f.keys = sized(f.keys, len(s.words))
}

// link joins each word in the chain of twins from a to each in that from b.
func (f *finder) link(a, b lexicon.ID, oneWay bool) {
	for from := a; from != none && !f.stopped; from = f.twin[from] {
		for to := b; to != none && !f.stopped; to = f.twin[to] {
			f.stopped = !f.yield(graph.Link{From: from, To: to, OneWay: oneWay})
		}
	}
}

// sized gives s a length of n, with any contents.
func sized[T any](s []T, n int) []T {
	if n > cap(s) {
		return make([]T, n, n+n/2)
	}
	return s[:n]
}
