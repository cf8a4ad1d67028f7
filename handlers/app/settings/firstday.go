package settings

import (
	"context"
	"time"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// mostDaysAhead catches a mistyped year, which would leave the site without puzzles.
const mostDaysAhead = 366

// FirstDays are the earliest and the latest date that can be the first day.
func FirstDays(now time.Time) (earliest, latest puzzle.Date) {
	return puzzle.FirstDate, puzzle.LatestDate(now) + mostDaysAhead
}

func readFirstDay(typed string, now time.Time) (puzzle.Date, error) {
	day, err := puzzle.ParseDate(typed)
	if err != nil {
		return day, err
	}
	if earliest, latest := FirstDays(now); day < earliest || day > latest {
		return day, fault.New(fault.InvalidRequest, "The first day must be from %s to %s.", earliest, latest)
	}
	return day, nil
}

// moveFirstDay deletes the dailies before the day, and counts the rest from it.
// Of this and a first player, whoever comes second is refused or sees the other's work.
func moveFirstDay(ctx context.Context, q *query.Queries, old, day puzzle.Date) error {
	// The first look spares a site that is in use the locks.
	if err := checkUnplayed(ctx, q, old); err != nil {
		return err
	}
	if err := schedule.LockMaking(ctx, q); err != nil {
		return err
	}
	if err := q.LockDailies(ctx); err != nil {
		return err
	}
	if err := checkUnplayed(ctx, q, old); err != nil {
		return err
	}
	dropped, err := q.DropDailiesBefore(ctx, day.Time())
	if err != nil {
		return err
	}
	if err := curate.Spare(ctx, dropped); err != nil {
		return err
	}
	return q.RenumberDailies(ctx, day.Time())
}

func checkUnplayed(ctx context.Context, q *query.Queries, first puzzle.Date) error {
	played, err := q.DailyWasPlayed(ctx)
	if played {
		return fault.New(fault.WrongPhase, "A daily puzzle has been played, so the first day stays %s.", first)
	}
	return err
}
