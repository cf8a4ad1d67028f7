package rooms

import (
	"context"
	"math/rand/v2"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// mostListed is how many of a list's isolated words are named.
const mostListed = 200

// Linkage says how well the words of a plan link, under its rules.
func (r *Rooms) Linkage(ctx context.Context, plan Plan) (Linkage, error) {
	s, err := r.setterFor(ctx, plan)
	if err != nil {
		return Linkage{}, err
	}
	return s.linkage(ctx)
}

func (s setter) linkage(ctx context.Context) (Linkage, error) {
	course, err := s.course(ctx, "")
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
