package puzzle

import (
	"iter"
	"math/rand/v2"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// Book describes ladders that are made to order.
type Book struct {
	// Length is that of both ends, or 0 for any.
	Length int
	// LeastPar and MostPar bound par. If both are 0, it is an easy one.
	LeastPar, MostPar int
	// Fits, if set, must hold for every word of a ladder.
	Fits func(word string) bool
}

// Ladders yields shortest ladders of familiar words that fit the book, until
// there are no more. No two have the same ends, either way round. The inviting
// ones come first, and a word is an end again only when the others have been.
func (m Maker) Ladders(b Book, random *rand.Rand) iter.Seq[[]lexicon.ID] {
	if b.Fits != nil {
		m = m.Only(b.Fits)
	}
	if b.MostPar == 0 {
		b.LeastPar, b.MostPar = 3, 5
		if m.Kids {
			b.LeastPar, b.MostPar = leastPar, kidsMostPar
		}
	}
	return func(yield func([]lexicon.ID) bool) {
		s := m.newSearch(nil, random)
		defer s.forget()
		unfit := func(id lexicon.ID) bool { return s.tier(id) < lexicon.Familiar }
		for _, inviting := range []bool{true, false} {
			for _, ends := range m.practiceEnds(b.Length) {
				for c := range s.inTurn(order{ends: ends, leastPar: b.LeastPar, mostPar: b.MostPar, inviting: inviting}) {
					if !yield(m.Graph.Solve(ladder.Query{From: c.from, To: c.to, Avoid: unfit}).Ladder) {
						return
					}
				}
			}
		}
	}
}

// inTurn goes round the starts, taking the best unused pair of each, until none has any.
func (s *search) inTurn(wanted order) iter.Seq[candidate] {
	return func(yield func(candidate) bool) {
		s.work = 0
		starts := s.shuffled(s.starts(wanted))
		for round := 1; len(starts) > 0; round++ {
			var again []lexicon.ID
			for _, start := range starts {
				if s.work > workToFind || s.stopped() {
					return
				}
				if s.history.unrested[start] >= round*restingPuzzles {
					again = append(again, start)
					continue
				}
				wanted.par = wanted.leastPar + s.random.IntN(wanted.mostPar-wanted.leastPar+1)
				best, found := s.improve(candidate{}, false, start, wanted)
				if !found {
					continue
				}
				s.history.add(best.from, best.to)
				if !yield(s.maybeReversed(best)) {
					return
				}
				s.work, again = 0, append(again, start)
			}
			starts = again
		}
	}
}
