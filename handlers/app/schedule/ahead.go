package schedule

import (
	"context"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// MostDaysAhead bounds the puzzles that [Schedule.Reserve] can be made to store.
const MostDaysAhead = 30

// Reserve names the daily puzzle of a day after today, without opening it. The id
// lasts even if an admin changes the pair.
func (s *Schedule) Reserve(ctx context.Context, slot Slot, today puzzle.Date) (Puzzle, error) {
	if slot.Date > today+MostDaysAhead {
		return Puzzle{}, fault.New(fault.InvalidRequest, "Choose a day that is at most %d days ahead.", MostDaysAhead)
	}
	row, err := s.Fill(ctx, slot)
	if err != nil {
		return Puzzle{}, err
	}
	if row.WithdrawnAt != nil {
		return Puzzle{}, errWithdrawn
	}
	return PuzzleOf(row).Sealed(), nil
}

// Sealed is a puzzle with nothing that tells of its words.
func (p Puzzle) Sealed() Puzzle {
	p.From, p.To, p.Title, p.Par, p.Clued, p.key = "", "", "", 0, false, nil
	return p
}
