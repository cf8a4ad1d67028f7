package pairs

import (
	"context"
	"math/rand/v2"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
	"github.com/wordlink/wordlink/rules/race"
)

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
	return linkage, nil
}
