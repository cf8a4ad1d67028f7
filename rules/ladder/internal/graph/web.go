package graph

import "slices"

// web is the part of a graph that lies on shortest paths between two words. It
// is usually a few dozen words, so counting and choosing here costs far less
// than doing so during the search.
type web struct {
	// A word in the web is marked with base plus the index of its knot.
	base  uint32
	knots []knot
	// threads are ordered so that all those from a knot come before any to it.
	threads []thread
	steps   int
}

// knot is a word of the web, with what is known of the paths from it to the end.
type knot struct {
	word  ID
	depth int32
	next  int32
	count int64
	cost  int64
}

// thread is a link of the web, between indexes of knots.
type thread struct{ from, to int32 }

// weave gathers the words where the two sides meet, and follows the levels from
// them to each end.
func (s *search) weave(m meeting) *web {
	w := &s.web
	w.base, w.knots, w.threads = s.stamp+1, w.knots[:0], w.threads[:0]
	w.steps = len(m.near.levels) + len(m.far.levels) - 1
	marks, goal := s.marks, m.far.frontierStamp()
	m.far.levels = m.far.levels[:len(m.far.levels)-1]
	start, end := &s.sides[0], &s.sides[1]
	for _, u := range m.rest {
		for _, v := range m.near.onward.of(u) {
			if marks[v] == goal {
				s.tie(v, len(start.levels))
			}
		}
	}
	middle := len(w.knots)
	s.follow(end, middle, +1)
	slices.Reverse(w.threads)
	s.follow(start, middle, -1)
	return w
}

func (s *search) tie(v ID, depth int) {
	s.marks[v] = s.nextStamp()
	s.web.knots = append(s.web.knots, knot{word: v, depth: int32(depth)})
}

// follow extends the web from its first knots through d's levels. direction is
// +1 toward the end of the paths, and −1 toward their start.
func (s *search) follow(d *side, middle, direction int) {
	w, marks := &s.web, s.marks
	first, last := 0, middle
	for _, level := range slices.Backward(d.levels) {
		tied, nextFirst := s.stamp, len(w.knots)
		for k := first; k < last; k++ {
			for _, v := range d.back.of(w.knots[k].word) {
				if marks[v] == level {
					s.tie(v, int(w.knots[k].depth)+direction)
				} else if marks[v] <= tied {
					continue
				}
				t := thread{from: int32(k), to: int32(marks[v] - w.base)}
				if direction < 0 {
					t.from, t.to = t.to, t.from
				}
				w.threads = append(w.threads, t)
			}
		}
		first, last = nextFirst, len(w.knots)
	}
}

func (s *search) inWebAt(v ID, depth int) bool {
	return s.marks[v] >= s.web.base && int(s.web.knots[s.marks[v]-s.web.base].depth) == depth
}

// price counts the paths from each knot and finds the cheapest. It returns the
// knot where they all start.
func (w *web) price(cost func(ID) int64) (start int32) {
	w.knots[w.threads[0].to].count = 1
	for _, t := range w.threads {
		from, to := &w.knots[t.from], &w.knots[t.to]
		total := to.cost + cost(to.word)
		if from.count == 0 || total < from.cost || total == from.cost && to.word < w.knots[from.next].word {
			from.cost, from.next = total, t.to
		}
		from.count = min(from.count+to.count, MaxCount)
	}
	return w.threads[len(w.threads)-1].from
}

func (w *web) cheapest(k int32) []ID {
	path := make([]ID, w.steps+1)
	for i := range path {
		path[i], k = w.knots[k].word, w.knots[k].next
	}
	return path
}
