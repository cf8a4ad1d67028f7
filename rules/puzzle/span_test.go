package puzzle

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func randomGraph(t *testing.T, set ladder.RuleSet, seed uint64) *ladder.Graph {
	t.Helper()
	random, seen := rand.New(rand.NewPCG(seed, 1)), map[string]bool{}
	var entries []lexicon.Entry
	for range 250 {
		word := make([]byte, 2+random.IntN(3))
		for i := range word {
			word[i] = 'a' + byte(random.IntN(7))
		}
		if !seen[string(word)] {
			seen[string(word)] = true
			entries = append(entries, lexicon.Entry{Word: string(word), Tier: lexicon.Common})
		}
	}
	words, err := lexicon.New(lexicon.Undetermined, entries)
	if err != nil {
		t.Fatal(err)
	}
	graph, err := ladder.NewGraph(words, ladder.Rules{Set: set})
	if err != nil {
		t.Fatal(err)
	}
	return graph
}

var ruleSets = []ladder.RuleSet{ladder.Classic, ladder.Grow, ladder.Flex, ladder.Link}

func TestNoStartIsRuledOutForAParThatItHas(t *testing.T) {
	for _, set := range ruleSets {
		for seed := range uint64(5) {
			graph := randomGraph(t, set, seed)
			farthest := make([]int32, graph.Lexicon().Len())
			for to := range farthest {
				for from, steps := range graph.DistancesTo(lexicon.ID(to), nil) {
					farthest[from] = max(farthest[from], steps)
				}
			}
			for par := 1; par <= int(slices.Max(farthest))+1; par++ {
				spans := newSpans(graph)
				for from, steps := range farthest {
					if got, want := spans.shortOf(lexicon.ID(from), par), int(steps) < par; got != want {
						t.Fatalf("%s, seed %d: a word that reaches %d steps is short of %d: %t", set, seed, steps, par, got)
					}
				}
			}
		}
	}
}

func TestAnImpossibleParIsRefusedWithoutASurvey(t *testing.T) {
	for _, set := range ruleSets {
		asked := 0
		maker := Maker{Graph: randomGraph(t, set, 1), Hidden: func(string) bool { asked++; return false }}
		if pair, ok := maker.Practice(0, 499, rand.New(rand.NewPCG(1, 1))); ok || asked > 0 {
			t.Errorf("%s: got %v after looking at %d words", set, pair, asked)
		}
	}
}

func TestAMakerThatIsToldToStopFindsNothing(t *testing.T) {
	maker := Maker{Graph: randomGraph(t, ladder.Link, 1), Stop: func() bool { return true }}
	if pair, ok := maker.PracticeAt(0, Hard, rand.New(rand.NewPCG(1, 1))); ok {
		t.Errorf("got %v", pair)
	}
}

func TestAMakerThatRemembersGivesTheSamePairs(t *testing.T) {
	plain := Maker{Graph: randomGraph(t, ladder.Link, 2), Hidden: func(word string) bool { return word[0] == 'a' }}
	remembering := plain.Remembering()
	first, second := rand.New(rand.NewPCG(1, 1)), rand.New(rand.NewPCG(1, 1))
	for i := range 30 {
		level := []Difficulty{Easy, Medium, Hard}[i%3]
		want, found := plain.PracticeAt(0, level, first)
		if got, _ := remembering.PracticeAt(0, level, second); got != want || !found {
			t.Fatalf("draw %d: got %v, want %v", i, got, want)
		}
	}
}
