package history

import (
	"context"
	"slices"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// Onward is what lies ahead of a player who has just ended a game.
type Onward struct {
	// Habit does not list unfinished puzzles.
	Habit Habit
	// Track has a puzzle of today that is still to be finished. It is empty if
	// none is left, or only narrow ones.
	Track string
}

// Onward reads the player's streak and their next track in a dictionary, in one statement.
func (h *History) Onward(ctx context.Context, who player.Player, slug string) (Onward, error) {
	dictionary, err := h.catalog.Dictionary(ctx, slug)
	if err != nil {
		return Onward{}, err
	}
	now := h.now()
	today := puzzle.DateOf(now.In(who.Zone.Location()))
	days, err := h.db.Onward(ctx, slug, today.Time(), who.ID)
	if err != nil {
		return Onward{}, err
	}
	next := nextDay(who, today)
	streak := puzzle.StreakOf(db.Map(days.Solved, puzzle.DateOf), db.Map(days.Withdrawn, puzzle.DateOf), today)
	onward := Onward{Habit: Habit{
		Streak: streak.Current, BestStreak: streak.Best, SolvedToday: streak.Safe, NextPuzzleAt: next.UTC(), UntilNext: next.Sub(now),
	}}
	for _, track := range dictionary.DailyTracks() {
		if !dictionary.Retired && !slices.Contains(days.Finished, track) && !slices.Contains(dictionary.Narrow, track) {
			onward.Track = track
			break
		}
	}
	return onward, nil
}
