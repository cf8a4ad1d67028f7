package puzzle

import (
	"strings"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// sparseLetters is the length from which words have few neighbors by changes alone.
const sparseLetters = 5

// isInviting reports whether the ladders to a common end make an inviting pair.
func (s *search) isInviting(end lexicon.ID, letters int) bool {
	at := s.reaches[end]
	switch {
	case s.Graph.Rules().Set == ladder.Classic && letters >= sparseLetters:
		return at.familiarLadders >= 2
	case at.par() == 2:
		// Two moves can be made in only two orders.
		return at.familiarLadders >= 2 && s.commonWithin(end, 1)
	default:
		return at.familiarLadders >= plentyOfLadders && s.commonWithin(end, 1)
	}
}

// What each flaw adds to dullness. An end that was used yesterday adds
// restingPuzzles.
const (
	flawUncommonEnd = 40
	flawLookAlike   = 15
	flawNoCommonPar = 5
)

// dullness is 0 for a pair of fresh, common ends that look unlike each other
// and that common words join at par.
func (s *search) dullness(c candidate) int {
	dullness := 0
	for _, end := range [...]lexicon.ID{c.from, c.to} {
		dullness += s.history.unrested[end]
		if entry := s.words.Entry(end); entry.Tier < lexicon.Common || entry.Inflected {
			dullness += flawUncommonEnd
		}
	}
	if lookAlike(s.words.Word(c.from), s.words.Word(c.to), c.par) {
		dullness += flawLookAlike
	}
	if !s.commonWithin(c.to, 0) {
		dullness += flawNoCommonPar
	}
	return dullness
}

// lookAlike reports whether one word holds the other, or they have more
// letters in the same places than so short a ladder forces on them.
func lookAlike(from, to string, par int) bool {
	if strings.Contains(from, to) || strings.Contains(to, from) {
		return true
	}
	a, b := []rune(from), []rune(to)
	shorter, shared := min(len(a), len(b)), 0
	for i := range shorter {
		if a[i] == b[i] {
			shared++
		}
	}
	return shared > max(shorter-par, shorter/sparseLetters)
}
