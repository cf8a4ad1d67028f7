//go:build unix

package bench

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

const pairCount = 1000

func american(b *testing.B) *lexicon.Lexicon {
	b.Helper()
	words, err := dicts.Load("en-us")
	if err != nil {
		b.Fatal(err)
	}
	return words
}

// listNamedBy reads the plain list whose path is in an environment variable.
func listNamedBy(b *testing.B, variable string) *lexicon.Lexicon {
	b.Helper()
	text, err := os.ReadFile(setting(b, variable))
	if err != nil {
		b.Fatal(err)
	}
	list := slices.DeleteFunc(strings.Fields(string(text)), func(word string) bool { return lexicon.Validate(word) != nil })
	words, err := lexicon.FromWords(lexicon.Undetermined, list)
	if err != nil {
		b.Fatal(err)
	}
	return words
}

func setting(b *testing.B, variable string) string {
	b.Helper()
	value := os.Getenv(variable)
	if value == "" {
		b.Skipf("%s is not set: run `make bench`", variable)
	}
	return value
}

func graphOf(b *testing.B, words *lexicon.Lexicon, set ladder.RuleSet) *ladder.Graph {
	b.Helper()
	g, err := ladder.NewGraph(words, ladder.Rules{Set: set})
	if err != nil {
		b.Fatal(err)
	}
	return g
}

// connectedPairs draws evenly from all the pairs that a ladder joins.
func connectedPairs(g *ladder.Graph) (pairs []ladder.Query) {
	random := rand.New(rand.NewPCG(2026, 1))
	for words := lexicon.ID(g.Lexicon().Len()); len(pairs) < pairCount; {
		from, to := lexicon.ID(random.Int32N(int32(words))), lexicon.ID(random.Int32N(int32(words)))
		if from != to && g.Component(from) == g.Component(to) {
			pairs = append(pairs, ladder.Query{From: from, To: to, Limit: 1})
		}
	}
	return pairs
}

// eachLink visits every two-way link once.
func eachLink(g *ladder.Graph, visit func(a, b lexicon.ID)) {
	for a := range lexicon.ID(g.Lexicon().Len()) {
		for _, b := range g.Neighbors(a) {
			if a < b {
				visit(a, b)
			}
		}
	}
}
