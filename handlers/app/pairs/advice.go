package pairs

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
	"github.com/wordlink/wordlink/rules/race"
)

// adviceTime leaves a request time to answer, on a dictionary so large that a
// graph for each letter takes longer.
const adviceTime = 8 * time.Second

// Advice says which wild letters would help with a pair.
type Advice struct {
	Letters  []WildLetter `json:"letters" doc:"Those that link the pair or lower its par, the best first."`
	Complete bool         `json:"complete" example:"true" doc:"False if time ran out before every letter was tried."`
}

// WildLetter is a letter, and a pair's par when it is wild.
type WildLetter struct {
	Letter string `json:"letter" example:"e"`
	Par    int    `json:"par" example:"3"`
}

// Advise says which wild letters would link a pair or lower its
// par. There are none unless the rules are link.
func (s Setter) Advise(ctx context.Context, from, to string) (Advice, error) {
	plain, err := s.Given(ctx, from, to, "")
	if err != nil {
		return Advice{}, err
	}
	advice := Advice{Letters: []WildLetter{}, Complete: true}
	if s.Rules != ladder.Link {
		return advice, nil
	}
	// The pair's own letters are the likeliest to help, so they are tried first.
	letters := slices.Clone(s.Words.Words.Alphabet())
	slices.SortStableFunc(letters, func(a, b string) int {
		return strings.Count(plain.From+plain.To, b) - strings.Count(plain.From+plain.To, a)
	})
	deadline := s.now().Add(adviceTime)
	for _, letter := range letters {
		if !s.hasTime(ctx, deadline) {
			advice.Complete = false
			break
		}
		wild, err := s.Given(ctx, from, to, letter)
		if err != nil && fault.CodeOf(err) != fault.TooLarge {
			return Advice{}, err
		}
		if wild.Found && (!plain.Found || wild.Par < plain.Par) {
			advice.Letters = append(advice.Letters, WildLetter{Letter: letter, Par: wild.Par})
		}
	}
	slices.SortStableFunc(advice.Letters, func(a, b WildLetter) int { return a.Par - b.Par })
	return advice, nil
}

// hasTime reports whether another wild letter is worth a graph. The cache
// would build it even for a caller who has gone.
func (s Setter) hasTime(ctx context.Context, deadline time.Time) bool {
	return ctx.Err() == nil && s.now().Before(deadline)
}

// mostListed is how many of a list's isolated words are named.
const mostListed = 200

// Linkage says how well a list of words would do as a race's whole dictionary.
type Linkage struct {
	Words         int          `json:"words" example:"240"`
	Links         int          `json:"links" example:"410"`
	LargestGroup  int          `json:"largest_group" example:"180" doc:"The most words that all link to each other."`
	Isolated      int          `json:"isolated" example:"31"`
	IsolatedWords []string     `json:"isolated_words" example:"[\"because\"]" doc:"The first 200 that link to nothing."`
	Example       *race.Puzzle `json:"example,omitempty" doc:"Absent if no pair is two steps apart, and so no pair can be made at random."`
}

// Linkage says how well the chosen words link, under the named rules.
func (p *Pairs) Linkage(ctx context.Context, choice wordset.Choice, rules string) (Linkage, error) {
	s, err := p.choose(ctx, choice, rules)
	if err != nil {
		return Linkage{}, err
	}
	return s.Linkage(ctx)
}

// Linkage says how well the words link.
func (s Setter) Linkage(ctx context.Context) (Linkage, error) {
	course, err := s.Course(ctx, "")
	if err != nil {
		return Linkage{}, err
	}
	graph, stats := course.Graph, course.Graph.Stats()
	linkage := Linkage{Words: stats.Words, Links: stats.Links, LargestGroup: stats.LargestComponent, Isolated: stats.Isolated, IsolatedWords: []string{}}
	err = s.heavy(ctx, func() {
		sizes := catalog.ComponentSizes(graph)
		for id := range lexicon.ID(stats.Words) {
			word := graph.Lexicon().Word(id)
			if sizes[graph.Component(id)] == 1 && len(linkage.IsolatedWords) < mostListed && !course.Hidden(word) {
				linkage.IsolatedWords = append(linkage.IsolatedWords, word)
			}
		}
		if example, ok := course.Draw(puzzle.Medium, rand.New(rand.NewPCG(0, 0))); ok {
			linkage.Example = &example
		}
	})
	return linkage, err
}
