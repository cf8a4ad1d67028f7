package graph

import "slices"

// MaxCount is where counting paths stops.
const MaxCount = 1<<53 - 1

// Query asks for all the shortest paths between two words.
type Query struct {
	From, To ID
	Limit    int
	// Avoid may be nil.
	Avoid func(ID) bool
	// Cost prices a word, to choose among the shortest paths.
	Cost func(ID) int64
}

// Paths describes the shortest paths. Count is 0 if there are none.
type Paths struct {
	Count int64
	// Best is the cheapest, and of those the first by ID.
	Best []ID
	// Listed has Best and then others by ID, up to the limit.
	Listed [][]ID
}

// Paths answers a query.
func (g *Graph) Paths(q Query) Paths {
	if g.components[q.From] != g.components[q.To] {
		return Paths{}
	}
	if q.From == q.To {
		return onlyBest(1, []ID{q.From}, q.Limit)
	}
	s := g.newSearch()
	defer s.release()
	m, ok := s.meet(q.From, q.To, q.Avoid)
	if !ok {
		return Paths{}
	}
	w := s.gather(m)
	start := w.countAndCost(q.Cost)
	paths := onlyBest(w.nodes[start].count, w.cheapest(start), q.Limit)
	if q.Limit > 1 && paths.Count > 1 {
		paths.Listed = s.listOthers(paths.Listed, q.Limit)
	}
	return paths
}

func onlyBest(count int64, best []ID, limit int) Paths {
	paths := Paths{Count: count, Best: best}
	if limit > 0 {
		paths.Listed = [][]ID{best}
	}
	return paths
}

// listOthers adds paths in order of ID to a list that holds the best one. The
// subgraph has no dead ends, so the work is in proportion to what is listed.
func (s *search) listOthers(listed [][]ID, limit int) [][]ID {
	best, out := listed[0], s.sides[0].onward
	path := slices.Clone(best)
	// untried has, for each word of the path, the neighbors yet to follow.
	untried := append(make([][]ID, 0, len(best)), out.of(path[0]))
	for len(untried) > 0 && len(listed) < limit {
		depth := len(untried)
		i := slices.IndexFunc(untried[depth-1], func(v ID) bool { return s.inSubgraphAt(v, depth) })
		if i < 0 {
			untried = untried[:depth-1]
			continue
		}
		path[depth], untried[depth-1] = untried[depth-1][i], untried[depth-1][i+1:]
		if depth < len(path)-1 {
			untried = append(untried, out.of(path[depth]))
		} else if !slices.Equal(path, best) {
			listed = append(listed, slices.Clone(path))
		}
	}
	return listed
}
