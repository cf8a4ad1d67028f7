package graph

import (
	"math"
	"slices"
	"sync"
)

// search is the scratch space of a breadth-first search from both ends.
//
// Each level of either side gets the next stamp, and marks its words with it.
// Stamps only rise, so a mark below base is from an earlier search, and nothing
// needs clearing in between, even for another graph.
type search struct {
	marks []uint32
	stamp uint32
	// base is also the mark of avoided words.
	base     uint32
	sides    [2]side
	subgraph subgraph
}

// side is the half of a search that began at one end.
type side struct {
	// onward leads away from this side's end, and back leads toward it.
	onward, back *adjacency
	queue        []ID
	// The frontier is queue[head:tail].
	head, tail int
	// levels has the stamp of each level, starting with the end's own.
	levels []uint32
}

func (d *side) frontier() []ID { return d.queue[d.head:d.tail] }

func (d *side) frontierStamp() uint32 { return d.levels[len(d.levels)-1] }

// searches is shared by all graphs, so that scratch space grows with the
// searches that run at once and not with the graphs that exist.
var searches = sync.Pool{New: func() any { return new(search) }}

func (g *Graph) newSearch() *search {
	s := searches.Get().(*search)
	s.prepare(g)
	return s
}

func (s *search) prepare(g *Graph) {
	words := g.stats.Words
	if len(s.marks) < words {
		s.marks = make([]uint32, words)
	}
	// A search takes at most a stamp a word for its levels, and another for its subgraph.
	if uint64(s.stamp)+2*uint64(words)+8 > math.MaxUint32 {
		clear(s.marks)
		s.stamp = 0
	}
	s.base = s.nextStamp()
	for i := range s.sides {
		// expand writes one place past the words that it keeps.
		if room := g.stats.LargestComponent + 1; len(s.sides[i].queue) < room {
			s.sides[i].queue = make([]ID, room)
		}
	}
	s.sides[0].onward, s.sides[0].back = &g.out, &g.in
	s.sides[1].onward, s.sides[1].back = &g.in, &g.out
}

// release lets go of the graph too, which the pool must not keep alive.
func (s *search) release() {
	for i := range s.sides {
		s.sides[i].onward, s.sides[i].back = nil, nil
	}
	searches.Put(s)
}

func (s *search) nextStamp() uint32 {
	s.stamp++
	return s.stamp
}

// meeting is the first link found between the two frontiers.
type meeting struct {
	// near is the side that was being expanded, and far the other.
	near, far *side
	// rest is near's frontier from the word that has the link, and word is the
	// link's other end.
	rest []ID
	word ID
}

// meet searches from two different words, a level of the smaller frontier at a
// time, until the frontiers touch.
func (s *search) meet(from, to ID, avoid func(ID) bool) (meeting, bool) {
	for i, end := range [2]ID{from, to} {
		d := &s.sides[i]
		s.marks[end] = s.nextStamp()
		d.queue[0], d.head, d.tail = end, 0, 1
		d.levels = append(d.levels[:0], s.marks[end])
	}
	near, far := &s.sides[0], &s.sides[1]
	for {
		if len(far.frontier()) < len(near.frontier()) {
			near, far = far, near
		}
		if len(near.frontier()) == 0 {
			return meeting{}, false
		}
		if rest, word := s.expand(near, far.frontierStamp()); rest != nil {
			return meeting{near: near, far: far, rest: rest, word: word}, true
		}
		if avoid != nil {
			s.prune(near, avoid)
		}
	}
}

// expand gives d its next level, unless it comes upon a word marked goal. Then
// it returns that word, and the part of the frontier that it had not finished.
func (s *search) expand(d *side, goal uint32) (rest []ID, word ID) {
	marks, queue, tail := s.marks, d.queue, d.tail
	base, stamp := s.base, s.nextStamp()
	frontier := d.frontier()
	for i, u := range frontier {
		for _, v := range d.onward.of(u) {
			mark := marks[v]
			if mark == goal {
				return frontier[i:], v
			}
			// Whether a word is new is close to a coin toss. Storing either way
			// lets the compiler do without a branch to mispredict.
			queue[tail] = v
			fresh := 0
			if mark < base {
				mark, fresh = stamp, 1
			}
			marks[v] = mark
			tail += fresh
		}
	}
	d.head, d.tail = d.tail, tail
	d.levels = append(d.levels, stamp)
	return nil, 0
}

// prune takes the avoided words off d's frontier.
func (s *search) prune(d *side, avoid func(ID) bool) {
	frontier := d.frontier()
	d.tail = d.head
	for _, v := range frontier {
		if avoid(v) {
			s.marks[v] = s.base
			continue
		}
		d.queue[d.tail] = v
		d.tail++
	}
}

// Shortest appends some shortest path to an empty path.
func (g *Graph) Shortest(path []ID, from, to ID) ([]ID, bool) {
	if g.components[from] != g.components[to] {
		return path, false
	}
	if from == to {
		return append(path, from), true
	}
	s := g.newSearch()
	defer s.release()
	m, ok := s.meet(from, to, nil)
	if !ok {
		return path, false
	}
	path = s.walkBack(path, m.near, m.rest[0])
	slices.Reverse(path)
	path = s.walkBack(path, m.far, m.word)
	if path[0] != from {
		slices.Reverse(path)
	}
	return path, true
}

// walkBack appends the way from v, on d's frontier, to d's end.
func (s *search) walkBack(path []ID, d *side, v ID) []ID {
	path = append(path, v)
	for level := len(d.levels) - 2; level >= 0; level-- {
		for _, u := range d.back.of(v) {
			if s.marks[u] == d.levels[level] {
				v = u
				break
			}
		}
		path = append(path, v)
	}
	return path
}
