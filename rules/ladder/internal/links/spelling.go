package links

import (
	"hash/maphash"
	"unicode"
	"unicode/utf8"

	"github.com/wordlink/wordlink/rules/ladder/internal/edit"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// letter is a code point or, past those, the number of a letter that carries
// combining marks.
type letter = rune

const firstMark = 0x300

// speller turns words into stems.
type speller struct {
	wild   letter
	marked map[string]letter
	room   [lexicon.MaxLetters]letter
}

func newSpeller(wild string) *speller {
	s := &speller{wild: none, marked: map[string]letter{}}
	if wild != "" {
		s.wild = s.code(wild)
	}
	return s
}

// stem is valid until the next call.
func (s *speller) stem(word string) []letter {
	n, wild := 0, s.wild
	for _, r := range word {
		if r >= firstMark && unicode.IsMark(r) {
			return s.markedStem(word)
		}
		s.room[n] = r
		if r != wild {
			n++
		}
	}
	return s.room[:n]
}

func (s *speller) length(word string) int {
	if s.wild == none && edit.IsASCII(word) {
		return len(word)
	}
	return len(s.stem(word))
}

func (s *speller) markedStem(word string) []letter {
	stem := s.room[:0]
	for _, text := range lexicon.Letters(word) {
		if code := s.code(text); code != s.wild {
			stem = append(stem, code)
		}
	}
	return stem
}

func (s *speller) code(text string) letter {
	if r, size := utf8.DecodeRuneInString(text); size == len(text) {
		return r
	}
	code, ok := s.marked[text]
	if !ok {
		code = unicode.MaxRune + 1 + letter(len(s.marked))
		s.marked[text] = code
	}
	return code
}

// weights hash a stem as the sum of each letter times its position's weight,
// so that an edit updates a hash in constant time. They are drawn afresh for
// each graph, so that no list can be made to collide.
type weights [lexicon.MaxLetters + 1]uint64

func newWeights() *weights {
	var w weights
	seed := maphash.MakeSeed()
	for i := range w {
		w[i] = maphash.Comparable(seed, i)
	}
	return &w
}

func (w *weights) hash(stem []letter) (sum uint64) {
	for i, c := range stem {
		sum += uint64(c) * w[i]
	}
	return sum
}

// appendRearrangements appends the hash of each swap and shift of a stem that
// has this hash. Some come more than once.
func (w *weights) appendRearrangements(hashes []uint64, stem []letter, hash uint64) []uint64 {
	// trading is what a hash gains when a, at i, and b, at j, trade places.
	trading := func(a, b letter, i, j int) uint64 { return uint64(b-a) * (w[i] - w[j]) }
	for i, c := range stem {
		for j, shifted := i+1, hash; j < len(stem); j++ {
			shifted += trading(c, stem[j], j-1, j)
			if stem[j] != c {
				hashes = append(hashes, shifted, hash+trading(c, stem[j], i, j))
			}
		}
		for j, shifted := i-1, hash; j >= 0; j-- {
			shifted += trading(c, stem[j], j+1, j)
			if stem[j] != c {
				hashes = append(hashes, shifted)
			}
		}
	}
	return hashes
}

// hashUnordered is the same for all of a stem's anagrams.
func (w *weights) hashUnordered(stem []letter) (sum uint64) {
	for _, c := range stem {
		x := uint64(c) * w[0]
		sum += (x ^ x>>32) * w[1]
	}
	return sum
}
