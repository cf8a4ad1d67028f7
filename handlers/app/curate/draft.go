package curate

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/internal/audit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/player"
)

// removed is the tier of an edit that takes a word out.
const removed = "removed"

var errStale = fault.New(fault.StaleRevision, "This dictionary has changed since you last looked, so nothing was saved. Check it, then try again.")

// draft is a dictionary's words as they would be published.
type draft struct {
	CuratedDictionary
	*catalog.Candidate
	// published is the latest version, and empty if there is none.
	published *lexicon.Lexicon
	// base is what the edits apply to: an imported list, or else published.
	base *lexicon.Lexicon
}

func (c *Curate) draft(ctx context.Context, slug string) (d draft, err error) {
	var imported []byte
	var edits []query.DraftEditsRow
	recent := c.recent.Load()
	err = c.db.Snapshot(ctx, func(q *query.Queries) error {
		if d.CuratedDictionary, err = findDictionary(ctx, q, slug); err != nil {
			return err
		}
		if recent != nil && recent.Slug == slug && recent.Revision == d.Revision {
			d.Candidate, d.published, d.base = recent.Candidate, recent.published, recent.base
			return nil
		}
		imported, err = q.DraftSnapshot(ctx, slug)
		if err != nil && !db.IsMissing(err) {
			return err
		}
		edits, err = q.DraftEdits(ctx, slug)
		return err
	})
	if err != nil || d.Candidate != nil {
		return d, err
	}
	if d.published, err = c.wordsAt(ctx, d.CuratedDictionary, d.Version); err != nil {
		return d, err
	}
	d.base = d.published
	if imported != nil {
		if d.base, err = dicts.Decode(imported); err != nil {
			return d, err
		}
	}
	words, err := applyEdits(d.base, edits)
	if err != nil {
		return d, err
	}
	d.Candidate = catalog.NewCandidate(words)
	c.recent.Store(new(d))
	return d, nil
}

// wordsAt is a version's words. Version 0 has none.
func (c *Curate) wordsAt(ctx context.Context, d CuratedDictionary, version int) (*lexicon.Lexicon, error) {
	if version == 0 {
		return lexicon.New(d.Language, nil)
	}
	edition, err := c.catalog.Edition(ctx, d.Slug, version)
	return edition.Words, err
}

// applyEdits merges the edits in order, which spares lexicon.New a sort of the whole.
func applyEdits(base *lexicon.Lexicon, edits []query.DraftEditsRow) (*lexicon.Lexicon, error) {
	if len(edits) == 0 {
		return base, nil
	}
	tiers := make(map[string]string, len(edits))
	for _, edit := range edits {
		tiers[edit.Word] = edit.Tier
	}
	entries := make([]lexicon.Entry, 0, base.Len()+len(edits))
	var next lexicon.ID
	for _, word := range slices.Sorted(maps.Keys(tiers)) {
		for ; int(next) < base.Len() && base.Word(next) < word; next++ {
			entries = append(entries, base.Entry(next))
		}
		entry := lexicon.Entry{Word: word}
		if int(next) < base.Len() && base.Word(next) == word {
			entry = base.Entry(next)
			next++
		}
		if tier, err := lexicon.ParseTier(tiers[word]); err == nil {
			entry.Tier = tier
			entries = append(entries, entry)
		}
	}
	for ; int(next) < base.Len(); next++ {
		entries = append(entries, base.Entry(next))
	}
	return lexicon.New(base.Language(), entries)
}

// tierIfIn names a word's tier in a list, or is "" if it is not there.
func tierIfIn(words *lexicon.Lexicon, word string) string {
	if id, ok := words.Find(word); ok {
		return words.Tier(id).String()
	}
	return ""
}

func tierOrRemoved(words *lexicon.Lexicon, word string) string {
	return cmp.Or(tierIfIn(words, word), removed)
}

// change works on a draft, and starts again if somebody else commits first.
// But a caller who names the revision that they saw is refused then.
func (c *Curate) change(ctx context.Context, slug string, seen *int, work func(draft) error) error {
	return retryIfStale(seen, func() error {
		d, err := c.draft(ctx, slug)
		if err != nil {
			return err
		}
		if seen != nil && *seen != d.Revision {
			return errStale
		}
		return work(d)
	})
}

func retryIfStale(seen *int, try func() error) error {
	for {
		err := try()
		if seen != nil || !errors.Is(err, errStale) {
			return err
		}
	}
}

// commit writes what was worked out from d, unless d has changed since. The
// slow work comes before, so that no lock is held for long.
func (c *Curate) commit(ctx context.Context, d CuratedDictionary, write func(*query.Queries) error) error {
	return c.db.Tx(ctx, func(q *query.Queries) error {
		if err := catalog.LockWords(ctx, q, d.Slug); err != nil {
			return err
		}
		current, err := findOrVacant(ctx, q, d.Slug)
		if err != nil {
			return err
		}
		if current.Revision != d.Revision {
			return errStale
		}
		return write(q)
	})
}

// Discard throws a draft away.
func (c *Curate) Discard(ctx context.Context, admin player.Player, slug string, seen *int) error {
	return c.change(ctx, slug, seen, func(d draft) error {
		return c.commit(ctx, d.CuratedDictionary, func(q *query.Queries) error {
			if err := q.ResetDraft(ctx, slug, nil); err != nil {
				return err
			}
			return audit.Record(ctx, q, c.now(), admin, "discard", "Discarded the draft of %s.", slug)
		})
	})
}
