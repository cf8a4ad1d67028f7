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
