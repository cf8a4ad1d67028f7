package handlers_test

import (
	"os"
	"testing"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func TestASiteAtTheReleasedListsGetsTheNewWordsOnceAndKeepsItsEdits(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	database := apptest.Must(db.Open(ctx, restore(t, apptest.Must(os.ReadFile(fixtures+"/schema-0009.zip")))))
	t.Cleanup(database.Close)
	published := func(slug string) (*lexicon.Lexicon, int) {
		version := apptest.Must(database.LockDictionary(ctx, slug)).Version
		return apptest.Must(dicts.Decode(apptest.Must(database.VersionSnapshot(ctx, slug, version)))), version
	}

	released, _ := published("en-us")
	if _, ok := released.Find("unmute"); ok {
		t.Fatal("the fixture already has the new words")
	}
	entries := []lexicon.Entry{{Word: "zorb"}, {Word: "matcha", Tier: lexicon.Common}}
	for id := range lexicon.ID(released.Len()) {
		if released.Word(id) != "baud" {
			entries = append(entries, released.Entry(id))
		}
	}
	edited := catalog.Release{Snapshot: dicts.Encode(apptest.Must(lexicon.New(lexicon.English, entries))), Tracks: []string{}}
	apptest.Must(edited.Publish(ctx, database.Queries, "en-us", "", time.Now()))

	for range 2 {
		apptest.Must(catalog.New(ctx, database, time.Now))
	}

	for slug, want := range map[string]int{"en-us": 3, "en-gb": 2, "en-large": 2, "en-kids": 2, "en-kids-gb": 1} {
		words, version := published(slug)
		if _, ok := words.Find("unmute"); !ok || version != want {
			t.Errorf("%s is at version %d, want %d; it has unmute: %t", slug, version, want, ok)
		}
	}
	words, _ := published("en-us")
	_, added := words.Find("zorb")
	_, putBack := words.Find("baud")
	matcha, _ := words.Find("matcha")
	if !added || putBack || words.Tier(matcha) != lexicon.Common {
		t.Errorf("zorb kept: %t; baud put back: %t; matcha is %s", added, putBack, words.Tier(matcha))
	}
}
