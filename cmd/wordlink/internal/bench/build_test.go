//go:build unix

package bench

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func BenchmarkBuildAmerican(b *testing.B) {
	compareBuilds(b, "en-us", american(b), 1, target{atLeast: 50}, target{})
}

func BenchmarkBuildGerman(b *testing.B) {
	compareBuilds(b, "wngerman", listNamedBy(b, "BENCH_GERMAN"), 10, target{atLeast: 250}, target{atMost: 16})
}

// compareBuilds times the slow way on one word in every few, and scales that up:
// each word's candidates are made and looked up apart from the others'.
func compareBuilds(b *testing.B, name string, words *lexicon.Lexicon, every int, speed, size target) {
	b.Helper()
	var g *ladder.Graph
	ours := fastest(10, func() { g = graphOf(b, words, ladder.Link) })
	neighbors := candidateLookUp(words)
	theirs := time.Duration(every) * fastest(1, func() {
		for id := lexicon.ID(0); int(id) < words.Len(); id += lexicon.ID(every) {
			if !slices.Equal(g.Neighbors(id), neighbors(id)) {
				b.Fatalf("the two graphs differ at %s", words.Word(id))
			}
		}
	})
	speedUp(name+", link: building, against looking up candidates", ours, theirs, speed)
	megabytes := float64(g.Bytes()) / 1e6
	row(fmt.Sprintf("%s, link: kept for %d words, %d links", name, words.Len(), g.Stats().Links),
		fmt.Sprintf("%.1f MB", megabytes), "", "", size, megabytes)
}

// candidateLookUp is the usual way to find neighbors: make every move on the
// word, and keep the results that are in a map.
func candidateLookUp(words *lexicon.Lexicon) func(lexicon.ID) []lexicon.ID {
	ids := make(map[string]lexicon.ID, words.Len())
	for id := range lexicon.ID(words.Len()) {
		ids[words.Word(id)] = id
	}
	var alphabet []rune
	for _, letter := range words.Alphabet() {
		alphabet = append(alphabet, []rune(letter)...)
	}
	return func(id lexicon.ID) (neighbors []lexicon.ID) {
		eachCandidate([]rune(words.Word(id)), alphabet, func(candidate []rune) {
			if other, ok := ids[string(candidate)]; ok && other != id {
				neighbors = append(neighbors, other)
			}
		})
		slices.Sort(neighbors)
		return slices.Compact(neighbors)
	}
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
