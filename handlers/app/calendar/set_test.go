package calendar_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/calendar"
	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/app/guard"
	"github.com/wordlink/wordlink/handlers/app/moderation"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
)

// dayOn is the classic puzzle of American English. The clock stands at 2026-03-09.
func dayOn(t *testing.T, a *apptest.App, date string) calendar.ScheduledPuzzle {
	t.Helper()
	return *apptest.Must(a.Calendar.Days(t.Context(), admin, "en-us", "classic", date)).Days[0].Puzzle
}

func paste(t *testing.T, a *apptest.App, text string, insisted ...string) ([]calendar.ScheduledPuzzle, error) {
	return a.Calendar.SetPasted(t.Context(), admin, "en-us", "classic", calendar.Paste{Text: text, Insisted: insisted})
}

func TestAPasteWithBadLinesNamesThemAllAndSetsNothing(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	apptest.Must(a.Schedule.Daily(t.Context(), "en-us", "classic", "", admin.Zone))
	_, err := paste(t, a, strings.Join([]string{
		"2026-03-10 cold warm Good", "2026-03-11 cold zzzz", "2026-03-10 head tail", "2025-03-12 head tail", "soon",
		"2026-03-13 hate love", "2026-03-09 head tail", "2026-03-14 cat dog", "2026-03-15 head tail " + strings.Repeat("x", 61),
		"2062-03-16 head tail",
	}, "\n"))
	want := []string{"‘zzzz’ is not in", "Line 1 is also", "in the past", "begin with a date", "not fair", "have opened", "words of 4 letters", "at most 60", "Check the year"}
	refusal, ok := errors.AsType[*calendar.LinesError](err)
	if !ok || len(refusal.Lines) != len(want) {
		t.Fatalf("got %v", err)
	}
	for i, line := range refusal.Lines {
		if line.Number != i+2 || !strings.Contains(line.Problem.Error(), want[i]) {
			t.Errorf("line %d: %v; want %q", line.Number, line.Problem, want[i])
		}
	}
	if p := dayOn(t, a, "2026-03-10"); p.ByHand {
		t.Errorf("the good line was set: %+v", p)
	}
}

func TestInsistingCoversOnlyTheLineThatWasShown(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	_, err := paste(t, a, "2026-03-10 love hate", "2026-03-10 hate love")
	apptest.WantCode(t, err, fault.InvalidRequest)
	set := apptest.Must(paste(t, a, "2026-03-10 hate love\n2026-03-11 cold warm", "2026-03-10 hate love"))
	if !set[0].Forced || set[0].Unfair == "" || set[1].Forced {
		t.Errorf("got %+v", set)
	}
}

func TestForceDoesNotSetWhatCannotBePlayed(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	for _, c := range [][3]string{{"classic", "cold", "cold"}, {"classic", "cold", "bold"}, {"classic", "cold", "ugly"}, {"classic", "shit", "ship"}, {"clued", "hate", "love"}} {
		_, err := a.Calendar.Set(t.Context(), admin, "en-us", c[0], schedule.Choice{Date: slot(a, 1).Date, From: c[1], To: c[2], Force: true})
		if code := fault.CodeOf(err); code == "" || code == fault.Internal {
			t.Errorf("%v gives %v", c, err)
		}
	}
}

func TestAForcedDayStaysForAsLongAsItHasACleanLadder(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	set := apptest.Must(paste(t, a, "2026-03-10 hate love Thaw", "2026-03-10 hate love"))[0]
	sparing := curate.SparingHandSet(t.Context(), nil)
	apptest.Must(a.Moderation.EditLists(sparing, admin, "en", moderation.ListEdit{Blocked: set.Solution[1:2]}))
	if p := dayOn(t, a, "2026-03-10"); p.From != "hate" || p.Title != "Thaw" || !p.Forced || !p.ByHand || len(p.Solution) != p.Par+1 || slices.Contains(p.Solution, set.Solution[1]) {
		t.Errorf("with a rung blocked, got %+v", p)
	}
	apptest.Must(a.Moderation.EditLists(t.Context(), admin, "en", moderation.ListEdit{Blocked: []string{"hate"}}))
	if p := dayOn(t, a, "2026-03-10"); p.From == "hate" || p.Title == "Thaw" || p.Forced || p.ByHand {
		t.Errorf("with an end blocked, got %+v", p)
	}
}

func TestAPasteOverwritesNoOtherAdminsDayUnasked(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	stale := guard.Seen(t.Context(), new(apptest.Must(a.Moderation.Revision(t.Context()))))
	theirs := apptest.Must(paste(t, a, "2026-03-11 head tail"))[0]
	mine := calendar.Paste{Text: "2026-03-10 lack rise\n2026-03-11 cold warm"}
	_, err := a.Calendar.SetPasted(stale, admin, "en-us", "classic", mine)
	apptest.WantCode(t, err, fault.StaleRevision)
	_, err = a.Calendar.SetPasted(curate.SparingHandSet(t.Context(), nil), admin, "en-us", "classic", mine)
	apptest.WantCode(t, err, fault.WrongPhase)
	if dayOn(t, a, "2026-03-10").ByHand || dayOn(t, a, "2026-03-11").From != "head" {
		t.Error("a refused paste set a day")
	}
	apptest.Must(a.Calendar.SetPasted(curate.SparingHandSet(t.Context(), []string{theirs.ID}), admin, "en-us", "classic", mine))
}

func TestARecentRepeatIsPointedOutEitherWayRound(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	set := apptest.Must(paste(t, a, "2026-03-10 lack rise\n2026-04-10 rise lack\n2027-03-10 lack rise"))
	if r := set[1].Repeats; r == nil || r.Date != set[0].Date || set[2].Repeats != nil {
		t.Errorf("got %+v and %+v", r, set[2].Repeats)
	}
}

func TestEveryPartnerCanBeSetAndIsThenNotOfferedAgain(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	for track, word := range map[string]string{"classic": "love", "link": "heart", "clued": "cold"} {
		partners := apptest.Must(a.Calendar.Partners(t.Context(), admin, "en-us", track, "", word))
		if len(partners) == 0 {
			t.Fatalf("%s has no partner", word)
		}
		t.Log(word, partners)
		for _, p := range partners {
			if set := apptest.Must(a.Calendar.Set(t.Context(), admin, "en-us", track, schedule.Choice{Date: slot(a, 1).Date, From: word, To: p.Word})); set.Par != p.Par {
				t.Errorf("%+v has par %d", p, set.Par)
			}
		}
		if again := apptest.Must(a.Calendar.Partners(t.Context(), admin, "en-us", track, "", word)); slices.Contains(again, partners[len(partners)-1]) {
			t.Errorf("%+v is offered again", partners[len(partners)-1])
		}
	}
}
