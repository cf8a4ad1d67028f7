package puzzle

import (
	"slices"

	"github.com/wordlink/wordlink/rules/puzzle"
	"github.com/wordlink/wordlink/views/ui/tiles"
	"github.com/wordlink/wordlink/views/wordmap"
)

// mostInTails bounds the words on a map that were built back from the target.
const mostInTails = 60

// mappedTails is the tail and the newest abandoned ones, as far as they fit.
// The one that runs out of room keeps its end.
func (g Game) mappedTails() (tails [][]string) {
	room := mostInTails
	for _, tail := range slices.Backward(append(slices.Clip(g.TailBranches), g.Tail)) {
		fit := tiles.Fitting(reversed(tail), room)
		if fit > 1 {
			tails = append(tails, tail[len(tail)-fit:])
		}
		for _, word := range tail {
			room -= tiles.Room(word)
		}
	}
	return tails
}

// tailStages hang each tail below a word that is already on the map, by a link
// that is not drawn. The longest goes first, so that the target lies below them all.
func (g Game) tailStages(shortest [][]string) (stages []wordmap.Stage) {
	var whole []string
	if g.Status == puzzle.Solved {
		whole = g.Ladder
	} else if len(shortest) > 0 {
		whole = shortest[0]
	}
	tails := g.mappedTails()
	slices.SortStableFunc(tails, func(a, b []string) int { return len(b) - len(a) })
	for _, tail := range tails {
		above := g.word()
		if whole != nil {
			above = whole[max(len(whole)-len(tail)-1, 0)]
		}
		stages = append(stages, wordmap.Ladders(append([]string{above}, tail...)))
	}
	return stages
}

func reversed(words []string) []string {
	words = slices.Clone(words)
	slices.Reverse(words)
	return words
}
