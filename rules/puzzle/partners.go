package puzzle

import (
	"cmp"
	"slices"

	"github.com/wordlink/wordlink/rules/lexicon"
)

// flawPerMiss weighs a par that is not the day's against a pair's dullness.
const flawPerMiss = 3

// Partners lists up to limit fair pairs from a word that the day's track has
// not had. Lively ones near the day's par come first.
func (m Maker) Partners(day Day, word string, limit int) []Pair {
	start, _, known := m.findEnds(word, word)
	if !known {
		return nil
	}
	s := m.newSearch(day.Used, nil)
	defer s.forget()
	var found []candidate
	for c := range s.candidates(start, m.anyPar(day.Track.ends(), day.Track.Par(day.Date.Weekday(), m.Kids))) {
		c.dullness = s.dullness(c) + flawPerMiss*c.miss
		if !s.isInviting(c.to, lexicon.Length(word)) {
			c.dullness += flawNoCommonPar
		}
		found = append(found, c)
	}
	// Equals are scattered, since neighbours in the alphabet would all look alike.
	scatter := func(c candidate) uint32 { return uint32(c.to) * 2654435761 }
	slices.SortFunc(found, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.dullness, b.dullness), cmp.Compare(scatter(a), scatter(b)))
	})
	var pairs []Pair
	for _, c := range found[:min(len(found), limit)] {
		pairs = append(pairs, s.pair(c))
	}
	return pairs
}
