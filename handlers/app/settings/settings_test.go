package settings_test

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"

	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/app/guard"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/handlers/app/settings"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

func TestMain(m *testing.M) { dbtest.Main(m) }

var admin = player.Player{Name: "Root", Admin: true}

func change(ctx context.Context, a *apptest.App, changes settings.SiteChanges) error {
	_, err := a.Settings.Change(ctx, admin, changes, []string{"en", "de"})
	return err
}

func beginOn(ctx context.Context, a *apptest.App, day string) error {
	return change(ctx, a, settings.SiteChanges{FirstDay: &day})
}

func retire(ctx context.Context, a *apptest.App, slug string) error {
	_, err := a.Curate.Configure(ctx, admin, slug, curate.DictionarySettings{Retired: new(true)})
	return err
}

func daily(t *testing.T, a *apptest.App, date string) (schedule.Puzzle, error) {
	return a.Schedule.Daily(t.Context(), "", "mini", date, player.UTC)
}

func TestOneBadValueSavesNothing(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	apptest.Must(0, retire(t.Context(), a, "en-large"))
	before := apptest.Must(a.Settings.Read(t.Context()))
	for cause, changes := range map[string]settings.SiteChanges{
		"an empty name":           {Name: new("  ")},
		"an invisible name":       {Name: new("\u200b\u200d\u3164")},
		"a long name":             {Name: new(strings.Repeat("é", settings.MaxName+1))},
		"a name of two lines":     {Name: new("Ladder\r\nClub")},
		"a name that turns text":  {Name: new("Club\u202e")},
		"a long About":            {About: new(strings.Repeat("a", settings.MaxAbout+1))},
		"a NUL":                   {About: new("a\x00b")},
		"an unknown dictionary":   {Dictionary: new("nowhere")},
		"a retired dictionary":    {Dictionary: new("en-large")},
		"an unknown language":     {Language: new("tlh")},
		"no date":                 {FirstDay: new("")},
		"a day in the far past":   {FirstDay: new("2025-12-31")},
		"a day in the far future": {FirstDay: new("2062-03-09")},
	} {
		if changes.Name == nil {
			changes.Name = new("Ladder Club")
		}
		if err := change(t.Context(), a, changes); err == nil || fault.CodeOf(err) != fault.InvalidRequest {
			t.Errorf("%s: %v", cause, err)
		}
	}
	if after := apptest.Must(a.Settings.Read(t.Context())); after != before {
		t.Errorf("the settings became %+v", after)
	}
}

func TestAStaleChangeIsRefused(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	seen := guard.Seen(t.Context(), new(apptest.Must(a.Moderation.Revision(t.Context()))))
	apptest.Must(0, change(seen, a, settings.SiteChanges{Name: new("Ladder Club")}))
	apptest.WantCode(t, change(seen, a, settings.SiteChanges{Name: new("Step Club")}), fault.StaleRevision)
}

func TestTheDefaultDictionaryIsNeverARetiredOne(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	apptest.WantCode(t, retire(t.Context(), a, "en-us"), fault.InvalidRequest)
	apptest.Must(0, change(t.Context(), a, settings.SiteChanges{Dictionary: new("en-gb")}))
	apptest.WantCode(t, retire(t.Context(), a, "en-gb"), fault.InvalidRequest)
	apptest.Must(0, retire(t.Context(), a, "en-us"))
	apptest.WantCode(t, change(t.Context(), a, settings.SiteChanges{Dictionary: new("")}), fault.InvalidRequest)

	for _, slug := range []string{"en-large", "en-kids", "en-kids-gb"} {
		var chosen, retired error
		var both sync.WaitGroup
		both.Go(func() { chosen = change(t.Context(), a, settings.SiteChanges{Dictionary: &slug}) })
		both.Go(func() { retired = retire(t.Context(), a, slug) })
		both.Wait()
		if (chosen == nil) == (retired == nil) {
			t.Errorf("choosing %s: %v; retiring it: %v", slug, chosen, retired)
		}
	}
}

func TestANewcomerOpensOnTheirLanguageUntilAnAdminChooses(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	a.Publish(t, "own", "fi", "kissa kassa kansa")
	for _, d := range a.Catalog.Dictionaries() {
		language := string(d.Language.Exact())
		opening := apptest.Must(a.Catalog.Dictionary(t.Context(), a.Catalog.OpeningDictionary(language)))
		if own := d.Slug == "own" || language == "en"; own != (opening.Slug == "en-us") || !own && opening.Language != d.Language {
			t.Errorf("a reader of %s opens on %s", language, opening.Slug)
		}
	}
	apptest.Must(0, change(t.Context(), a, settings.SiteChanges{Dictionary: new("en-us")}))
	for _, d := range a.Catalog.Dictionaries() {
		if got := a.Catalog.OpeningDictionary(string(d.Language.Exact())); got != "en-us" {
			t.Errorf("a reader of %s opens on %s", d.Language, got)
		}
	}
}

