package puzzle

import (
	"math"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// longPar is where it pays to rule out starts before surveying any.
const longPar = 12

// spans bounds, for each word, the steps to the farthest familiar word that it
// leads to. One search from a word u bounds all that lead back to it, since none
// is further from anything than its steps to u and u's own span. So a par that
// no pair has is refused after about one pass over the graph.
type spans struct {
	graph *ladder.Graph
	// atMost is 0 where nothing is known, and otherwise one more than the bound.
	atMost []int32
	// steps is scratch space: one more than the steps from the last word measured.
	steps []int32
	queue []lexicon.ID
	work  int
}

func newSpans(graph *ladder.Graph) *spans {
	words := graph.Lexicon().Len()
	return &spans{graph: graph, atMost: make([]int32, words), steps: make([]int32, words)}
}

// shortOf reports whether no familiar word can be par steps from start. Once
// its work is spent, it gives a start the benefit of the doubt.
func (s *spans) shortOf(start lexicon.ID, par int) bool {
	if s.bound(start) >= par && s.work < workToFind/4 {
		s.measure(start)
	}
	return s.bound(start) < par
}

func (s *spans) bound(id lexicon.ID) int {
	if s.atMost[id] == 0 {
		return math.MaxInt
	}
	return int(s.atMost[id]) - 1
}

func (s *spans) measure(start lexicon.ID) {
	words := s.graph.Lexicon()
	var span int32
	s.steps[start], s.queue = 1, append(s.queue[:0], start)
	for head := 0; head < len(s.queue); head++ {
		id := s.queue[head]
		if words.Tier(id) >= lexicon.Familiar {
			span = s.steps[id] - 1
		}
		neighbors := s.graph.Neighbors(id)
		s.work += 1 + len(neighbors)
		for _, next := range neighbors {
			if s.steps[next] == 0 {
				s.steps[next], s.queue = s.steps[id]+1, append(s.queue, next)
			}
		}
	}
	// Where words only grow, those of the start's length alone lead back to it.
	oneWay, letters := s.graph.Rules().Set == ladder.Grow, lexicon.Length(words.Word(start))
	for _, id := range s.queue {
		leadsBack := !oneWay || lexicon.Length(words.Word(id)) == letters
		if bound := s.steps[id] + span; leadsBack && int(bound) <= s.bound(id) {
			s.atMost[id] = bound
		}
		s.steps[id] = 0
	}
}
