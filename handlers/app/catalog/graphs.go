package catalog

import (
	"context"
	"errors"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/cache"
	"github.com/wordlink/wordlink/handlers/app/cost"
	"github.com/wordlink/wordlink/handlers/app/workers"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// Each bound has room for a graph at the limit on links, over a natural list.
// Anything larger than its bound is served but not kept.
const (
	lexiconCacheBytes = 128 << 20
	plainCacheBytes   = 320 << 20
	wildCacheBytes    = 192 << 20
	loadTimeout       = 30 * time.Second
	maxQueued         = 128
	// maxQueuedBrief lets a whole school ask at once.
	maxQueuedBrief = 2000
)

var errBusy = fault.Later(fault.Unavailable, 2*time.Second, "The solver has too much to do just now. Try again in a moment.")

// graphs caches lexicons and word graphs. A version never changes, so neither
// goes stale. Each is loaded once, however many ask at a time.
//
// Anyone can ask for a graph for each wild letter. Those have a cache and a pool
// of their own, so that they neither push out nor hold up the plain graphs that
// the daily game needs.
type graphs struct {
	db          *db.DB
	lexicons    cache.Cache[versionKey, *lexicon.Lexicon]
	plain, wild *graphCache
	// heavy runs batches and builds wildcard graphs, on at most half of the cores.
	heavy *workers.Pool
	// brief runs the jobs that players wait for, which must not queue behind those.
	brief *workers.Pool
}

type versionKey struct {
	slug    string
	version int
}

type graphKey struct {
	versionKey
	rules ladder.Rules
}

func newGraphs(database *db.DB) *graphs {
	heavy := workers.New(workers.HalfTheCores(4), maxQueued, errBusy)
	return &graphs{
		db:       database,
		lexicons: cache.Weighed[versionKey](lexiconCacheBytes, (*lexicon.Lexicon).Bytes),
		plain:    newGraphCache(plainCacheBytes, workers.New(2, maxQueued, errBusy)),
		wild:     newGraphCache(wildCacheBytes, heavy),
		heavy:    heavy,
		brief:    workers.New(workers.HalfTheCores(8), maxQueuedBrief, errBusy),
	}
}

// Heavy runs a job in the pool that batches and wildcard graphs share, at
// its caller's cost. The job must not ask for a graph, which may need that pool.
func (c *Catalog) Heavy(ctx context.Context, job func() error) error {
	return c.graphs.heavy.Do(ctx, func(context.Context) error { return job() })
}

// Brief is Heavy for a job of some milliseconds, such as drawing a pair or a map.
func (c *Catalog) Brief(ctx context.Context, job func() error) error {
	return c.graphs.brief.Do(ctx, func(context.Context) error { return job() })
}

func (g *graphs) lexicon(ctx context.Context, slug string, version int) (*lexicon.Lexicon, error) {
	return g.lexicons.Load(ctx, versionKey{slug, version}, func(ctx context.Context) (*lexicon.Lexicon, error) {
		ctx, cancel := context.WithTimeout(ctx, loadTimeout)
		defer cancel()
		return decoded(g.db.VersionSnapshot(ctx, slug, version))
	})
}

func (g *graphs) graph(ctx context.Context, edition Edition, rules ladder.Rules) (*ladder.Graph, error) {
	key := graphKey{versionKey{edition.Slug, edition.Version}, rules}
	if rules.Wildcard != "" {
		return g.wild.get(ctx, key, edition.Words)
	}
	// Everybody's games wait on a plain graph, whoever happens to ask first.
	return g.plain.get(cost.Waived(ctx), key, edition.Words)
}

// graphCache builds graphs in a pool, and keeps them within a bound.
type graphCache struct {
	builds cache.Cache[graphKey, build]
	pool   *workers.Pool
}

// build is a graph, or the refusal of one with too many links. That is kept
// too, since it would take as long to reach again.
type build struct {
	graph   *ladder.Graph
	refusal error
}

// bytes includes the lexicon, which a graph keeps alive after the cache of
// lexicons has let it go.
func (b build) bytes() int {
	const overhead = 1 << 10
	if b.graph == nil {
		return overhead
	}
	return overhead + b.graph.Bytes() + b.graph.Lexicon().Bytes()
}

func newGraphCache(maxBytes uint64, builders *workers.Pool) *graphCache {
	return &graphCache{builds: cache.Weighed[graphKey](maxBytes, build.bytes), pool: builders}
}

func (c *graphCache) get(ctx context.Context, key graphKey, words *lexicon.Lexicon) (*ladder.Graph, error) {
	b, err := c.builds.Load(ctx, key, func(ctx context.Context) (build, error) { return c.build(ctx, words, key.rules) })
	if err != nil {
		return nil, err
	}
	return b.graph, b.refusal
}

func (c *graphCache) build(ctx context.Context, words *lexicon.Lexicon, rules ladder.Rules) (b build, err error) {
	err = c.pool.Do(ctx, func(context.Context) (err error) {
		b.graph, err = NewGraph(words, rules)
		return err
	})
	if fault.CodeOf(err) == fault.TooLarge {
		return build{refusal: err}, nil
	}
	return b, err
}

// NewGraph is [ladder.NewGraph], with too many links as a refusal that a caller can be shown.
func NewGraph(words *lexicon.Lexicon, rules ladder.Rules, options ...ladder.Option) (*ladder.Graph, error) {
	graph, err := ladder.NewGraph(words, rules, options...)
	if errors.Is(err, ladder.ErrTooManyLinks) {
		err = fault.From(fault.TooLarge, err)
	}
	return graph, err
}

// ComponentSizes counts the words in each of a graph's components.
func ComponentSizes(graph *ladder.Graph) []int {
	sizes := make([]int, graph.Stats().Components)
	for id := range lexicon.ID(graph.Lexicon().Len()) {
		sizes[graph.Component(id)]++
	}
	return sizes
}
