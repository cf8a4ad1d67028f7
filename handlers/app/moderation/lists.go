package moderation

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/blocklist"
	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/app/guard"
	"github.com/wordlink/wordlink/handlers/app/internal/audit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/player"
)

// Lists are a language's two lists, each sorted.
type Lists struct {
	Language  lexicon.Language `json:"language" example:"en"`
	Blocked   []string         `json:"blocked" example:"[\"zounds\"]"`
	Sensitive []string         `json:"sensitive" example:"[\"gore\"]"`
}

// ListEdit moves words onto one of a language's lists, or off both.
type ListEdit struct {
	Blocked   []string `json:"blocked,omitempty" example:"[\"zounds\"]" doc:"Never shown, and skipped by imports."`
	Sensitive []string `json:"sensitive,omitempty" example:"[\"gore\"]" doc:"Never offered, but players may use them."`
	Allowed   []string `json:"allowed,omitempty" example:"[\"tart\"]" doc:"Taken off both lists."`
}

// ListEffect is what an edit of the lists did.
type ListEffect struct {
	Changed   int   `json:"changed" example:"1" doc:"The words that were not already listed so."`
	Withdrawn int64 `json:"withdrawn" example:"1" doc:"The puzzles that began or ended with a blocked word."`
	Renamed   int   `json:"renamed" example:"0" doc:"The players whose names held one."`
}

// Lists reads a language's lists.
func (m *Moderation) Lists(ctx context.Context, tag string) (Lists, error) {
	language, err := curate.ParseLanguage(tag)
	if err != nil {
		return Lists{}, err
	}
	err = m.catalog.Refresh(ctx)
	listed := m.catalog.Blocklist(language)
	return Lists{Language: language, Blocked: listed.Entries(blocklist.Blocked), Sensitive: listed.Entries(blocklist.Sensitive)}, err
}

// EditLists changes a language's lists, with effect at once on every version.
// Unopened puzzles that lean on a listed word are replaced. A blocked word also
// takes down the opened puzzles and the names that show it.
func (m *Moderation) EditLists(ctx context.Context, admin player.Player, tag string, edit ListEdit) (effect ListEffect, err error) {
	language, err := curate.ParseLanguage(tag)
	if err != nil {
		return effect, err
	}
	verdicts, err := edit.read(language)
	if err != nil || len(verdicts) == 0 {
		return effect, err
	}
	return m.list(ctx, admin, language, verdicts, func(*query.Queries) error { return nil })
}

// list stores the verdicts in one transaction with the rest of an action, which has the subjects.
func (m *Moderation) list(ctx context.Context, admin player.Player, language lexicon.Language, verdicts map[string]blocklist.Verdict,
	rest func(*query.Queries) error, subjects ...guard.Subject,
) (effect ListEffect, err error) {
	if err := m.catalog.Refresh(ctx); err != nil {
		return effect, err
	}
	before, changed := m.catalog.Blocklist(language), 0
	for word, verdict := range verdicts {
		subjects = append(subjects, guard.Listing(language, word))
		if cmp.Or(before.Verdict(word), blocklist.Allowed) != verdict {
			changed++
		}
	}
	if err := guard.Check(ctx, m.db.Queries, subjects...); err != nil {
		return effect, err
	}
	if err := m.curate.SpareFromLists(ctx, language, verdicts); err != nil {
		return effect, err
	}
	blocked, err := m.blockedBy(ctx, language, verdicts)
	if err != nil {
		return effect, err
	}
	err = m.db.Tx(ctx, func(q *query.Queries) error {
		if err := storeVerdicts(ctx, q, language, verdicts); err != nil {
			return err
		}
		if effect, err = m.takeDown(ctx, q, blocked, m.now()); err != nil {
			return err
		}
		effect.Changed = changed
		if err := rest(q); err != nil {
			return err
		}
		return audit.Change(ctx, q, m.now(), admin, subjects, "screen", "Changed the lists for %s: %s. Puzzles withdrawn: %d. Names replaced: %d.",
			language, audit.Words(verdicts), effect.Withdrawn, effect.Renamed)
	})
	if err != nil {
		return effect, err
	}
	return effect, m.refreshLanguage(ctx, language)
}

func (m *Moderation) refreshLanguage(ctx context.Context, language lexicon.Language) error {
	all, err := m.curate.Dictionaries(context.WithoutCancel(ctx))
	if err != nil {
		return err
	}
	var slugs []string
	for _, d := range all {
		if d.Language.Exact() == language {
			slugs = append(slugs, d.Slug)
		}
	}
	return m.curate.Refresh(ctx, slugs...)
}

func (e ListEdit) read(language lexicon.Language) (map[string]blocklist.Verdict, error) {
	verdicts := map[string]blocklist.Verdict{}
	for verdict, list := range map[blocklist.Verdict][]string{blocklist.Blocked: e.Blocked, blocklist.Sensitive: e.Sensitive, blocklist.Allowed: e.Allowed} {
		for _, typed := range list {
			word, err := curate.ParseWord(language, typed)
			if err != nil {
				return nil, err
			}
			if other, ok := verdicts[word]; ok && other != verdict {
				return nil, fault.New(fault.InvalidRequest, "‘%s’ can be on one list only.", word)
			}
			verdicts[word] = verdict
		}
	}
	return verdicts, nil
}

func storeVerdicts(ctx context.Context, q *query.Queries, language lexicon.Language, verdicts map[string]blocklist.Verdict) error {
	words := slices.Sorted(maps.Keys(verdicts))
	return q.EditBlocklist(ctx, string(language), words, db.Map(words, func(word string) string { return string(verdicts[word]) }))
}
