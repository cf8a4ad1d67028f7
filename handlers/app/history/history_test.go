package history_test

import (
	"maps"
	"testing"
	"time"

	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/history"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

func TestMain(m *testing.M) { dbtest.Main(m) }

const day = 24 * time.Hour

// site has one player, and starts at noon on 2026-03-09.
type site struct {
	*apptest.App
	t   *testing.T
	ada player.Player
}

func newSite(t *testing.T) site {
	t.Helper()
	a := apptest.New(t)
	return site{App: a, t: t, ada: a.Player(t, "Ada")}
}

// daily is the puzzle of a date, or of today if that is empty.
func (s site) daily(track, date string) schedule.Puzzle {
	return apptest.Must(s.Schedule.Daily(s.t.Context(), "", track, date, player.UTC))
}

func (s site) solveToday(track string) { s.Solve(s.t, s.ada, s.daily(track, ""), 0) }

func (s site) habit() history.Habit { return apptest.Must(s.History.Habit(s.t.Context(), s.ada)) }

func (s site) wantStreak(current, best int) {
	s.t.Helper()
	if h := s.habit(); h.Streak != current || h.BestStreak != best {
		s.t.Errorf("the streak is %d and the best %d, want %d and %d", h.Streak, h.BestStreak, current, best)
	}
}

func (s site) archive(month string) (history.Archive, error) {
	return s.History.Archive(s.t.Context(), s.ada, "", "", month)
}

func TestAStreakCountsDatesOnAnyTrack(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.solveToday("classic")
	s.solveToday("mini")
	s.Clock.Advance(day)
	s.solveToday("five")
	s.wantStreak(2, 2)
}

func TestAStreakLivesWhileItsLastDateIsTodayOrYesterday(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.solveToday("classic")
	s.Clock.Advance(day)
	s.wantStreak(1, 1)
	s.Clock.Advance(day)
	s.wantStreak(0, 1)
}

func TestArchivePlayDoesNotMendAStreak(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.solveToday("classic")
	s.Solve(t, s.ada, s.daily("classic", "2026-03-08"), 0)
	s.wantStreak(1, 1)
}

func TestAWithdrawnPuzzleBreaksNoStreak(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.solveToday("classic")
	s.Clock.Advance(day)
	apptest.Must(s.DB.SetWithdrawn(t.Context(), s.daily("classic", "").ID, new(s.Now())))
	s.Clock.Advance(day)
	s.solveToday("classic")
	s.wantStreak(2, 2)
}

func TestAGameAcrossMidnightIsOfferedForItsFirst24Hours(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	begun := s.daily("classic", "")
	apptest.Must(s.Play.Start(t.Context(), s.ada, begun.ID))
	s.Clock.Advance(day - time.Minute)
	if got := s.habit().Unfinished; len(got) != 1 || got[0] != begun {
		t.Errorf("with a minute left, got %v", got)
	}
	s.Clock.Advance(2 * time.Minute)
	if got := s.habit().Unfinished; len(got) != 0 {
		t.Errorf("a minute late, got %v", got)
	}
}

func TestTheNextPuzzleComesAtThePlayersOwnMidnight(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.ada = apptest.Must(s.Players.Update(t.Context(), s.ada, players.Profile{Zone: new("Asia/Tokyo")}))
	if wait := s.habit().UntilNext; wait != 3*time.Hour {
		t.Errorf("at 21:00 in Tokyo, it is %v away", wait)
	}
}

func TestStatsCountEveryAttemptButGivePointsForRankedSolvesOnly(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Solve(t, s.ada, s.daily("classic", ""), 2)
	s.Solve(t, s.ada, s.daily("classic", "2026-03-01"), 0)
	apptest.Must(s.Play.Start(t.Context(), s.ada, s.daily("mini", "").ID))
	stats := apptest.Must(s.History.Stats(t.Context(), s.ada))
	if stats.Played != 3 || stats.Solved != 2 || stats.Points != 8 || !maps.Equal(stats.Scores, map[int]int{0: 1, 2: 1}) {
		t.Errorf("got %+v", stats)
	}
}

func TestTheArchiveRunsFromTheFirstPuzzleToToday(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	if first := apptest.Must(s.archive("2026-01")); len(first.Days) != 31 || first.Previous != "" || first.Next != "2026-02" {
		t.Errorf("January is %+v", first)
	}
	if last := apptest.Must(s.archive("")); len(last.Days) != 9 || last.Previous != "2026-02" || last.Next != "" {
		t.Errorf("this month is %+v", last)
	}
	for month, code := range map[string]fault.Code{"2025-12": fault.NotFound, "2026-04": fault.NotYetOpen} {
		if _, err := s.archive(month); fault.CodeOf(err) != code {
			t.Errorf("%s gives %v, want %s", month, err, code)
		}
	}
}

func TestTheArchiveTellsARankedSolveFromALateOne(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Solve(t, s.ada, s.daily("classic", "2026-03-08"), 0)
	s.solveToday("classic")
	days := apptest.Must(s.archive("")).Days
	unplayed, late, ranked := days[6], days[7], days[8]
	if unplayed.Status != "" || late.Status != puzzle.Solved || late.Ranked || !ranked.Ranked {
		t.Errorf("the last three days are %+v", days[6:])
	}
}
