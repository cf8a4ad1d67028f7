//go:build unix

package bench

import (
	"fmt"
	"slices"
	"testing"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func BenchmarkBuildAmerican(b *testing.B) {
	compareBuilds(b, "en-us", american(b), target{atLeast: 50}, target{})
}

func BenchmarkBuildGerman(b *testing.B) {
	compareBuilds(b, "wngerman", listNamedBy(b, "BENCH_GERMAN"), target{atLeast: 250}, target{atMost: 16})
}

func compareBuilds(b *testing.B, name string, words *lexicon.Lexicon, speed, size target) {
	b.Helper()
	var g *ladder.Graph
	ours := fastest(10, func() { g = graphOf(b, words, ladder.Link) })
	var neighbors [][]lexicon.ID
	theirs := fastest(1, func() { neighbors = lookUpCandidates(words) })
	for id, want := range neighbors {
		if !slices.Equal(g.Neighbors(lexicon.ID(id)), want) {
			b.Fatalf("the two graphs differ at %s", words.Word(lexicon.ID(id)))
		}
	}
	speedUp(name+", link: building, against looking up candidates", ours, theirs, speed)
	megabytes := float64(g.Bytes()) / 1e6
	row(fmt.Sprintf("%s, link: kept for %d words, %d links", name, words.Len(), g.Stats().Links),
		fmt.Sprintf("%.1f MB", megabytes), "", "", size, megabytes)
}

// lookUpCandidates is the usual way to build the graph: make every move on every
// word, and keep the results that are in a map.
func lookUpCandidates(words *lexicon.Lexicon) [][]lexicon.ID {
	ids := make(map[string]lexicon.ID, words.Len())
	for id := range lexicon.ID(words.Len()) {
		ids[words.Word(id)] = id
	}
	var alphabet []rune
	for _, letter := range words.Alphabet() {
		alphabet = append(alphabet, []rune(letter)...)
	}
	neighbors := make([][]lexicon.ID, words.Len())
	for word, id := range ids {
		eachCandidate([]rune(word), alphabet, func(candidate []rune) {
			if other, ok := ids[string(candidate)]; ok && other != id {
				neighbors[id] = append(neighbors[id], other)
			}
		})
		slices.Sort(neighbors[id])
		neighbors[id] = slices.Compact(neighbors[id])
	}
	return neighbors
}

func eachCandidate(word, alphabet []rune, try func([]rune)) {
	buf := make([]rune, 0, len(word)+1)
	fresh := func() []rune { return append(buf[:0], word...) }
	tryLettersAt := func(candidate []rune, i int) {
		for _, candidate[i] = range alphabet {
			try(candidate)
		}
	}
	for i := range len(word) + 1 {
		tryLettersAt(slices.Insert(fresh(), i, 0), i)
	}
	for i, letter := range word {
		tryLettersAt(fresh(), i)
		try(slices.Delete(fresh(), i, i+1))
		for j := range word {
			if j > i {
				swapped := fresh()
				swapped[i], swapped[j] = swapped[j], swapped[i]
				try(swapped)
			}
			if j < i-1 || j > i+1 {
				try(slices.Insert(slices.Delete(fresh(), i, i+1), j, letter))
			}
		}
	}
}
