// Package graph stores a word graph in flat arrays, and searches it. It knows
// nothing of letters, and serves package ladder alone.
package graph

import "github.com/wordlink/wordlink/rules/lexicon"

// ID numbers a word.
type ID = lexicon.ID

// Graph is immutable.
type Graph struct {
	// out and in share their arrays unless some link is one-way.
	out, in    adjacency
	directed   bool
	components []int32
	stats      Stats
}

// Stats describes a graph's shape.
type Stats struct {
	Words, Links, Components, LargestComponent, Isolated int
}

// adjacency lists word v's neighbors in targets[starts[v]:starts[v+1]].
type adjacency struct {
	starts  []uint32
	targets []ID
}

func (a *adjacency) of(v ID) []ID {
	end := a.starts[v+1]
	return a.targets[a.starts[v]:end:end]
}

func (a *adjacency) bytes() int { return 4 * (len(a.starts) + len(a.targets)) }

// Neighbors lists where v's links lead, in ascending order.
func (g *Graph) Neighbors(v ID) []ID { return g.out.of(v) }

// Component numbers v's component, ignoring direction.
func (g *Graph) Component(v ID) int { return int(g.components[v]) }

// Stats describes the graph.
func (g *Graph) Stats() Stats { return g.stats }

// Bytes is the memory that the graph keeps.
func (g *Graph) Bytes() int {
	size := g.out.bytes() + 4*len(g.components)
	if g.directed {
		size += g.in.bytes()
	}
	return size
}

// DistancesWithin gives each word's steps to target if they are at most most, or
// −1. An avoided word gets a distance, but no path passes through it.
func (g *Graph) DistancesWithin(target ID, most int, avoid func(ID) bool) []int32 {
	distances := make([]int32, g.stats.Words)
	for v := range distances {
		distances[v] = -1
	}
	s := g.newSearch()
	defer s.release()
	distances[target] = 0
	queue := append(s.sides[0].queue[:0], target)
	for i := 0; i < len(queue) && int(distances[queue[i]]) < most; i++ {
		next := distances[queue[i]] + 1
		for _, v := range g.in.of(queue[i]) {
			if distances[v] < 0 {
				distances[v] = next
				if avoid == nil || !avoid(v) {
					queue = append(queue, v)
				}
			}
		}
	}
	return distances
}
