package catalog

import (
	"context"
	"errors"
	"time"

	"github.com/maypok86/otter/v2"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

const (
	lexiconCacheBytes = 256 << 20
	graphCacheBytes   = 256 << 20
	loadTimeout       = 30 * time.Second
)

// graphs caches lexicons and word graphs. A version never changes, so neither
// goes stale. Each is loaded once, however many ask at a time.
type graphs struct {
	db       *db.DB
	lexicons *otter.Cache[versionKey, *lexicon.Lexicon]
	built    *otter.Cache[graphKey, *ladder.Graph]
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
	return &graphs{
		db: database,
		lexicons: otter.Must(&otter.Options[versionKey, *lexicon.Lexicon]{
			MaximumWeight: lexiconCacheBytes,
			Weigher:       func(_ versionKey, words *lexicon.Lexicon) uint32 { return uint32(words.Bytes()) },
		}),
		built: otter.Must(&otter.Options[graphKey, *ladder.Graph]{
			MaximumWeight: graphCacheBytes,
			Weigher:       func(_ graphKey, graph *ladder.Graph) uint32 { return uint32(graph.Bytes()) },
		}),
	}
}

func (g *graphs) lexicon(ctx context.Context, slug string, version int) (*lexicon.Lexicon, error) {
	return g.lexicons.Get(ctx, versionKey{slug, version}, otter.LoaderFunc[versionKey, *lexicon.Lexicon](g.loadLexicon))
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
	key := graphKey{versionKey{edition.Slug, edition.Version}, rules}
	graph, err := g.built.Get(ctx, key, otter.LoaderFunc[graphKey, *ladder.Graph](
		func(context.Context, graphKey) (*ladder.Graph, error) { return ladder.NewGraph(edition.Words, rules) }))
	if errors.Is(err, ladder.ErrTooManyLinks) {
		return nil, fault.From(fault.TooLarge, err)
	}
	return graph, err
}
