package catalog

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/blocklist"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func TestMain(m *testing.M) { dbtest.Main(m) }

// tiered reads words that are common if in capitals, and otherwise accepted.
func tiered(t *testing.T, text string) *lexicon.Lexicon {
	t.Helper()
	var entries []lexicon.Entry
	for word := range strings.FieldsSeq(text) {
		entry := lexicon.Entry{Word: strings.ToLower(word)}
		if entry.Word != word {
			entry.Tier = lexicon.Common
		}
		entries = append(entries, entry)
	}
	words, err := lexicon.New(lexicon.English, entries)
	if err != nil {
		t.Fatal(err)
	}
	return words
}

func TestALaterReleaseKeepsTheAdminsEdits(t *testing.T) {
	t.Parallel()
	database, ctx, now := dbtest.New(t), t.Context(), time.Now()
	if err := database.EditBlocklist(ctx, "en", []string{"rat"}, []string{string(blocklist.Blocked)}); err != nil {
		t.Fatal(err)
	}
	release := func(q *query.Queries, words *lexicon.Lexicon) error {
		return ship(ctx, q, dicts.Builtin{Slug: "pets", Name: "Pets", Language: lexicon.English, Snapshot: dicts.Encode(words)}, 0, now)
	}
	edit := func(q *query.Queries, words *lexicon.Lexicon) error {
		_, err := Release{Snapshot: dicts.Encode(words), Tracks: []string{}}.Publish(ctx, q, "pets", "", now)
		return err
	}
	for _, step := range []struct {
		what       string
		do         func(*query.Queries, *lexicon.Lexicon) error
		list, want string
	}{
		{"the first release", release, "ant bee CAT dog", "ant bee CAT dog"},
		{"an admin removes bee, demotes cat and adds hen", edit, "ant cat dog hen", "ant cat dog hen"},
		{"a release drops ant, promotes dog, adds owl and a blocked word", release, "bee CAT DOG owl rat", "cat DOG hen owl"},
		{"a server of the first release restarts", release, "ant bee CAT dog", "cat DOG hen owl"},
		{"a release agrees with the admin", release, "cat DOG hen owl", "cat DOG hen owl"},
		{"the next one does not", release, "bee CAT DOG", "cat DOG hen"},
	} {
		if err := database.Tx(ctx, func(q *query.Queries) error { return step.do(q, tiered(t, step.list)) }); err != nil {
			t.Fatal(err)
		}
		d, err := database.LockDictionary(ctx, "pets")
		if err != nil {
			t.Fatal(err)
		}
		published, err := decoded(database.VersionSnapshot(ctx, "pets", d.Version))
		if err != nil {
			t.Fatal(err)
		}
		if changes := Compare(tiered(t, step.want), published); !changes.None() {
			t.Fatalf("after %s, the words differ from %q by %+v", step.what, step.want, changes)
		}
	}
}

func TestAnAdminsDictionaryKeepsASlugThatABuiltinLaterWants(t *testing.T) {
	t.Parallel()
	for state, versions := range map[string]int{"a draft": 0, "published": 1} {
		database, ctx, now := dbtest.New(t), t.Context(), time.Now()
		own := query.EnsureDictionaryParams{Slug: "pets", Name: "Ours", Language: "und", CreatedAt: now}
		if err := database.EnsureDictionary(ctx, own); err != nil {
			t.Fatal(err)
		}
		for range versions {
			release := Release{Snapshot: dicts.Encode(tiered(t, "hen")), Tracks: []string{}}
			if _, err := release.Publish(ctx, database.Queries, "pets", "", now); err != nil {
				t.Fatal(err)
			}
		}
		for _, list := range []string{"ant bee", "ant bee owl"} {
			builtin := dicts.Builtin{Slug: "pets", Name: "Pets", Language: lexicon.English, Kids: true, Snapshot: dicts.Encode(tiered(t, list))}
			if err := database.Tx(ctx, func(q *query.Queries) error { return ship(ctx, q, builtin, 0, now) }); err != nil {
				t.Fatal(err)
			}
		}
		d, err := database.LockDictionary(ctx, "pets")
		if err != nil {
			t.Fatal(err)
		}
		if d.Version != versions || d.Name != own.Name || d.Kids {
			t.Errorf("%s: it became %+v", state, d)
		}
	}
}

func TestAnUpgradeBringsThePacksAroundWhatTheAdminsMade(t *testing.T) {
	t.Parallel()
	database, ctx := dbtest.New(t), t.Context()
	own := query.EnsureDictionaryParams{Slug: "fr-fr", Name: "Ours", Language: "fr", CreatedAt: time.Now()}
	if err := database.EnsureDictionary(ctx, own); err != nil {
		t.Fatal(err)
	}
	release := Release{Snapshot: dicts.Encode(tiered(t, "chat")), WordCount: 1, Tracks: []string{}}
	if _, err := release.Publish(ctx, database.Queries, own.Slug, "", time.Now()); err != nil {
		t.Fatal(err)
	}
	if err := database.EditBlocklist(ctx, "es", []string{"ratón", "pinto"}, []string{string(blocklist.Blocked), string(blocklist.Blocked)}); err != nil {
		t.Fatal(err)
	}
	var c *Catalog
	for range 2 {
		var err error
		if c, err = New(ctx, database, time.Now); err != nil {
			t.Fatal(err)
		}
		if d, _ := c.find(own.Slug); d.Name != own.Name || d.Version != 1 || d.WordCount != 1 || d.Language != "fr" {
			t.Errorf("the admin's dictionary became %+v", d)
		}
		if d, _ := c.find("de-de"); d.Version != 1 || len(d.Tracks) != 4 || !slices.Equal(d.Narrow, []string{"mini"}) || d.Clued || !d.Language.IsFolded() {
			t.Errorf("German is %+v", d)
		}
	}
	spanish, err := c.Edition(ctx, "es-es", 0)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := spanish.Find("ratón"); err == nil {
		t.Error("a word that the admins had blocked is in the new dictionary")
	}
	if !c.Blocklist("fr").Blocks("merde") || !c.Blocklists().Offends("Arschloch") {
		t.Error("the packs' lists are not in force")
	}
	if !c.Blocklists().Offends("Pinto") {
		t.Error("an admin's own entry passes as innocent elsewhere")
	}
}
