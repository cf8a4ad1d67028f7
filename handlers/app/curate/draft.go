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
	"github.com/wordlink/wordlink/handlers/app/guard"
	"github.com/wordlink/wordlink/handlers/app/internal/audit"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/player"
)

// removed is the tier of an edit that takes a word out.
const removed = "removed"

// errOutdated says that somebody else committed while a change was worked out.
var errOutdated = errors.New("the draft has changed")

// draft is a dictionary's words as they would be published.
type draft struct {
	CuratedDictionary
	*catalog.Candidate
	// published is the latest version, and empty if there is none.
	published *lexicon.Lexicon
	// base is what the edits apply to: an imported list, or else published.
	base *lexicon.Lexicon
	// replaces says that base is a list of its own, not a change to published.
	replaces bool
}

func (c *Curate) draft(ctx context.Context, slug string) (d draft, err error) {
	var imported query.DraftSnapshotRow
	var edits []query.DraftEditsRow
	recent := c.recent.Load()
	err = c.db.Snapshot(ctx, func(q *query.Queries) error {
		if d.CuratedDictionary, err = findDictionary(ctx, q, slug); err != nil {
			return err
		}
		if recent != nil && recent.Slug == slug && recent.sameAs(d.CuratedDictionary) {
			d.Candidate, d.published, d.base, d.replaces = recent.Candidate, recent.published, recent.base, recent.replaces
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
	d.replaces = imported.Snapshot != nil && imported.Amends == 0
	if d.base, err = c.baseOf(ctx, d, imported); err != nil {
		return d, err
	}
	words, err := applyEdits(d.base, edits)
	if err != nil {
		return d, err
	}
	d.Candidate = catalog.NewCandidate(words)
	c.recent.Store(new(d))
	return d, nil
}

// baseOf carries what an import changed in one version over to the latest, so
// that publishing it undoes neither a restore nor a new built-in list.
func (c *Curate) baseOf(ctx context.Context, d draft, imported query.DraftSnapshotRow) (*lexicon.Lexicon, error) {
	if imported.Snapshot == nil {
		return d.published, nil
	}
	words, err := dicts.Decode(imported.Snapshot)
	if err != nil || d.replaces || imported.Amends == d.Version {
		return words, err
	}
	amended, err := c.wordsAt(ctx, d.CuratedDictionary, imported.Amends)
	if err != nil {
		return nil, err
	}
	changes := catalog.Compare(amended, words)
	gone := func(word string) bool { return tierIfIn(d.published, word) == "" }
	changed := slices.Concat(changes.Added, changes.Removed, slices.DeleteFunc(changes.Retiered, gone))
	return applyEdits(d.published, db.Map(changed, func(word string) query.DraftEditsRow {
		return query.DraftEditsRow{Word: word, Tier: tierOrRemoved(words, word)}
	}))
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

// change works on a draft as a whole, which must be as the admin saw it.
func (c *Curate) change(ctx context.Context, slug string, work func(draft) error) error {
	return c.withDraft(ctx, slug, func(d draft) error {
		if err := guard.Check(ctx, c.db.Queries, guard.Draft(slug)); err != nil {
			return err
		}
		return work(d)
	})
}

// withDraft starts work again if somebody else commits first.
func (c *Curate) withDraft(ctx context.Context, slug string, work func(draft) error) error {
	return retryIfOutdated(func() error {
		d, err := c.draft(ctx, slug)
		if err != nil {
			return err
		}
		return work(d)
	})
}

func retryIfOutdated(try func() error) error {
	for {
		if err := try(); !errors.Is(err, errOutdated) {
			return err
		}
	}
}

func (d CuratedDictionary) sameAs(other CuratedDictionary) bool {
	return d.Revision == other.Revision && d.Version == other.Version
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
		if !current.sameAs(d) {
			return errOutdated
		}
		return write(q)
	})
}

// Discard throws a draft away, and returns to the queue the requests that it granted.
func (c *Curate) Discard(ctx context.Context, admin player.Player, slug string, seen *int) error {
	ctx = guard.Seen(ctx, seen)
	return c.change(ctx, slug, func(d draft) error {
		return c.commit(ctx, d.CuratedDictionary, func(q *query.Queries) error {
			if err := reopenRequests(ctx, q, slug, d.published); err != nil {
				return err
			}
			if err := endDraft(ctx, q, slug); err != nil {
				return err
			}
			return audit.Change(ctx, q, c.now(), admin, guard.Subjects{guard.Draft(slug)}, "discard", "Discarded the draft of %s.", slug)
		})
	})
}

// endDraft empties a draft, and forgets the requests that waited on it.
func endDraft(ctx context.Context, q *query.Queries, slug string) error {
	if err := q.DropGrantedRequests(ctx, slug); err != nil {
		return err
	}
	return q.ResetDraft(ctx, slug, nil, 0)
}

// reopenRequests returns to the queue the granted requests that the words do not honour.
func reopenRequests(ctx context.Context, q *query.Queries, slug string, words *lexicon.Lexicon) error {
	granted, err := q.GrantedRequests(ctx, slug)
	if err != nil {
		return err
	}
	for _, request := range granted {
		_, has := words.Find(request.Word)
		if wanted := request.Kind == "appeal"; has == wanted {
			continue
		}
		if err := q.ReopenRequests(ctx, slug, request.Word, request.Kind); err != nil {
			return err
		}
	}
	return nil
}
