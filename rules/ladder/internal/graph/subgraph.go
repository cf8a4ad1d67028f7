package graph

import "slices"

// subgraph is the part of a graph that lies on shortest paths between two words. It
// is usually a few dozen words, so counting and choosing here costs far less
// than doing so during the search.
type subgraph struct {
	// A word in the subgraph is marked with base plus the index of its node.
	base  uint32
	nodes []node
	// edges are ordered so that all those from a node come before any to it.
	edges []edge
	steps int
}

// node is a word of the subgraph, with what is known of the paths from it to the end.
type node struct {
	word  ID
	depth int32
	next  int32
	count int64
	cost  int64
}

// edge is a link of the subgraph, between indexes of nodes.
type edge struct{ from, to int32 }

// gather gathers the words where the two sides meet, and follows the levels from
// them to each end.
func (s *search) gather(m meeting) *subgraph {
	w := &s.subgraph
	w.base, w.nodes, w.edges = s.stamp+1, w.nodes[:0], w.edges[:0]
	w.steps = len(m.near.levels) + len(m.far.levels) - 1
	marks, goal := s.marks, m.far.frontierStamp()
	m.far.levels = m.far.levels[:len(m.far.levels)-1]
	start, end := &s.sides[0], &s.sides[1]
	for _, u := range m.rest {
		for _, v := range m.near.onward.of(u) {
			if marks[v] == goal {
				s.addNode(v, len(start.levels))
			}
		}
	}
	middle := len(w.nodes)
	s.follow(end, middle, +1)
	slices.Reverse(w.edges)
	s.follow(start, middle, -1)
	return w
}

func (s *search) addNode(v ID, depth int) {
	s.marks[v] = s.nextStamp()
	s.subgraph.nodes = append(s.subgraph.nodes, node{word: v, depth: int32(depth)})
}

// follow extends the subgraph from its first nodes through d's levels. direction is
// +1 toward the end of the paths, and −1 toward their start.
func (s *search) follow(d *side, middle, direction int) {
	w, marks := &s.subgraph, s.marks
	first, last := 0, middle
	for _, level := range slices.Backward(d.levels) {
		added, nextFirst := s.stamp, len(w.nodes)
		for k := first; k < last; k++ {
			for _, v := range d.back.of(w.nodes[k].word) {
				if marks[v] == level {
					s.addNode(v, int(w.nodes[k].depth)+direction)
				} else if marks[v] <= added {
					continue
				}
				t := edge{from: int32(k), to: int32(marks[v] - w.base)}
				if direction < 0 {
					t.from, t.to = t.to, t.from
				}
				w.edges = append(w.edges, t)
			}
		}
		first, last = nextFirst, len(w.nodes)
	}
}

func (s *search) inSubgraphAt(v ID, depth int) bool {
	return s.marks[v] >= s.subgraph.base && int(s.subgraph.nodes[s.marks[v]-s.subgraph.base].depth) == depth
}

// countAndCost counts the paths from each node and finds the cheapest. It returns the
// node where they all start.
func (w *subgraph) countAndCost(cost func(ID) int64) (start int32) {
	w.nodes[w.edges[0].to].count = 1
	for _, t := range w.edges {
		from, to := &w.nodes[t.from], &w.nodes[t.to]
		total := to.cost + cost(to.word)
		if from.count == 0 || total < from.cost || total == from.cost && to.word < w.nodes[from.next].word {
			from.cost, from.next = total, t.to
		}
		from.count = min(from.count+to.count, MaxCount)
	}
	return w.edges[len(w.edges)-1].from
}

func (w *subgraph) cheapest(k int32) []ID {
	path := make([]ID, w.steps+1)
	for i := range path {
		path[i], k = w.nodes[k].word, w.nodes[k].next
	}
	return path
}
