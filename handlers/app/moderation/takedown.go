package moderation

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/blocklist"
	"github.com/wordlink/wordlink/handlers/app/internal/naming"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// blockedBy lists the words that an edit blocks, as each spelling of its language has them.
func (m *Moderation) blockedBy(ctx context.Context, language lexicon.Language, verdicts map[string]blocklist.Verdict) (map[lexicon.Language][]string, error) {
	edit := blocklist.Lists{}.Of(language).With(verdicts)
	entries := edit.Entries(blocklist.Blocked)
	if len(entries) == 0 {
		return nil, nil
	}
	blocked := map[lexicon.Language][]string{language: entries}
	for _, entry := range entries {
		blocked[language.Folded()] = append(blocked[language.Folded()], language.Folded().Normalize(entry))
	}
	all, err := m.curate.Dictionaries(ctx)
	if err != nil {
		return nil, err
	}
	// Only an exact dictionary's own words say which marks an entry may lack.
	after := m.catalog.Blocklist(language).With(verdicts)
	for _, d := range all {
		if d.Language != language || d.Version == 0 || language == lexicon.English {
			continue
		}
		edition, err := m.catalog.Edition(ctx, d.Slug, d.Version)
		if err != nil {
			return nil, err
		}
		for id := range lexicon.ID(edition.Words.Len()) {
			if word := edition.Words.Word(id); edit.Blocks(word) && after.Blocks(word) {
				blocked[language] = append(blocked[language], word)
			}
		}
	}
	return blocked, nil
}

// takeDown withdraws the puzzles and replaces the names that show a blocked word.
func (m *Moderation) takeDown(ctx context.Context, q *query.Queries, blocked map[lexicon.Language][]string, now time.Time) (effect ListEffect, err error) {
	var all []string
	for _, language := range slices.Sorted(maps.Keys(blocked)) {
		withdrawn, err := q.WithdrawPuzzlesEndingIn(ctx, now, string(language), blocked[language])
		if err != nil {
			return effect, err
		}
		effect.Withdrawn += withdrawn
		if !language.IsFolded() {
			all = append(all, blocked[language]...)
		}
	}
	if len(all) > 0 {
		effect.Renamed, err = naming.Purge(ctx, q, all, m.madeUpNames())
	}
	return effect, err
}
