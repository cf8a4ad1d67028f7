package ladder

import (
	"github.com/wordlink/wordlink/rules/ladder/internal/graph"
	"github.com/wordlink/wordlink/rules/ladder/internal/links"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
)

// DefaultMaxLinks is the limit on a graph's links unless [MaxLinks] sets
// another. A link takes 8 bytes, or 16 at most under [Grow].
const DefaultMaxLinks = 20_000_000

// ErrTooManyLinks is wrapped by the error for a graph past its limit.
var ErrTooManyLinks = phrase.Error("the words have too many links between them")

// Graph links each word of a lexicon to the words that are one step from it.
// It is immutable, and safe for concurrent use. Its methods panic on an ID that
// is not of its lexicon.
type Graph struct {
	words *lexicon.Lexicon
	rules Rules
	links *graph.Graph
}

// Stats describes the shape of a graph.
type Stats struct {
	Words int
	// Links counts a two-way link once.
	Links int
	// Components is the number of groups of linked words, ignoring direction.
	// An isolated word is a group of one.
	Components       int
	LargestComponent int
	// Isolated is the number of words with no link in either direction.
	Isolated int
}

// Option adjusts [NewGraph].
type Option func(*options)

type options struct{ maxLinks int }

// MaxLinks refuses a graph of more than n links. They are counted before room
// is made for them, so a refusal takes memory in proportion to the words only.
func MaxLinks(n int) Option { return func(o *options) { o.maxLinks = n } }

// NewGraph finds every step between the words. It fails if [ParseRules] would
// refuse the rules, or with [ErrTooManyLinks].
func NewGraph(words *lexicon.Lexicon, r Rules, opts ...Option) (*Graph, error) {
	r, err := ParseRules(string(r.Set), r.Wildcard)
	if err != nil {
		return nil, err
	}
	o := options{maxLinks: DefaultMaxLinks}
	for _, opt := range opts {
		opt(&o)
	}
	limit := min(o.maxLinks, graph.MaxLinks)
	moves := links.Moves{Add: r.allows(Add), Remove: r.allows(Remove), Rearrange: r.allows(Swap), Wild: r.Wildcard}
	built, ok := graph.Build(words.Len(), links.Among(words, moves), limit)
	if !ok {
		return nil, phrase.Error("%v: the limit is %d", ErrTooManyLinks, limit)
	}
	return &Graph{words: words, rules: r, links: built}, nil
}

// Lexicon holds the graph's words.
func (g *Graph) Lexicon() *lexicon.Lexicon { return g.words }

// Rules are the rules that the links follow.
func (g *Graph) Rules() Rules { return g.rules }

// Bytes is the memory that the graph keeps, apart from its lexicon.
func (g *Graph) Bytes() int { return g.links.Bytes() }

// Stats describes the graph.
func (g *Graph) Stats() Stats { return Stats(g.links.Stats()) }

// Neighbors lists, in ascending order, the words that one step from id leads
// to. The slice is the graph's own, and must not be changed.
func (g *Graph) Neighbors(id lexicon.ID) []lexicon.ID { return g.links.Neighbors(id) }

// Component numbers the word's group of linked words, from 0 and ignoring
// direction. No ladder joins two components.
func (g *Graph) Component(id lexicon.ID) int { return g.links.Component(id) }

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
	return g.DistancesWithin(target, g.words.Len(), avoid)
}

// DistancesWithin is like DistancesTo, but looks no further than most steps. A
// word beyond that gets −1.
func (g *Graph) DistancesWithin(target lexicon.ID, most int, avoid func(lexicon.ID) bool) []int32 {
	return g.links.DistancesWithin(target, most, avoid)
}
