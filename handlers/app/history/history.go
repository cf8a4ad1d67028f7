// Package history reads a player's past: stats, streaks and the archive.
package history

import (
	"context"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// History holds the package's use cases.
type History struct {
	db       *db.DB
	catalog  *catalog.Catalog
	schedule *schedule.Schedule
	now      func() time.Time
}

// New makes the use cases.
func New(database *db.DB, dictionaries *catalog.Catalog, puzzles *schedule.Schedule, now func() time.Time) *History {
	return &History{db: database, catalog: dictionaries, schedule: puzzles, now: now}
}

// Stats sums up all of a player's attempts, on every dictionary and track.
type Stats struct {
	Played int         `json:"played" example:"31" doc:"Puzzles started, of any kind."`
	Solved int         `json:"solved" example:"28"`
	Scores map[int]int `json:"scores" example:"{\"0\":17,\"1\":8,\"3\":3}" doc:"How many solves had each score."`
	Points int         `json:"points" example:"212" doc:"Earned by ranked solves."`
	Habit
}

// Stats reads a player's stats. A visitor's are all zero.
func (h *History) Stats(ctx context.Context, who player.Player) (Stats, error) {
	stats := Stats{Scores: map[int]int{}}
	err := h.db.Snapshot(ctx, func(q *query.Queries) error {
		counts, err := q.AttemptsByScore(ctx, who.ID)
		if err != nil {
			return err
		}
		for _, count := range counts {
			stats.Played += count.Attempts
			if count.Score != nil {
				stats.Solved += count.Attempts
				stats.Scores[*count.Score] = count.Attempts
			}
		}
		if stats.Points, err = q.LifetimePoints(ctx, who.ID); err != nil {
			return err
		}
		stats.Habit, err = readHabit(ctx, q, who, h.now())
		return err
	})
	return stats, err
}

// Habit is where a player stands with the daily puzzles.
type Habit struct {
	Streak       int               `json:"streak" example:"6" doc:"Consecutive dates with a ranked solve, up to today or yesterday."`
	BestStreak   int               `json:"best_streak" example:"14"`
	SolvedToday  bool              `json:"solved_today" example:"true" doc:"Whether today already counts toward the streak."`
	NextPuzzleAt time.Time         `json:"next_puzzle_at" example:"2026-03-15T00:00:00Z" doc:"When the player's next day begins."`
	Unfinished   []schedule.Puzzle `json:"unfinished" doc:"Puzzles of past days that were started in time, and are ranked if solved now."`
	// Waiting is Unfinished with the clued puzzles too, which an older client could not solve.
	Waiting []schedule.Puzzle `json:"-"`
	// UntilNext is the wait for NextPuzzleAt.
	UntilNext time.Duration `json:"-"`
}

// Habit reads a player's streak, and when their next puzzle comes.
func (h *History) Habit(ctx context.Context, who player.Player) (Habit, error) {
	return readHabit(ctx, h.db.Queries, who, h.now())
}

// FinishedTracks lists the tracks of a dictionary whose puzzle of that date the player has solved or given up.
func (h *History) FinishedTracks(ctx context.Context, who player.Player, dictionary string, date puzzle.Date) ([]string, error) {
	if !who.Known() {
		return nil, nil
	}
	return h.db.FinishedTracks(ctx, who.ID, dictionary, date.Time())
}

func readHabit(ctx context.Context, q *query.Queries, who player.Player, now time.Time) (Habit, error) {
	today := puzzle.DateOf(now.In(who.Zone.Location()))
	next := nextDay(who, today)
	habit := Habit{NextPuzzleAt: next.UTC(), UntilNext: next.Sub(now), Unfinished: []schedule.Puzzle{}}
	if !who.Known() {
		return habit, nil
	}
	unfinished, err := q.UnfinishedDailies(ctx, who.ID, now.Add(-puzzle.RankedTime), today.Time())
	if err != nil {
		return habit, err
	}
	habit.Waiting = db.Map(unfinished, schedule.PuzzleOf)
	for _, p := range habit.Waiting {
		if !p.Clued {
			habit.Unfinished = append(habit.Unfinished, p)
		}
	}
	solved, err := q.RankedSolveDates(ctx, who.ID)
	if err != nil || len(solved) == 0 {
		return habit, err
	}
	excused, err := q.WithdrawnDates(ctx)
	streak := puzzle.StreakOf(db.Map(solved, puzzle.DateOf), db.Map(excused, puzzle.DateOf), today)
	habit.Streak, habit.BestStreak, habit.SolvedToday = streak.Current, streak.Best, streak.Safe
	return habit, err
}

// nextDay is when the day after today begins for the player, whose zone may
// change before then.
func nextDay(who player.Player, today puzzle.Date) time.Time {
	start := (today + 1).Start(who.Zone.Location())
	if who.NextZone == nil || start.Before(*who.NextZoneAt) {
		return start
	}
	if start = (today + 1).Start(who.NextZone.Location()); start.After(*who.NextZoneAt) {
		return start
	}
	return *who.NextZoneAt
}
