package curate

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/catalog"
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
		if imported, err = q.DraftSnapshot(ctx, slug); err != nil && !db.IsMissing(err) {
			return err
		}
		edits, err = q.DraftEdits(ctx, slug)
		return err
	})
	if err != nil || d.Candidate != nil {
		return d, err
	}
	if err := c.assemble(ctx, &d, imported, edits); err != nil {
		return d, err
	}
	c.recent.Store(new(d))
	return d, nil
}

func (c *Curate) assemble(ctx context.Context, d *draft, imported []byte, edits []query.DraftEditsRow) (err error) {
	if d.published, err = c.wordsAt(ctx, d.CuratedDictionary, d.Version); err != nil {
		return err
	}
	if d.base = d.published; imported != nil {
		if d.base, err = dicts.Decode(imported); err != nil {
			return err
		}
	}
	words, err := edited(d.base, edits)
	d.Candidate = catalog.NewCandidate(words)
	return err
}

// wordsAt is a version's words. Version 0 has none.
func (c *Curate) wordsAt(ctx context.Context, d CuratedDictionary, version int) (*lexicon.Lexicon, error) {
	if version == 0 {
		return lexicon.New(d.Language, nil)
	}
	edition, err := c.catalog.Edition(ctx, d.Slug, version)
	return edition.Words, err
}

// edited applies edits to a list. It merges them in order, which spares
// lexicon.New a sort of the whole.
func edited(base *lexicon.Lexicon, edits []query.DraftEditsRow) (*lexicon.Lexicon, error) {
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

// tierIn names a word's tier in a list, which is removed if it is not there.
func tierIn(words *lexicon.Lexicon, word string) string {
	if id, ok := words.Find(word); ok {
		return words.Tier(id).String()
	}
	return removed
}

// change works on a draft, and starts again if somebody else commits first.
// But a caller who names the revision that they saw is refused then.
func (c *Curate) change(ctx context.Context, slug string, seen *int, work func(draft) error) error {
	return untilFresh(seen, func() error {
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

func untilFresh(seen *int, try func() error) error {
	for {
		if err := try(); seen != nil || !errors.Is(err, errStale) {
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
		// A dictionary that is yet to be made has revision 0.
		current, err := findDictionary(ctx, q, d.Slug)
		if err != nil && fault.CodeOf(err) != fault.NotFound {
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
			return c.record(ctx, q, admin, "discard", "Discarded the draft of %s.", slug)
		})
	})
}
