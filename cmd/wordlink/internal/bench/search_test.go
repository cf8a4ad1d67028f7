//go:build unix

package bench

import (
	"fmt"
	"math/bits"
	"testing"
	"time"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func BenchmarkSearchKnuth(b *testing.B) {
	g := graphOf(b, listNamedBy(b, "BENCH_KNUTH"), ladder.Classic)
	compareSearches(b, "Knuth, classic", g, differingPositions(g.Lexicon()), 100)
}

func BenchmarkSearchAmerican(b *testing.B) {
	g := graphOf(b, american(b), ladder.Link)
	compareSearches(b, "en-us, link", g, missingLetters(g.Lexicon()), 300)
}

func compareSearches(b *testing.B, name string, g *ladder.Graph, estimate path.Heuristic, want float64) {
	b.Helper()
	pairs := connectedPairs(g)
	buf := make([]lexicon.ID, 0, 500)
	searchAll := func() {
		for _, q := range pairs {
			g.Shortest(buf, q.From, q.To)
		}
	}
	if allocations := testing.AllocsPerRun(1, searchAll); allocations > 0 {
		b.Errorf("the searches allocated %g times", allocations)
	}
	plain := fastest(20, searchAll) / pairCount
	full := fastest(20, func() {
		for _, q := range pairs {
			g.Solve(q)
		}
	}) / pairCount

	speedUp(name+": a ladder, against gonum's A*", plain, gonumSearch(b, g, pairs, nil), target{atLeast: want})
	speedUp(name+": the same, A* given a heuristic", plain, gonumSearch(b, g, pairs, estimate), target{})
	ratio := float64(full) / float64(plain)
	row(name+": counted and most familiar, against plain", brief(full), brief(plain), fmt.Sprintf("%.1fx", ratio), target{atMost: 3}, ratio)
}

// gonumSearch times A* on one pair, and checks that it agrees on every length.
func gonumSearch(b *testing.B, g *ladder.Graph, pairs []ladder.Query, estimate path.Heuristic) time.Duration {
	b.Helper()
	theirs := newNodeLists(g)
	steps := make([]int, len(pairs))
	taken := fastest(1, func() {
		for i, q := range pairs {
			tree, _ := path.AStar(simple.Node(q.From), simple.Node(q.To), theirs, estimate)
			nodes, _ := tree.To(int64(q.To))
			steps[i] = len(nodes) - 1
		}
	})
	for i, q := range pairs {
		if ours := g.Solve(q).Steps; ours != steps[i] {
			b.Fatalf("pair %d takes %d steps, but %d by gonum", i, ours, steps[i])
		}
	}
	return taken / pairCount
}

// nodeLists gives gonum ready-made lists of neighbors, on which it is quicker
// than on the maps of its own simple.UndirectedGraph.
type nodeLists [][]graph.Node

func newNodeLists(g *ladder.Graph) nodeLists {
	lists := make(nodeLists, g.Lexicon().Len())
	for id := range lists {
		for _, neighbor := range g.Neighbors(lexicon.ID(id)) {
			lists[id] = append(lists[id], simple.Node(neighbor))
		}
	}
	return lists
}

func (l nodeLists) From(id int64) graph.Nodes { return iterator.NewOrderedNodes(l[id]) }

// Edge and Weight are asked only about neighbors.
func (nodeLists) Edge(x, y int64) graph.Edge {
	return simple.Edge{F: simple.Node(x), T: simple.Node(y)}
}

func (nodeLists) Weight(_, _ int64) (float64, bool) { return 1, true }

// differingPositions never overestimates a classic ladder between ASCII words.
func differingPositions(words *lexicon.Lexicon) path.Heuristic {
	return func(x, y graph.Node) (differing float64) {
		from, to := words.Word(lexicon.ID(x.ID())), words.Word(lexicon.ID(y.ID()))
		for i := range len(from) {
			if from[i] != to[i] {
				differing++
			}
		}
		return differing
	}
}

// missingLetters never overestimates a link ladder, since a move brings in one
// letter at most, and takes out one at most.
func missingLetters(words *lexicon.Lexicon) path.Heuristic {
	sets := make([]uint32, words.Len())
	for id := range sets {
		for _, letter := range words.Word(lexicon.ID(id)) {
			sets[id] |= 1 << (letter % 32)
		}
	}
	return func(x, y graph.Node) float64 {
		from, to := sets[x.ID()], sets[y.ID()]
		return float64(max(bits.OnesCount32(from&^to), bits.OnesCount32(to&^from)))
	}
}
