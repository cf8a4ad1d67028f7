package api_test

import (
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

const oneDay = 24 * time.Hour

// startDaily starts the daily puzzle that the query names.
func startDaily(who *servertest.Client, query string) (p schedule.Puzzle) {
	who.Get("/daily?" + query).OK().Decode(&p)
	who.Post("/puzzles/"+p.ID+"/attempt", nil).OK()
	return p
}

// finishAtPar plays a started puzzle in par steps.
func finishAtPar(t *testing.T, server *servertest.Server, who *servertest.Client, p schedule.Puzzle) (attempt servertest.Answer) {
	t.Helper()
	for _, word := range server.Solution(t, p)[1:] {
		attempt = who.Post("/puzzles/"+p.ID+"/attempt/steps", map[string]string{"word": word}).OK()
	}
	return attempt
}

func solveDaily(t *testing.T, server *servertest.Server, who *servertest.Client, query string) servertest.Answer {
	t.Helper()
	return finishAtPar(t, server, who, startDaily(who, query))
}

func moveToZone(who *servertest.Client, zone string) {
	who.Do(http.MethodPatch, "/me", map[string]string{"tz": zone}).OK()
}

func TestThePuzzleNumberHoldsThroughADaylightSavingChange(t *testing.T) {
	server := servertest.New(t)
	ada := server.Guest(t, "Ada")
	moveToZone(ada, "America/New_York")
	// In New York, 8 March has 23 hours and 1 November has 25.
	for _, c := range []struct {
		now, next string
		number    int
	}{
		{"2026-03-08T04:59:59Z", "2026-03-08T05:00:00Z", 66},
		{"2026-03-08T05:00:00Z", "2026-03-09T04:00:00Z", 67},
		{"2026-03-09T03:59:59Z", "2026-03-09T04:00:00Z", 67},
		{"2026-03-09T04:00:00Z", "2026-03-10T04:00:00Z", 68},
		{"2026-11-01T04:00:00Z", "2026-11-02T05:00:00Z", 305},
		{"2026-11-02T04:59:59Z", "2026-11-02T05:00:00Z", 305},
		{"2026-11-02T05:00:00Z", "2026-11-03T05:00:00Z", 306},
	} {
		server.Clock.Set(apptest.Must(time.Parse(time.RFC3339, c.now)))
		ada.Get("/daily").Want("number", c.number)
		ada.Get("/me/stats").Want("next_puzzle_at", c.next)
	}
}

func TestAGameAcrossMidnightCountsUnderItsOwnDate(t *testing.T) {
	server := servertest.New(t)
	ada := server.Guest(t, "Ada")
	server.Clock.Set(time.Date(2026, time.May, 30, 9, 0, 0, 0, time.UTC))
	solveDaily(t, server, ada, "")
	// The last minute of a week and of a month.
	server.Clock.Set(time.Date(2026, time.May, 31, 23, 59, 0, 0, time.UTC))
	p := startDaily(ada, "")
	startDaily(ada, "track=mini")
	startDaily(ada, "date=2026-05-01")
	ada.Get("/me/stats").Want("unfinished", []any{})
	server.Clock.Advance(5 * time.Minute)
	finishAtPar(t, server, ada, p).Want("ranked", true)

	ada.Get("/me/stats").Want("streak", 2).Want("solved_today", false).Want("unfinished.0.track", "mini").Want("unfinished.1", nil)
	for _, period := range []string{"week", "month"} {
		ada.Get("/leaderboards?period="+period).Want("total", 0).Want("items", []any{}).Want("me", nil)
		ada.Get("/leaderboards?date=2026-05-31&period="+period).Want("me.points", 20).Want("last_date", "2026-05-31")
	}
	server.Clock.Advance(oneDay)
	ada.Get("/me/stats").Want("unfinished", []any{})
}

func TestAStreakSurvivesTravelInBothDirections(t *testing.T) {
	server := servertest.New(t)
	ada := server.Guest(t, "Ada")
	moveToZone(ada, "America/Los_Angeles")
	solveDaily(t, server, ada, "") // Monday, 05:00 there
	moveToZone(ada, "Pacific/Auckland")
	server.Clock.Advance(20 * time.Hour)
	// The move, at 12:00 UTC, will bring Wednesday with it.
	ada.Get("/me/stats").Want("streak", 1).Want("next_puzzle_at", "2026-03-10T12:00:00Z")
	solveDaily(t, server, ada, "") // Tuesday, still by the old zone
	server.Clock.Advance(4 * time.Hour)
	solveDaily(t, server, ada, "") // Wednesday, 01:00 in Auckland
	ada.Get("/me/stats").Want("streak", 3)

	moveToZone(ada, "Pacific/Honolulu")
	server.Clock.Advance(oneDay - time.Minute)
	solveDaily(t, server, ada, "") // Thursday in Auckland
	server.Clock.Advance(time.Minute)
	ada.Get("/daily").Want("date", "2026-03-11") // Wednesday again
	solveDaily(t, server, ada, "track=mini")
	ada.Get("/me/stats").Want("streak", 4).Want("best_streak", 4)
}

func TestNeitherReplayingNorANewZoneGrowsAStreak(t *testing.T) {
	server := servertest.New(t)
	ada := server.Guest(t, "Ada")
	ada.Get("/me/stats").Want("played", 0).Want("streak", 0).Want("scores", map[string]int{})
	p := startDaily(ada, "")
	finishAtPar(t, server, ada, p)
	ada.Post("/puzzles/"+p.ID+"/attempt", nil).Want("status", "solved")
	ada.Post("/puzzles/"+p.ID+"/attempt/steps", map[string]string{"word": p.To}).OK()
	solveDaily(t, server, ada, "track=mini")
	solveDaily(t, server, ada, "date=2026-03-08")
	ada.Get("/me/stats").Want("streak", 1).Want("points", 20)

	// An hour into Wednesday, with Tuesday missed. It is still Tuesday in Honolulu.
	server.Clock.Advance(37 * time.Hour)
	moveToZone(ada, "Pacific/Honolulu")
	solveDaily(t, server, ada, "date=2026-03-10&tz=Pacific/Honolulu").Want("ranked", false)
	slow := startDaily(ada, "")
	server.Clock.Advance(oneDay + time.Second)
	finishAtPar(t, server, ada, slow).Want("unranked_reason", "too_slow")
	startDaily(ada, "track=five")
	ada.Get("/me/stats").Want("streak", 0).Want("best_streak", 1).Want("points", 20).
		Want("played", 6).Want("solved", 5).Want("scores", map[string]int{"0": 5})
}

func TestAWithdrawnPuzzleBreaksNobodysStreak(t *testing.T) {
	server := servertest.New(t)
	ada := server.Guest(t, "Ada")
	solveDaily(t, server, ada, "")
	server.Clock.Advance(oneDay)
	missed := ada.Get("/daily").Text("id")
	server.Clock.Advance(oneDay)
	ada.Get("/me/stats").Want("streak", 0)

	apptest.Must(server.DB.Pool.Exec(t.Context(), `UPDATE puzzles SET withdrawn_at = now() WHERE id = $1`, missed))
	ada.Get("/me/stats").Want("streak", 1)
	solveDaily(t, server, ada, "")
	ada.Get("/me/stats").Want("streak", 2)
	ada.Get("/archive").Want("items.9.withdrawn", true)
}

func TestTheArchiveShowsResultsUpToToday(t *testing.T) {
	server := servertest.New(t)
	ada := server.Guest(t, "Ada")
	solveDaily(t, server, ada, "")
	solveDaily(t, server, ada, "date=2026-03-01")
	startDaily(ada, "date=2026-03-02")
	ada.Get("/archive").Want("month", "2026-03").Want("previous_month", "2026-02").Want("next_month", nil).
		Want("items.0.score", 0).Want("items.0.ranked", false).Want("items.1.status", "playing").Want("items.2.status", nil).
		Want("items.8.number", 68).Want("items.8.ranked", true).Want("items.9", nil)
	ada.Get("/archive?track=mini").Want("items.8.status", nil)
	server.Visitor(t).Get("/archive?month=2026-01").Want("previous_month", nil).Want("next_month", "2026-02").Want("items.30.number", 31)
}

func TestHistoryRefusesMonthsOutOfRangeAndVisitorsWhoHaveNone(t *testing.T) {
	server := servertest.New(t)
	ada := server.Guest(t, "Ada")
	ada.Get("/archive?month=2026-04").WantProblem(404, "not_yet_open")
	ada.Get("/archive?month=2025-12").WantProblem(404, "not_found")
	ada.Get("/archive?month=March").WantProblem(422, "invalid_request")
	ada.Get("/archive?track=seven").WantProblem(422, "invalid_request")
	server.Visitor(t).Get("/me/stats").WantProblem(401, "unauthorized")
}

func TestRequestsThatRaceOnTwoServersCountOnce(t *testing.T) {
	server := servertest.New(t)
	path := "/puzzles/" + server.SetDaily(t, "en-us", "cold", "warm").ID + "/attempt"
	ada := server.Guest(t, "Ada")
	tabs := []*servertest.Client{ada, server.Another(t).As(t, ada.Token)}
	race := func(action string, body any) {
		var taps sync.WaitGroup
		for i := range 6 {
			taps.Go(func() {
				if answer := tabs[i%2].Post(path+action, body); answer.Status != http.StatusOK {
					answer.WantProblem(409, "stale_revision")
				}
			})
		}
		taps.Wait()
	}
	race("", nil)
	race("/hints", map[string]any{"revision": ada.Get(path).Field("revision")})
	for _, word := range []string{"cord", "card", "ward", "warm"} {
		race("/steps", map[string]string{"word": word})
	}
	ada.Get(path).Want("steps", 4).Want("hints", 1).Want("branches", []any{})
	ada.Get("/leaderboards").Want("total", 1).Want("me.points", 9).Want("me.solved", 1)
}
