// Package catalog owns the published dictionaries: their versions, their word
// graphs, and solving.
package catalog

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/blocklist"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// Dictionary is a published dictionary at one version.
type Dictionary struct {
	Slug      string           `json:"slug" example:"en-us"`
	Name      string           `json:"name" example:"American English"`
	Language  lexicon.Language `json:"language" example:"en"`
	Spelling  Spelling         `json:"spelling" enum:"exact,folded" example:"exact" doc:"A folded dictionary ignores the marks that its language's word games ignore."`
	Version   int              `json:"version" example:"1"`
	WordCount int              `json:"word_count" example:"77000"`
	Tracks    []string         `json:"tracks" example:"[\"classic\",\"mini\",\"five\",\"link\"]" doc:"The tracks that get a daily puzzle."`
	Clued     bool             `json:"clued,omitempty" example:"true" doc:"It also gets a daily puzzle on the clued track."`
	// Narrow are the tracks among them whose days repeat one another's ladders.
	Narrow []string `json:"-"`
	// Kids gives the dictionary easier daily puzzles.
	Kids bool `json:"-"`
	// Retired takes it out of the list. Its puzzles can still be played.
	Retired bool `json:"-"`
	// clues are the admins', by word. The map is shared, and must not be written to.
	clues map[string]string
}

// DailyTracks are the dictionary's tracks, with the clued one if it has that.
func (d Dictionary) DailyTracks() []string {
	if !d.Clued {
		return d.Tracks
	}
	return append(slices.Clip(d.Tracks), puzzle.CluedTrack().Name)
}

// NoDailyOn refuses a track that is not among [Dictionary.DailyTracks].
func (d Dictionary) NoDailyOn(track string) error {
	return fault.New(fault.TrackUnavailable, "%s has no daily puzzle on the %s track.", d.Name, track)
}

// Catalog is this server's view of the dictionaries in the database.
type Catalog struct {
	db     *db.DB
	index  atomic.Pointer[index]
	graphs *graphs
}

// index is all that can change about the catalog, as of one revision.
type index struct {
	revision     int64
	site         Site
	dictionaries []Dictionary
	blocklists   blocklist.Lists
}

// New loads any built-in list that the database has not seen, then reads the
// catalog.
func New(ctx context.Context, database *db.DB, now func() time.Time) (*Catalog, error) {
	c := &Catalog{db: database, graphs: newGraphs(database)}
	c.index.Store(&index{})
	if err := c.shipBuiltins(ctx, now()); err != nil {
		return nil, err
	}
	return c, c.Refresh(ctx)
}

// Revision rises whenever a dictionary, a clue, a blocklist or a setting changes, or a
// puzzle is withdrawn. A cache of such things puts it in its keys.
func (c *Catalog) Revision() int64 { return c.index.Load().revision }

// Blocklists are the lists as they stand now, whatever a dictionary's version.
func (c *Catalog) Blocklists() blocklist.Lists { return c.index.Load().blocklists }

// Blocklist is one language's list.
func (c *Catalog) Blocklist(language lexicon.Language) blocklist.List {
	return c.Blocklists().Of(language)
}

// Refresh catches up with the database. It is cheap when nothing has changed.
func (c *Catalog) Refresh(ctx context.Context) error {
	revision, err := c.db.CatalogRevision(ctx)
	if err != nil || revision == c.Revision() {
		return err
	}
	known := c.index.Load()
	var next *index
	err = c.db.Snapshot(ctx, func(q *query.Queries) (err error) {
		next, err = readIndex(ctx, q)
		return err
	})
	if err != nil {
		return err
	}
	if !c.index.CompareAndSwap(known, next) {
		// Another refresh finished meanwhile, and may have read an older state.
		return c.Refresh(ctx)
	}
	return nil
}

func readIndex(ctx context.Context, q *query.Queries) (*index, error) {
	revision, err := q.CatalogRevision(ctx)
	if err != nil {
		return nil, err
	}
	rows, err := q.PublishedDictionaries(ctx)
	if err != nil {
		return nil, err
	}
	blocklists, err := blocklist.Load(ctx, q)
	if err != nil {
		return nil, err
	}
	clues, err := readClues(ctx, q)
	if err != nil {
		return nil, err
	}
	site, err := ReadSite(ctx, q)
	if err != nil {
		return nil, err
	}
	next := &index{revision: revision, site: site, blocklists: blocklists}
	for _, row := range rows {
		d := row.Dictionary
		if d.Retired || !d.Dailies {
			row.Tracks = []string{}
		}
		next.dictionaries = append(next.dictionaries, Dictionary{
			Slug: d.Slug, Name: d.Name, Language: lexicon.Language(d.Language), Spelling: SpellingOf(lexicon.Language(d.Language)), Version: d.Version,
			WordCount: row.WordCount, Tracks: row.Tracks, Narrow: row.NarrowTracks, Kids: d.Kids, Retired: d.Retired, clues: clues[d.Slug],
			Clued: len(row.Tracks) > 0 && dicts.IsEnglish(d.Slug),
		})
	}
	return next, nil
}

// Dictionaries lists those on offer, in the chooser's order.
func (c *Catalog) Dictionaries() []Dictionary {
	all := append([]Dictionary{}, c.index.Load().dictionaries...)
	return slices.DeleteFunc(all, func(d Dictionary) bool { return d.Retired })
}

// Dictionary finds a dictionary, even a retired one, at its latest version.
func (c *Catalog) Dictionary(ctx context.Context, slug string) (Dictionary, error) {
	return c.atLeast(ctx, cmp.Or(slug, c.Site().Dictionary), 0)
}

// atLeast finds a dictionary that has reached a version. Before it gives up it
// asks the database, since another server may just have published it.
func (c *Catalog) atLeast(ctx context.Context, slug string, version int) (Dictionary, error) {
	if d, ok := c.find(slug); ok && d.Version >= version {
		return d, nil
	}
	if err := c.Refresh(ctx); err != nil {
		return Dictionary{}, err
	}
	d, ok := c.find(slug)
	if !ok {
		return d, fault.New(fault.NotFound, "There is no dictionary called %.64q.", slug)
	}
	if d.Version < version {
		return d, fault.New(fault.NotFound, "%s has no version %d. Its latest is %d.", d.Name, version, d.Version)
	}
	return d, nil
}

func (c *Catalog) find(slug string) (Dictionary, bool) {
	for _, d := range c.index.Load().dictionaries {
		if d.Slug == slug {
			return d, true
		}
	}
	return Dictionary{}, false
}
