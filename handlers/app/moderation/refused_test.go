package moderation_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/moderation"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// catToDog is a puzzle in the dictionary pets.
type catToDog struct {
	*apptest.App
	t     *testing.T
	id    string
	admin player.Player
}

func newCatToDog(t *testing.T) catToDog {
	t.Parallel()
	a := apptest.New(t)
	a.Publish(t, "pets", lexicon.English, "cat cot dot dog")
	admin := a.Player(t, "Admin")
	return catToDog{a, t, apptest.Must(a.Schedule.MakeOwn(t.Context(), admin, catalog.Ref{Dictionary: "pets"}, "cat", "dog")).ID, admin}
}

// try has a new player type words at one end.
func (c catToDog) try(end puzzle.End, words ...string) {
	who := c.Player(c.t, "Guest")
	apptest.Must(c.Play.Start(c.t.Context(), who, c.id))
	for _, word := range words {
		_, _ = c.Play.Step(c.t.Context(), play.Turn{Player: who, PuzzleID: c.id, End: end}, word)
	}
}

func (c catToDog) refused() []moderation.RefusedWord {
	return apptest.Must(c.Moderation.Refused(c.t.Context(), "pets", paging.Request{Limit: 3})).Items
}

// want checks the first three words, given as "word tries, ...".
func (c catToDog) want(want string) {
	c.t.Helper()
	var got []string
	for _, w := range c.refused() {
		got = append(got, fmt.Sprint(w.Word, " ", w.Tries))
	}
	if strings.Join(got, ", ") != want {
		c.t.Errorf("the refused words are %q, want %q", got, want)
	}
}

func (c catToDog) decide(word, action string) {
	apptest.Must(0, c.Moderation.Decide(c.t.Context(), c.admin, moderation.Decision{Dictionary: "pets", Word: word, Kind: moderation.Refusal, Action: action}))
}

func TestOnlyAnUnknownWordOneLegalStepAwayIsCounted(t *testing.T) {
	c := newCatToDog(t)
	apptest.Must(c.Moderation.EditLists(t.Context(), c.admin, "en", moderation.ListEdit{Blocked: []string{"zat"}}))
	c.try(puzzle.AtStart, " CUT ", "cut", "cut", "owl", "cats", "c4t", "zat", "dot", "dig", "")
	c.try(puzzle.AtTarget, "dig", "hat")
	c.try(puzzle.AtEither, "dig", "cut", "cot", "coq")
	c.want("cut 2, dig 2, coq 1")
	if got := c.refused(); !slices.Contains(got[0].FoundIn, "American English") || got[0].Definition == "" || len(got[2].FoundIn) > 0 {
		t.Errorf("cut and coq are described as %+v", got)
	}
	if rows := dbtest.Contents(t, c.DatabaseURL)["refused_words"]; len(rows) != 3 {
		t.Errorf("stored: %q", rows)
	}
}

func TestServersAddUpTheirTriesAndLoseNoneToAFailedBatch(t *testing.T) {
	c := newCatToDog(t)
	other := c
	other.App = c.Another(t)
	c.try(puzzle.AtStart, "cut")
	other.try(puzzle.AtStart, "cut", "hat")
	c.want("cut 1")
	ended, end := context.WithCancel(t.Context())
	end()
	if err := other.Moderation.StoreRefused(ended); err == nil {
		t.Error("a batch was stored without the database")
	}
	apptest.Must(0, other.Moderation.StoreRefused(t.Context()))
	c.want("cut 2, hat 1")
	other.want("cut 2, hat 1")
}

func TestARefusedWordLeavesWhenPublishedBlockedOrDismissed(t *testing.T) {
	c := newCatToDog(t)
	c.try(puzzle.AtStart, "cut", "hat", "zat")
	c.want("cut 1, hat 1, zat 1")
	c.decide("cut", "agree")
	c.decide("hat", "dismiss")
	apptest.Must(c.Moderation.EditLists(t.Context(), c.admin, "en", moderation.ListEdit{Blocked: []string{"zat"}}))
	c.want("cut 1")
	if !c.refused()[0].InDraft {
		t.Error("cut is not shown to be in the draft")
	}
	apptest.Must(c.Curate.Publish(t.Context(), c.admin, "pets", nil))
	// The puzzle is on the old version, and still refuses all three.
	c.try(puzzle.AtStart, "cut", "hat", "zat")
	c.want("")
}

func TestAFullListKeepsRealWordsAndOlderOnesThroughAFlood(t *testing.T) {
	c := newCatToDog(t)
	c.try(puzzle.AtStart, "cut", "cqt")
	c.want("cut 1, cqt 1")
	c.Clock.Advance(time.Hour)
	apptest.Must(c.DB.Pool.Exec(t.Context(), `
		INSERT INTO refused_words (dictionary, word, tries, attested, stored_at)
		SELECT 'pets', 'z' || translate(n::text, '0123456789', 'klmnopqrst'), 1, false, $1 FROM generate_series(1, 6000) n`, c.Now()))
	c.Clock.Advance(time.Hour)
	c.try(puzzle.AtStart, "hat", "cxt")
	c.want("cut 1, hat 1, cqt 1")
	if rows := apptest.Must(c.DB.RefusedWords(t.Context(), "pets")); len(rows) != 5000 || rows[3].Word == "cxt" {
		t.Errorf("%d words are stored, and the fourth is %s", len(rows), rows[3].Word)
	}
	c.Clock.Advance(8 * 24 * time.Hour)
	c.try(puzzle.AtStart, "cbt")
	c.want("cut 1, hat 1, cbt 1")
}

func TestARefusedWordShowsTheComingParsThatItAloneWouldChange(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	a.Publish(t, "pets", lexicon.English, "cold bold bolt boat coat cost cast cart card ward warm")
	c := catToDog{App: a, t: t}
	c.id = apptest.Must(a.Schedule.MakeOwn(t.Context(), a.Player(t, "Ada"), catalog.Ref{Dictionary: "pets"}, "cold", "warm")).ID
	coming := a.SetDaily(t, "pets", "cold", "warm")
	c.try(puzzle.AtStart, "colt", "cord", "gold")
	got := map[string]string{}
	for _, w := range c.refused() {
		for _, p := range w.Puzzles {
			if p.ID == coming.ID {
				got[w.Word] = fmt.Sprint(p.Par, "→", *p.NewPar)
			}
		}
	}
	if fmt.Sprint(got) != "map[colt:10→7 cord:10→4]" {
		t.Errorf("the pars change as %v", got)
	}
}
