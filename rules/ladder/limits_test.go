package ladder_test

import (
	"errors"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// everyWord spells all the words of one length.
func everyWord(alphabet string, length int) []string {
	words := []string{""}
	for range length {
		var longer []string
		for _, word := range words {
			for _, letter := range alphabet {
				longer = append(longer, word+string(letter))
			}
		}
		words = longer
	}
	return words
}

// cubes lists words of blocks × 6 letters that turn from a to b a block at a
// time, in any order within the block: 720 ways for each.
func cubes(blocks int) (words []string) {
	for done := range blocks {
		for _, block := range everyWord("ab", 6) {
			words = append(words, strings.Repeat("b", 6*done)+block+strings.Repeat("a", 6*(blocks-done-1)))
		}
	}
	return words
}

func TestTheCountIsExactUpToItsCapAndStaysThere(t *testing.T) {
	// 720⁵ is under the cap, 720⁶ is over it, and 720⁸ would overflow 64 bits.
	for blocks, want := range map[int]int64{5: 720 * 720 * 720 * 720 * 720, 6: 1<<53 - 1, 8: 1<<53 - 1} {
		g := graphOf(t, lexiconOf(t, cubes(blocks)...), ladder.Rules{})
		q := queryOf(t, g, strings.Repeat("a", 6*blocks), strings.Repeat("b", 6*blocks))
		q.Limit = 200
		if got := g.Solve(q); got.Count != want || got.Steps != 6*blocks || len(got.Ladders) != 200 {
			t.Errorf("%d blocks: %d ladders of %d steps, %d listed; want %d", blocks, got.Count, got.Steps, len(got.Ladders), want)
		}
	}
}

func TestTheLimitOnLinksIsExact(t *testing.T) {
	words := lexiconOf(t, slices.Concat(everyWord("eab", 3), everyWord("eab", 4))...)
	for _, r := range everyRules("e") {
		links := newSlowGraph(words, r).stats().Links
		if _, err := ladder.NewGraph(words, r, ladder.MaxLinks(links)); err != nil {
			t.Errorf("%v at the limit: %v", r, err)
		}
		if _, err := ladder.NewGraph(words, r, ladder.MaxLinks(links-1)); !errors.Is(err, ladder.ErrTooManyLinks) {
			t.Errorf("%v past the limit: %v", r, err)
		}
	}
}

func TestAGraphPastTheLimitIsRefusedBeforeItTakesTheMemory(t *testing.T) {
	var ideographs []string
	for r := range rune(20_000) {
		ideographs = append(ideographs, string('一'+r))
	}
	for name, c := range map[string]struct {
		words []string
		rules ladder.Rules
	}{
		"all a change apart":         {ideographs, ladder.Rules{}},
		"alike but for wild letters": {everyWord("ea", 14), ladder.Rules{Set: ladder.Link, Wildcard: "e"}},
	} {
		words := lexiconOf(t, c.words...)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := ladder.NewGraph(words, c.rules)
		runtime.ReadMemStats(&after)
		if !errors.Is(err, ladder.ErrTooManyLinks) || !strings.Contains(err.Error(), "20000000") {
			t.Errorf("%s: got %v, want a refusal that names the limit", name, err)
		}
		// The links up to the limit would take 160 MB.
		if taken := after.TotalAlloc - before.TotalAlloc; taken > 8<<20 {
			t.Errorf("%s: the refusal took %d bytes", name, taken)
		}
	}
}

func TestAnEmptyLexiconHasAnEmptyGraph(t *testing.T) {
	for _, r := range everyRules("e") {
		if got := graphOf(t, lexiconOf(t), r).Stats(); got != (ladder.Stats{}) {
			t.Errorf("%v: %+v", r, got)
		}
	}
}

func TestShortestDoesNotAllocate(t *testing.T) {
	g := graphOf(t, lexiconOf(t, cubes(2)...), ladder.Rules{})
	q := queryOf(t, g, "aaaaaaaaaaaa", "bbbbbbbbbbbb")
	buf := make([]lexicon.ID, 0, 13)
	// The race detector makes pools drop things at random, so take the best run.
	least := 1.0
	for range 20 {
		least = min(least, testing.AllocsPerRun(1, func() { g.Shortest(buf, q.From, q.To) }))
	}
	if least != 0 {
		t.Error("every search allocated")
	}
}

func TestSearchesAtOnceDoNotDisturbEachOther(t *testing.T) {
	var searches sync.WaitGroup
	for blocks, count := range map[int]int64{1: 720, 2: 720 * 720, 3: 720 * 720 * 720} {
		g := graphOf(t, lexiconOf(t, cubes(blocks)...), ladder.Rules{})
		q := queryOf(t, g, strings.Repeat("a", 6*blocks), strings.Repeat("b", 6*blocks))
		for range 4 {
			searches.Go(func() {
				for range 200 {
					if got := g.Solve(q).Count; got != count {
						t.Errorf("counted %d, want %d", got, count)
						return
					}
				}
			})
		}
	}
	searches.Wait()
}
