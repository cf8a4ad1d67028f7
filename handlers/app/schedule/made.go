package schedule

import (
	"context"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/rules/player"
)

// MakeOwn is MakeCustom for a player, who can find the puzzle again with Made.
func (s *Schedule) MakeOwn(ctx context.Context, who player.Player, ref catalog.Ref, from, to string) (Puzzle, error) {
	return s.makeOwn(ctx, who, ref, from, to, false)
}

// MakeOwnClued is [Schedule.MakeOwn] for a clued puzzle.
func (s *Schedule) MakeOwnClued(ctx context.Context, who player.Player, ref catalog.Ref, from, to string) (Puzzle, error) {
	return s.makeOwn(ctx, who, ref, from, to, true)
}

func (s *Schedule) makeOwn(ctx context.Context, who player.Player, ref catalog.Ref, from, to string, clued bool) (Puzzle, error) {
	made, err := s.makeCustom(ctx, ref, from, to, clued)
	if err != nil {
		return Puzzle{}, err
	}
	return made, s.db.AddMadePuzzle(ctx, made.ID, who.ID)
}

// Made lists the custom puzzles that a player made, the newest first, less any that were withdrawn.
func (s *Schedule) Made(ctx context.Context, who player.Player, page paging.Request) (paging.List[Puzzle], error) {
	return paging.Skip(page, func(offset, limit int) ([]Puzzle, error) {
		rows, err := s.db.MadePuzzles(ctx, who.ID, offset, limit)
		// Their maker chose the last words.
		return db.Map(db.Map(rows, PuzzleOf), Puzzle.Revealed), err
	})
}
