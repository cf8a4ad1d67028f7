package catalog

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/blocklist"
	"github.com/wordlink/wordlink/handlers/app/guard"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

func (c *Catalog) shipBuiltins(ctx context.Context, now time.Time) error {
	for position, list := range dicts.Builtins() {
		// A later start finds that it has nothing to do without taking a lock.
		seen, err := c.db.ListWasShipped(ctx, list.Slug, digestOf(list))
		if err == nil && !seen {
			err = c.db.Tx(ctx, func(q *query.Queries) error { return ship(ctx, q, list, position, now) })
		}
		if err != nil {
			return fmt.Errorf("%s: %w", list.Slug, err)
		}
	}
	return nil
}

func digestOf(list dicts.Builtin) []byte {
	digest := sha256.Sum256(list.Snapshot)
	return digest[:]
}

// ship publishes a built-in list, unless the database has had it before. So an
// older server that restarts during an upgrade does not bring its lists back.
func ship(ctx context.Context, q *query.Queries, list dicts.Builtin, position int, now time.Time) error {
	if err := LockWords(ctx, q, list.Slug); err != nil {
		return err
	}
	seen, err := q.ListWasShipped(ctx, list.Slug, digestOf(list))
	if err != nil || seen {
		return err
	}
	taken, err := takenByAdmin(ctx, q, list.Slug)
	if err != nil || taken {
		return err
	}
	err = q.EnsureDictionary(ctx, query.EnsureDictionaryParams{
		Slug: list.Slug, Name: list.Name, Language: string(list.Language), Kids: list.Kids, Position: position, CreatedAt: now,
	})
	if err != nil {
		return err
	}
	blocklists, err := blocklist.Load(ctx, q)
	if err != nil {
		return err
	}
	listed := blocklists.Of(list.Language)
	words, snapshot, err := withAdminsEdits(ctx, q, list, listed)
	if err != nil {
		return err
	}
	release, err := releaseOf(list, words, snapshot, listed)
	if err != nil {
		return err
	}
	version, err := release.Publish(ctx, q, list.Slug, "Built-in list", now)
	if err != nil {
		return err
	}
	err = q.AddShippedList(ctx, query.AddShippedListParams{
		Dictionary: list.Slug, Digest: digestOf(list), Snapshot: list.Snapshot, Version: version,
	})
	if err != nil {
		return err
	}
	return guard.Claim(ctx, q, 0, guard.Draft(list.Slug))
}

func releaseOf(list dicts.Builtin, words *lexicon.Lexicon, snapshot []byte, listed blocklist.List) (Release, error) {
	if !list.EveryTrack || !bytes.Equal(snapshot, list.Snapshot) {
		return NewCandidate(words).Release(snapshot, listed, list.Kids)
	}
	release := Release{Snapshot: snapshot, WordCount: words.Len(), Narrow: list.Narrow}
	for _, track := range puzzle.Tracks() {
		release.Tracks = append(release.Tracks, track.Name)
	}
	return release, nil
}

// takenByAdmin reports whether an admin's own dictionary had a slug first.
func takenByAdmin(ctx context.Context, q *query.Queries, slug string) (bool, error) {
	_, err := q.LockDictionary(ctx, slug)
	if db.IsMissing(err) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	lists, err := q.ShippedLists(ctx, slug)
	return len(lists) == 0, err
}

// withAdminsEdits carries over to a new list whatever the admins have changed
// in the earlier ones.
func withAdminsEdits(ctx context.Context, q *query.Queries, list dicts.Builtin, listed blocklist.List) (*lexicon.Lexicon, []byte, error) {
	next, err := dicts.Decode(list.Snapshot)
	if err != nil {
		return nil, nil, err
	}
	d, err := q.LockDictionary(ctx, list.Slug)
	if err != nil {
		return nil, nil, err
	}
	if d.Version == 0 {
		return withoutBlocked(next, list.Snapshot, listed)
	}
	published, err := decoded(q.VersionSnapshot(ctx, d.Slug, d.Version))
	if err != nil {
		return nil, nil, err
	}
	edited, err := editedWords(ctx, q, d)
	if err != nil {
		return nil, nil, err
	}
	merged, err := merge(published, next, edited, listed)
	if err != nil {
		return nil, nil, err
	}
	return merged, dicts.Encode(merged), nil
}

// withoutBlocked leaves out what the admins blocked before their site had a dictionary.
func withoutBlocked(words *lexicon.Lexicon, snapshot []byte, listed blocklist.List) (*lexicon.Lexicon, []byte, error) {
	hasBlocked := slices.ContainsFunc(listed.Entries(blocklist.Blocked), func(entry string) bool {
		_, ok := words.Find(words.Language().Normalize(entry))
		return ok
	})
	if !hasBlocked {
		return words, snapshot, nil
	}
	rest, err := merge(words, words, nil, listed)
	if err != nil {
		return nil, nil, err
	}
	return rest, dicts.Encode(rest), nil
}

// editedWords finds the words that admins have added, removed or re-tiered.
// It looks at the time of every list, because an edit that one release agrees
// with must still outlast the next.
func editedWords(ctx context.Context, q *query.Queries, d query.Dictionary) (map[string]bool, error) {
	lists, err := q.ShippedLists(ctx, d.Slug)
	if err != nil {
		return nil, err
	}
	edited, last := map[string]bool{}, d.Version
	for _, list := range lists {
		shipped, err := dicts.Decode(list.Snapshot)
		if err != nil {
			return nil, err
		}
		curated, err := decoded(q.VersionSnapshot(ctx, d.Slug, last))
		if err != nil {
			return nil, err
		}
		changes := Compare(shipped, curated)
		for _, word := range slices.Concat(changes.Added, changes.Removed, changes.Retiered) {
			edited[word] = true
		}
		last = list.Version - 1
	}
	return edited, nil
}

func decoded(snapshot []byte, err error) (*lexicon.Lexicon, error) {
	if err != nil {
		return nil, err
	}
	return dicts.Decode(snapshot)
}

// merge takes the edited words from published, and the rest from next unless
// they are blocked.
func merge(published, next *lexicon.Lexicon, edited map[string]bool, listed blocklist.List) (*lexicon.Lexicon, error) {
	var entries []lexicon.Entry
	for word := range edited {
		if id, ok := published.Find(word); ok {
			entries = append(entries, published.Entry(id))
		}
	}
	for id := range lexicon.ID(next.Len()) {
		if word := next.Word(id); !edited[word] && !listed.Blocks(word) {
			entries = append(entries, next.Entry(id))
		}
	}
	return lexicon.New(published.Language(), entries)
}
