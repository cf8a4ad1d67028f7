package links

import (
	"slices"

	"github.com/wordlink/wordlink/rules/lexicon"
)

// shelf holds the distinct stems of one length, a row each.
type shelf struct {
	length  int
	letters []letter
	hashes  []uint64
	// words has the head of each row's chain of twins.
	words []lexicon.ID
	index table
	sieve sieve
}

func (s *shelf) reset(length, rows int) {
	s.length = length
	s.letters = sized(s.letters, length*rows)[:0]
	s.hashes = sized(s.hashes, rows)[:0]
	s.words = sized(s.words, rows)[:0]
	s.index.reset(rows)
	s.sieve.reset(rows)
}

func (s *shelf) rows() int32 { return int32(len(s.words)) }

func (s *shelf) stem(row int32) []letter { return s.letters[int(row)*s.length:][:s.length] }

// put returns the stem's row, which has no words yet if it is new.
func (s *shelf) put(stem []letter, hash uint64) int32 {
	at := s.slot(hash, stem, nil)
	if s.index.row(at) == none {
		s.index.set(at, s.rows())
		s.sieve.add(hash)
		s.letters = append(s.letters, stem...)
		s.hashes = append(s.hashes, hash)
		s.words = append(s.words, none)
	}
	return s.index.row(at)
}

// find returns the row that spells head and then tail, or none.
func (s *shelf) find(hash uint64, head, tail []letter) int32 {
	return s.index.row(s.slot(hash, head, tail))
}

func (s *shelf) slot(hash uint64, head, tail []letter) int {
	for at := s.index.home(hash); ; at = s.index.next(at) {
		row := s.index.row(at)
		if row == none {
			return at
		}
		if s.hashes[row] == hash {
			if stem := s.stem(row); slices.Equal(stem[:len(head)], head) && slices.Equal(stem[len(head):], tail) {
				return at
			}
		}
	}
}
