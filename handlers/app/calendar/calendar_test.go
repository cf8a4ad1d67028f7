package calendar_test

import (
	"slices"
	"testing"

	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/calendar"
	"github.com/wordlink/wordlink/handlers/app/guard"
	"github.com/wordlink/wordlink/handlers/app/moderation"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

func TestMain(m *testing.M) { dbtest.Main(m) }

var admin = player.Player{Name: "Ada", Zone: player.UTC}

func slot(a *apptest.App, daysAhead puzzle.Date) schedule.Slot {
	return schedule.Slot{Dictionary: "en-kids", Track: schedule.DefaultTrack, Date: a.Schedule.Today(player.UTC) + daysAhead}
}

func TestTheCalendarMakesTheComingPuzzlesAndOpensNone(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	page := apptest.Must(a.Calendar.Days(t.Context(), admin, "en-kids", "", ""))
	if len(page.Days) != calendar.DaysShown || page.Days[0].Date != page.Today {
		t.Fatalf("got %+v, want %d days from today", page.Days, calendar.DaysShown)
	}
	for _, day := range page.Days {
		if p := day.Puzzle; p == nil || p.Opened || len(p.Solution) != p.Par+1 {
			t.Errorf("%s has %+v", day.Date, p)
		}
	}
}

func TestTheCalendarMakesNoPuzzleForThePastOrTheFarFuture(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	for _, ahead := range []puzzle.Date{-calendar.DaysShown, calendar.DaysShown} {
		for _, day := range apptest.Must(a.Calendar.Days(t.Context(), admin, "en-kids", "", slot(a, ahead).Date.String())).Days {
			if day.Puzzle != nil {
				t.Errorf("%s has %+v", day.Date, day.Puzzle)
			}
		}
	}
}

func TestAPairSetByHandIsThatDaysPuzzle(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	set := apptest.Must(a.Calendar.Set(t.Context(), admin, "en-kids", "classic", schedule.Choice{Date: slot(a, 0).Date, From: "cold", To: "warm"}))
	if daily := apptest.Must(a.Schedule.Daily(t.Context(), "en-kids", "classic", "", player.UTC)); daily.ID != set.ID || daily.From != "cold" || daily.To != "warm" {
		t.Errorf("got %+v, want %+v", daily, set)
	}
}

func TestAnOpenedPuzzleCannotBeReplaced(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	apptest.Must(a.Schedule.Daily(t.Context(), "en-kids", "classic", "", player.UTC))
	_, err := a.Calendar.Set(t.Context(), admin, "en-kids", "classic", schedule.Choice{Date: slot(a, 0).Date})
	apptest.WantCode(t, err, fault.WrongPhase)
}

func TestAWithdrawnPuzzleIsGoneUntilItIsPutBack(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	daily := apptest.Must(a.Schedule.Daily(t.Context(), "en-kids", "classic", "", player.UTC))
	apptest.Must(a.Calendar.SetWithdrawn(t.Context(), admin, daily.ID, true))
	_, err := a.Schedule.Puzzle(t.Context(), daily.ID)
	apptest.WantCode(t, err, fault.NotFound)
	apptest.Must(a.Calendar.SetWithdrawn(t.Context(), admin, daily.ID, false))
	_, err = a.Schedule.Puzzle(t.Context(), daily.ID)
	apptest.WantCode(t, err, "")
}

func TestWithdrawingTwiceIsLoggedOnce(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	daily := a.SetDaily(t, "en-us", "cold", "warm")
	for range 2 {
		apptest.Must(a.Calendar.SetWithdrawn(t.Context(), admin, daily.ID, true))
	}
	log := apptest.Must(a.Moderation.Audit(t.Context(), paging.Request{})).Items
	if len(log) != 1 || log[0].Detail != "Withdrew the classic puzzle of en-us for 2026-03-09 (cold → warm)." {
		t.Errorf("the log is %+v", log)
	}
}

func TestAPuzzleThatShowsABlockedWordCannotBePutBack(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	daily := apptest.Must(a.Schedule.Daily(t.Context(), "en-kids", "classic", "", player.UTC))
	apptest.Must(a.Moderation.EditLists(t.Context(), admin, "en", moderation.ListEdit{Blocked: []string{daily.To}}))
	_, err := a.Calendar.SetWithdrawn(t.Context(), admin, daily.ID, false)
	apptest.WantCode(t, err, fault.InvalidRequest)
}

func TestAnAdminSeesASolutionWithoutOpeningItsPuzzle(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	daily := a.SetDaily(t, "en-us", "cold", "warm")
	if p := apptest.Must(a.Calendar.Puzzle(t.Context(), daily.ID)); p.Opened || !slices.Equal(p.Solution, a.Solution(t, daily)) {
		t.Errorf("got %+v", p)
	}
}

func TestAStalePageCannotWithdrawAPairThatItDidNotShow(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	shown := apptest.Must(a.Schedule.Fill(t.Context(), slot(a, 3)))
	stale := guard.Seen(t.Context(), new(apptest.Must(a.Moderation.Revision(t.Context()))))
	apptest.Must(a.Moderation.EditLists(t.Context(), admin, "en", moderation.ListEdit{Blocked: []string{shown.ToWord}}))
	_, err := a.Calendar.SetWithdrawn(stale, admin, shown.ID, true)
	apptest.WantCode(t, err, fault.StaleRevision)
}
