package ladder

import (
	"github.com/wordlink/wordlink/rules/ladder/internal/graph"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// MaxCount is where [Solution].Count stops: 2⁵³ − 1, up to which a JSON number
// holds every integer.
const MaxCount = graph.MaxCount

// Query asks for the shortest ladders between two words.
type Query struct {
	From, To lexicon.ID
	// Limit is how many ladders to list in [Solution].Ladders.
	Limit int
	// Avoid, if set, names words to go around. It does not apply to From or To.
	Avoid func(lexicon.ID) bool
}

// Solution answers a [Query]. It is the zero value if there is no ladder.
type Solution struct {
	Found bool
	// Steps is the length of a shortest ladder.
	Steps int
	// Count is the number of shortest ladders, capped at MaxCount.
	Count int64
	// Ladder includes both ends. Of the shortest ladders it has the fewest
	// unfamiliar words, then the most common ones, then comes first by ID.
	Ladder []lexicon.ID
	// Ladders has up to Limit shortest ladders: Ladder, then others by ID.
	Ladders [][]lexicon.ID
}

// Solve counts the shortest ladders and picks the most familiar. The same query
// always gets the same solution.
func (g *Graph) Solve(q Query) Solution {
	paths := g.links.Paths(graph.Query{From: q.From, To: q.To, Limit: q.Limit, Avoid: q.Avoid, Cost: g.rarityCost})
	if paths.Count == 0 {
		return Solution{}
	}
	return Solution{Found: true, Steps: len(paths.Best) - 1, Count: paths.Count, Ladder: paths.Best, Ladders: paths.Listed}
}

// rarityCost makes one unfamiliar word outweigh any number of uncommon ones.
func (g *Graph) rarityCost(id lexicon.ID) int64 {
	return [...]int64{lexicon.Accepted: 1 << 31, lexicon.Familiar: 1, lexicon.Common: 0}[g.words.Tier(id)]
}

// Shortest appends some shortest ladder, with both its ends, to buf[:0], and
// reports whether there is one. It is quicker than [Graph.Solve], and does not
// allocate if buf has room.
func (g *Graph) Shortest(buf []lexicon.ID, from, to lexicon.ID) ([]lexicon.ID, bool) {
	return g.links.Shortest(buf[:0], from, to)
}

// DistancesTo gives, by ID, the steps from each word to target, or −1 where no
// ladder leads there. If avoid is not nil, ladders do not pass through the words
// that it names. As in a [Query], they may still start or end at one.
func (g *Graph) DistancesTo(target lexicon.ID, avoid func(lexicon.ID) bool) []int32 {
	return g.links.DistancesTo(target, avoid)
}
