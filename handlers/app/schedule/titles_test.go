package schedule_test

import (
	"slices"
	"testing"
	"time"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

func TestABuiltInDictionarysDailyHasATitle(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	for _, track := range []string{"classic", "mini", "five", "link"} {
		if p := apptest.Must(a.Schedule.Daily(t.Context(), "en-gb", track, "", player.UTC)); p.Title == "" {
			t.Errorf("%+v has no title", p)
		}
	}
	if p := apptest.Must(a.Schedule.Daily(t.Context(), "en-us", "classic", "2026-02-14", player.UTC)); p.Title != "Be mine" {
		t.Errorf("the 14th of February has %+v", p)
	}
}

func TestATitleStaysWithItsPairAndGoesWithIt(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	slot := schedule.Slot{Dictionary: "en-us", Track: "classic", Date: a.Schedule.Today(player.UTC) + 3}
	made := apptest.Must(a.Schedule.Fill(t.Context(), slot))
	apptest.Must(0, a.Schedule.Recheck(t.Context(), "en-us"))
	if kept := apptest.Must(a.Schedule.Fill(t.Context(), slot)); kept.Title == "" || kept.Title != made.Title {
		t.Errorf("the title %q became %q", made.Title, kept.Title)
	}
	set := apptest.Must(a.Calendar.Set(t.Context(), player.Player{Name: "Ada"}, slot.Dictionary, slot.Track, schedule.Choice{Date: slot.Date, From: "lack", To: "rise"}))
	if set.Title != "" {
		t.Errorf("a pair set by hand kept the title %q", set.Title)
	}
}

func TestATrackThatCannotVaryIsMarked(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	for slug, want := range map[string][]string{"en-us": nil, "en-kids": {"five"}} {
		if got := apptest.Must(a.Catalog.Dictionary(t.Context(), slug)).Narrow; !slices.Equal(got, want) {
			t.Errorf("%s is narrow on %v, want %v", slug, got, want)
		}
	}
}

func TestTheArchiveLeavesTitledPairsForTheDaysToCome(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	a.Clock.Advance(100 * 24 * time.Hour)
	today, offered := a.Schedule.Today(player.UTC), len(dicts.Titles("en-us", "mini"))
	titledOf := func(first puzzle.Date, days int) (titled int) {
		for i := range puzzle.Date(days) {
			if apptest.Must(a.Schedule.Fill(t.Context(), schedule.Slot{Dictionary: "en-us", Track: "mini", Date: first + i})).Title != "" {
				titled++
			}
		}
		return titled
	}
	if past, coming := titledOf(puzzle.FirstDate, offered), titledOf(today, 30); past < offered/3 || coming < 30 {
		t.Errorf("of %d titled pairs, the archive has %d and the next 30 days %d", offered, past, coming)
	}
}
