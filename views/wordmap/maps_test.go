package wordmap

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

var english = sync.OnceValues(func() (*ladder.Graph, error) {
	words, err := dicts.Load("en-us")
	if err != nil {
		return nil, err
	}
	return ladder.NewGraph(words, ladder.Rules{Set: ladder.Flex})
})

// grower makes a map of real words at random.
type grower struct {
	graph  *ladder.Graph
	dice   *rand.Rand
	words  []string
	stages []Stage
}

// kinds are the ways in which maps grow.
var kinds = []struct {
	name string
	grow func(g *grower, size int)
}{
	{"walk", (*grower).walk},
	{"game", (*grower).game},
	{"at-once", (*grower).atOnce},
}

func seeded(tb testing.TB, seed uint64, size int, grow func(*grower, int)) []Stage {
	tb.Helper()
	graph, err := english()
	if err != nil {
		tb.Fatal(err)
	}
	g := &grower{graph: graph, dice: rand.New(rand.NewPCG(seed, 0))}
	start := g.pick([]string{"cold", "word", "cat", "stone", "play", "train", "mime", "black", "letter", "wish"})
	g.words, g.stages = []string{start}, []Stage{{Words: []string{start}}}
	grow(g, size)
	return g.stages
}

func (g *grower) pick(words []string) string { return words[g.dice.IntN(len(words))] }

func (g *grower) neighbors(word string) (fresh, shown []string) {
	id, _ := g.graph.Lexicon().Find(word)
	for _, next := range g.graph.Neighbors(id) {
		if word := g.graph.Lexicon().Word(next); slices.Contains(g.words, word) {
			shown = append(shown, word)
		} else if g.graph.Lexicon().Tier(next) >= lexicon.Familiar {
			fresh = append(fresh, word)
		}
	}
	return fresh, shown
}

// walk opens one of the newest words again and again, as Explore does.
func (g *grower) walk(size int) {
	for at := g.words[0]; len(g.words) < size; {
		fresh, _ := g.neighbors(at)
		if len(fresh) == 0 {
			at = g.pick(g.words)
			continue
		}
		stage := Stage{Words: fresh[:min(len(fresh), size-len(g.words))]}
		for _, word := range stage.Words {
			stage.Links = append(stage.Links, [2]string{at, word})
			_, shown := g.neighbors(word)
			for _, other := range shown {
				stage.Ties = append(stage.Ties, [2]string{word, other})
			}
			g.words = append(g.words, word)
		}
		g.stages, at = append(g.stages, stage), g.pick(stage.Words)
	}
}

// game adds a word at a time, and backs up now and then, as a player does.
func (g *grower) game(size int) {
	for at := g.words[0]; len(g.words) < size; {
		fresh, _ := g.neighbors(at)
		if len(fresh) == 0 || g.dice.IntN(5) == 0 {
			at = g.pick(g.words)
			continue
		}
		next := g.pick(fresh)
		g.words, g.stages, at = append(g.words, next), append(g.stages, Ladders([]string{at, next})), next
	}
}

// atOnce is a whole walk in one stage, with nothing pinned.
func (g *grower) atOnce(size int) {
	g.walk(size)
	whole := Stage{Words: g.words}
	for _, stage := range g.stages {
		whole.Links, whole.Ties = append(whole.Links, stage.Links...), append(whole.Ties, stage.Ties...)
	}
	g.stages = []Stage{whole}
}
