package catalog

import (
	"context"
	"crypto/sha256"
	"fmt"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func (c *Catalog) shipBuiltins(ctx context.Context, now time.Time) error {
	for position, list := range dicts.Builtins() {
		err := c.db.Tx(ctx, func(q *query.Queries) error { return ship(ctx, q, list, position, now) })
		if err != nil {
			return fmt.Errorf("%s: %w", list.Slug, err)
		}
	}
	return nil
}

// ship publishes a built-in list, unless the database has had it before. So an
// older server that restarts during an upgrade does not bring its lists back.
func ship(ctx context.Context, q *query.Queries, list dicts.Builtin, position int, now time.Time) error {
	if err := q.Lock(ctx, "ship "+list.Slug); err != nil {
		return err
	}
	digest := sha256.Sum256(list.Snapshot)
	if seen, err := q.ListWasShipped(ctx, list.Slug, digest[:]); err != nil || seen {
		return err
	}
	err := q.EnsureDictionary(ctx, query.EnsureDictionaryParams{
		Slug: list.Slug, Name: list.Name, Language: string(list.Language), Kids: list.Kids, Position: position, CreatedAt: now,
	})
	if err != nil {
		return err
	}
	words, snapshot, err := withAdminsEdits(ctx, q, list)
	if err != nil {
		return err
	}
	release, err := NewRelease(words, snapshot, builtinScreen(list.Language), list.Kids)
	if err != nil {
		return err
	}
	version, err := release.Publish(ctx, q, list.Slug, "Built-in list", now)
	if err != nil {
		return err
	}
	return q.AddShippedList(ctx, query.AddShippedListParams{
		Dictionary: list.Slug, Digest: digest[:], Snapshot: list.Snapshot, Version: version,
	})
}

// withAdminsEdits carries over to a new list whatever the admins have changed
// since the last one.
func withAdminsEdits(ctx context.Context, q *query.Queries, list dicts.Builtin) (*lexicon.Lexicon, []byte, error) {
	next, err := dicts.Decode(list.Snapshot)
	if err != nil {
		return nil, nil, err
	}
	d, err := q.LockDictionary(ctx, list.Slug)
	if err != nil || d.Version == 0 {
		return next, list.Snapshot, err
	}
	published, err := decoded(q.VersionSnapshot(ctx, d.Slug, d.Version))
	if err != nil {
		return nil, nil, err
	}
	last, err := decoded(q.LastShippedList(ctx, d.Slug))
	if db.IsMissing(err) {
		// An admin's own dictionary had this slug first, and stays as it is.
		last, err = next, nil
	}
	if err != nil {
		return nil, nil, err
	}
	merged, err := merge(last, published, next)
	if err != nil {
		return nil, nil, err
	}
	return merged, dicts.Encode(merged), nil
}

func decoded(snapshot []byte, err error) (*lexicon.Lexicon, error) {
	if err != nil {
		return nil, err
	}
	return dicts.Decode(snapshot)
}

// merge takes each word from published where the admins have added, removed or
// re-tiered it since last, and from next otherwise.
func merge(last, published, next *lexicon.Lexicon) (*lexicon.Lexicon, error) {
	edited := func(word string) bool {
		before, was := last.Find(word)
		after, is := published.Find(word)
		return was != is || is && last.Tier(before) != published.Tier(after)
	}
	var entries []lexicon.Entry
	for _, source := range []*lexicon.Lexicon{published, next} {
		for id := range lexicon.ID(source.Len()) {
			if edited(source.Word(id)) == (source == published) {
				entries = append(entries, source.Entry(id))
			}
		}
	}
	return lexicon.New(published.Language(), entries)
}
