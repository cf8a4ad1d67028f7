package catalog

import (
	"context"
	"errors"
	"runtime"
	"time"

	"github.com/maypok86/otter/v2"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// Each bound has room for the largest thing that the limits allow.
const (
	lexiconCacheBytes = 128 << 20
	plainCacheBytes   = 320 << 20
	wildCacheBytes    = 192 << 20
	loadTimeout       = 30 * time.Second
)

// graphs caches lexicons and word graphs. A version never changes, so neither
// goes stale. Each is loaded once, however many ask at a time.
//
// Anyone can ask for a graph for each wild letter. Those have a cache and a pool
// of their own, so that they neither push out nor hold up the plain graphs that
// the daily game needs.
type graphs struct {
	db          *db.DB
	lexicons    *otter.Cache[versionKey, *lexicon.Lexicon]
	plain, wild *graphCache
	// heavy runs batches and builds wildcard graphs, on at most half of the cores.
	heavy *pool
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
	heavy := newPool(min(max(runtime.GOMAXPROCS(0)/2, 1), 4), maxQueued)
	return &graphs{
		db:       database,
		lexicons: newCache[versionKey](lexiconCacheBytes, (*lexicon.Lexicon).Bytes),
		plain:    newGraphCache(plainCacheBytes, newPool(2, maxQueued)),
		wild:     newGraphCache(wildCacheBytes, heavy),
		heavy:    heavy,
	}
}

// newCache makes a cache that evicts as part of each write, and so never runs
// ahead of its bound.
func newCache[K comparable, V any](maxBytes uint64, bytes func(V) int) *otter.Cache[K, V] {
	return otter.Must(&otter.Options[K, V]{
		MaximumWeight: maxBytes,
		Weigher:       func(_ K, value V) uint32 { return uint32(bytes(value)) },
		Executor:      func(task func()) { task() },
	})
}

func (g *graphs) lexicon(ctx context.Context, slug string, version int) (*lexicon.Lexicon, error) {
	key := versionKey{slug, version}
	if words, ok := g.lexicons.GetIfPresent(key); ok {
		return words, nil
	}
	return g.lexicons.Get(ctx, key, otter.LoaderFunc[versionKey, *lexicon.Lexicon](g.loadLexicon))
}

func (g *graphs) loadLexicon(ctx context.Context, key versionKey) (*lexicon.Lexicon, error) {
	// Others may be waiting on this load, so it outlives the request that began it.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), loadTimeout)
	defer cancel()
	snapshot, err := g.db.VersionSnapshot(ctx, key.slug, key.version)
	if err != nil {
		return nil, err
	}
	return dicts.Decode(snapshot)
}

func (g *graphs) graph(ctx context.Context, edition Edition, rules ladder.Rules) (*ladder.Graph, error) {
	cache := g.plain
	if rules.Wildcard != "" {
		cache = g.wild
	}
	return cache.get(ctx, graphKey{versionKey{edition.Slug, edition.Version}, rules}, edition.Words)
}

// graphCache builds graphs in a pool, and keeps them within a bound.
type graphCache struct {
	builds *otter.Cache[graphKey, build]
	pool   *pool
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

func newGraphCache(maxBytes uint64, builders *pool) *graphCache {
	return &graphCache{builds: newCache[graphKey](maxBytes, build.bytes), pool: builders}
}

func (c *graphCache) get(ctx context.Context, key graphKey, words *lexicon.Lexicon) (*ladder.Graph, error) {
	if b, ok := c.builds.GetIfPresent(key); ok {
		return b.graph, b.refusal
	}
	// Others may be waiting on this build, so it outlives the request that began it.
	b, err := c.builds.Get(context.WithoutCancel(ctx), key, otter.LoaderFunc[graphKey, build](
		func(ctx context.Context, key graphKey) (build, error) { return c.build(ctx, words, key.rules) }))
	if err != nil {
		return nil, err
	}
	return b.graph, b.refusal
}

func (c *graphCache) build(ctx context.Context, words *lexicon.Lexicon, rules ladder.Rules) (b build, err error) {
	err = c.pool.do(ctx, func() (err error) {
		b.graph, err = ladder.NewGraph(words, rules)
		return err
	})
	if errors.Is(err, ladder.ErrTooManyLinks) {
		return build{refusal: fault.From(fault.TooLarge, err)}, nil
	}
	return b, err
}
