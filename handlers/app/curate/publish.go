package curate

import (
	"context"
	"fmt"
	"time"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/guard"
	"github.com/wordlink/wordlink/handlers/app/internal/audit"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

// DictionaryVersion is one published state of a dictionary.
type DictionaryVersion struct {
	Version     int       `json:"version" example:"2"`
	WordCount   int       `json:"word_count" example:"77000"`
	Tracks      []string  `json:"tracks" example:"[\"classic\",\"mini\"]"`
	Note        string    `json:"note" example:"1 added, 0 removed, 0 re-tiered"`
	PublishedAt time.Time `json:"published_at" example:"2026-03-14T09:30:00Z"`
}

// Publish makes the draft the next version. With nothing in the draft it gives
// the present version, so that a request sent twice publishes once.
func (c *Curate) Publish(ctx context.Context, admin player.Player, slug string, seen *int) (version int, err error) {
	ctx = guard.Seen(ctx, seen)
	err = c.change(ctx, slug, func(d draft) error {
		version = d.Version
		if version > 0 && !d.HasDraft {
			return nil
		}
		release, err := c.release(d.CuratedDictionary, d.Candidate)
		if err != nil {
			return err
		}
		if err := c.spareFromWords(ctx, d, release.Tracks); err != nil {
			return err
		}
		changes := catalog.Compare(d.published, d.Words)
		note := sprintf("%d added, %d removed, %d re-tiered", len(changes.Added), len(changes.Removed), len(changes.Retiered))
		return c.commit(ctx, d.CuratedDictionary, func(q *query.Queries) error {
			if err := endDraft(ctx, q, slug); err != nil {
				return err
			}
			version, err = c.addVersion(ctx, q, admin, slug, release, note)
			return err
		})
	})
	if err != nil {
		return 0, err
	}
	c.recent.Store(nil)
	return version, c.Refresh(ctx, slug)
}

// Rollback publishes an earlier version's words again. The draft is kept.
func (c *Curate) Rollback(ctx context.Context, admin player.Player, slug string, to int, seen *int) (version int, err error) {
	if to < 1 {
		return 0, errNoVersionZero
	}
	ctx = guard.Seen(ctx, seen)
	err = c.change(ctx, slug, func(d draft) error {
		words, err := c.wordsAt(ctx, d.CuratedDictionary, to)
		if err != nil {
			return err
		}
		d.Candidate = catalog.NewCandidate(words)
		release, err := c.release(d.CuratedDictionary, d.Candidate)
		if err != nil {
			return err
		}
		if err := c.spareFromWords(ctx, d, release.Tracks); err != nil {
			return err
		}
		return c.commit(ctx, d.CuratedDictionary, func(q *query.Queries) error {
			version, err = c.addVersion(ctx, q, admin, slug, release, fmt.Sprintf("Version %d restored", to))
			return err
		})
	})
	if err != nil {
		return 0, err
	}
	return version, c.Refresh(ctx, slug)
}

var errNoVersionZero = fault.New(fault.InvalidRequest, "Versions count from 1.")

func (c *Curate) release(d CuratedDictionary, candidate *catalog.Candidate) (catalog.Release, error) {
	if candidate.Words.Len() == 0 {
		return catalog.Release{}, fault.New(fault.InvalidRequest, "The draft has no words, so it cannot be published.")
	}
	return candidate.Release(dicts.Encode(candidate.Words), c.catalog.Blocklist(d.Language), d.Kids)
}

func (c *Curate) addVersion(ctx context.Context, q *query.Queries, admin player.Player, slug string, release catalog.Release, note string, also ...guard.Subject) (int, error) {
	version, err := release.Publish(ctx, q, slug, note, c.now())
	if err != nil {
		return 0, err
	}
	return version, audit.Change(ctx, q, c.now(), admin, append(also, guard.Draft(slug)), "publish", "Published version %d of %s: %s.", version, slug, note)
}

// Versions is a page of a dictionary's versions, the latest first.
func (c *Curate) Versions(ctx context.Context, slug string, page paging.Request) (paging.List[DictionaryVersion], error) {
	if _, err := c.Dictionary(ctx, slug); err != nil {
		return paging.List[DictionaryVersion]{}, err
	}
	rows, err := c.db.DictionaryVersions(ctx, slug)
	if err != nil {
		return paging.List[DictionaryVersion]{}, err
	}
	found, err := paging.Slice(page, rows)
	return paging.Map(found, func(row query.DictionaryVersionsRow) DictionaryVersion { return DictionaryVersion(row) }), err
}

// Compare says what changes from one version to another.
func (c *Curate) Compare(ctx context.Context, slug string, from, to int) (catalog.Changes, error) {
	if from < 1 || to < 1 {
		return catalog.Changes{}, errNoVersionZero
	}
	before, err := c.catalog.Edition(ctx, slug, from)
	if err != nil {
		return catalog.Changes{}, err
	}
	after, err := c.catalog.Edition(ctx, slug, to)
	if err != nil {
		return catalog.Changes{}, err
	}
	return catalog.Compare(before.Words, after.Words), nil
}