func TestMovingTheFirstDayRenumbersThePuzzlesAndDropsEarlierOnes(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	earlier, today := apptest.Must(daily(t, a, "2026-03-04")), apptest.Must(daily(t, a, ""))
	apptest.Must(0, beginOn(t.Context(), a, "2026-03-05"))

	if again := apptest.Must(daily(t, a, "")); again.ID != today.ID || today.Number != 68 || again.Number != 5 {
		t.Errorf("%+v became %+v", today, again)
	}
	if first := apptest.Must(daily(t, a, "2026-03-05")); first.Number != 1 {
		t.Errorf("the first is number %d", first.Number)
	}
	_, err := daily(t, a, "2026-03-04")
	apptest.WantCode(t, err, fault.NotFound)
	_, err = a.Schedule.Puzzle(t.Context(), earlier.ID)
	apptest.WantCode(t, err, fault.NotFound)

	apptest.Must(0, beginOn(t.Context(), a, "2026-02-28"))
	if again := apptest.Must(a.Schedule.Puzzle(t.Context(), today.ID)); again.Number != 10 {
		t.Errorf("today is number %d", again.Number)
	}
}

func TestBeforeTheFirstDayOnlyAdminsSeePuzzles(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	apptest.Must(0, beginOn(t.Context(), a, "2026-05-01"))
	_, err := daily(t, a, "")
	apptest.WantCode(t, err, fault.NotFound)
	days := apptest.Must(a.Calendar.Days(t.Context(), admin, "en-us", "mini", "")).Days
	if first := days[0]; first.Date.String() != "2026-05-01" || first.Puzzle == nil || first.Puzzle.Number != 1 {
		t.Errorf("the calendar begins with %+v", first)
	}
}

func TestOnlyAPlayedDailyFixesTheFirstDay(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	ada, today := a.Player(t, "Ada"), apptest.Must(daily(t, a, ""))
	a.Solve(t, ada, apptest.Must(a.Schedule.MakeCustom(t.Context(), today.Ref(), "cat", "dog")), 0)
	apptest.Must(0, beginOn(t.Context(), a, "2026-03-09"))
	apptest.Must(a.Play.Start(t.Context(), ada, today.ID))

	apptest.WantCode(t, beginOn(t.Context(), a, "2026-03-08"), fault.WrongPhase)
	apptest.Must(0, change(t.Context(), a, settings.SiteChanges{Name: new("Ladder Club"), FirstDay: new("2026-03-09")}))
	if stored := apptest.Must(a.Settings.Read(t.Context())); !stored.FirstDayFixed || stored.Name != "Ladder Club" {
		t.Errorf("the settings are %+v", stored)
	}
}

func TestMovingTheFirstDayAsksBeforeItDropsAHandSetPuzzle(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	row := apptest.Must(a.Schedule.Fill(t.Context(), schedule.Slot{Dictionary: "en-us", Track: "mini", Date: 70}))
	apptest.Must(a.DB.Pool.Exec(t.Context(), "UPDATE puzzles SET by_hand = true"))

	warning, ok := errors.AsType[*curate.HandSetError](beginOn(curate.SparingHandSet(t.Context(), nil), a, "2026-04-01"))
	if !ok || len(warning.Puzzles) != 1 || a.Catalog.Site().FirstDay != puzzle.FirstDate {
		t.Fatalf("the warning is %v", warning)
	}
	apptest.Must(a.Calendar.Puzzle(t.Context(), row.ID))
	apptest.Must(0, beginOn(curate.SparingHandSet(t.Context(), []string{row.ID}), a, "2026-04-01"))
}

func TestOfAFirstPlayerAndALaterFirstDayExactlyOneWins(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	// This server never hears of the change, and so goes on offering the puzzle.
	other := a.Another(t)
	ada := a.Player(t, "Ada")
	for round := range 12 {
		apptest.Must(a.DB.Pool.Exec(t.Context(), "DELETE FROM attempts"))
		apptest.Must(0, beginOn(t.Context(), a, "2026-03-01"))
		apptest.Must(0, other.Catalog.Refresh(t.Context()))
		today := apptest.Must(daily(t, other, ""))
		apptest.Must(other.Schedule.Puzzle(t.Context(), today.ID))

		var moved, started error
		var both sync.WaitGroup
		both.Go(func() { moved = beginOn(t.Context(), a, "2026-03-10") })
		// Each round's player comes some trips to the database later.
		for range round * 3 {
			apptest.Must(0, other.Ready(t.Context()))
		}
		_, started = other.Play.Start(t.Context(), ada, today.ID)
		both.Wait()
		if moved == nil {
			apptest.WantCode(t, started, fault.NotFound)
		} else {
			apptest.WantCode(t, errors.Join(moved, started), fault.WrongPhase)
			apptest.Must(a.Play.Attempt(t.Context(), ada, today.ID))
		}
	}
}

func TestAServerThatHasNotHeardOfTheFirstDayMakesNoPuzzleBeforeIt(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	other := a.Another(t)
	apptest.Must(0, beginOn(t.Context(), a, "2026-03-09"))
	_, err := daily(t, other, "2026-03-08")
	apptest.WantCode(t, err, fault.NotFound)
}

func TestTheArchiveBeginsOnTheFirstDay(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	apptest.Must(0, beginOn(t.Context(), a, "2026-03-05"))
	month := apptest.Must(a.History.Archive(t.Context(), player.Player{}, "", "mini", ""))
	if len(month.Days) != 5 || month.Days[0].Number != 1 || month.Previous != "" {
		t.Errorf("the archive is %+v", month)
	}
	_, err := a.History.Archive(t.Context(), player.Player{}, "", "mini", "2026-02")
	apptest.WantCode(t, err, fault.NotFound)
}
