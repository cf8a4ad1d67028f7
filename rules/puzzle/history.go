package puzzle

import (
	"slices"

	"github.com/wordlink/wordlink/rules/lexicon"
)

// restingPuzzles is for how many puzzles a word is passed over as an end.
const restingPuzzles = 60

// history is what a track has had.
type history struct {
	pairs map[[2]lexicon.ID]bool
	// unrested is how many more puzzles each recent end should sit out.
	unrested map[lexicon.ID]int
}

func newHistory(words *lexicon.Lexicon, used []Pair) history {
	h := history{pairs: make(map[[2]lexicon.ID]bool, len(used)), unrested: map[lexicon.ID]int{}}
	for i, pair := range used {
		// An unknown word has the ID −1, which matches no end.
		from, _ := words.Find(pair.From)
		to, _ := words.Find(pair.To)
		h.pairs[eitherWay(from, to)] = true
		if left := restingPuzzles - (len(used) - 1 - i); left > 0 {
			h.unrested[from], h.unrested[to] = left, left
		}
	}
	return h
}

func (h history) had(from, to lexicon.ID) bool { return h.pairs[eitherWay(from, to)] }

func eitherWay[T lexicon.ID | string](a, b T) [2]T { return [2]T{min(a, b), max(a, b)} }

// leastRecentFirst keeps only the latest use of each pair.
func leastRecentFirst(used []Pair) []Pair {
	var latest []Pair
	seen := map[[2]string]bool{}
	for _, pair := range slices.Backward(used) {
		if key := eitherWay(pair.From, pair.To); !seen[key] {
			seen[key] = true
			latest = append(latest, pair)
		}
	}
	slices.Reverse(latest)
	return latest
}

// add counts a pair as had, and sends its ends to rest once more.
func (h history) add(from, to lexicon.ID) {
	h.pairs[eitherWay(from, to)] = true
	h.unrested[from] += restingPuzzles
	h.unrested[to] += restingPuzzles
}
