package schedule

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// MakeAlong stores a clued puzzle whose ladder is given, with a clue for each
// step. The words must be a ladder on the maze, but need not be a shortest one.
func (s *Schedule) MakeAlong(ctx context.Context, ref catalog.Ref, words, clues []string) (Puzzle, error) {
	maze, err := s.catalog.Maze(ctx, ref)
	if err != nil {
		return Puzzle{}, err
	}
	pair := puzzle.Pair{From: words[0], To: words[len(clues)], Par: len(clues)}
	return s.addKeyed(ctx, Custom, maze, pair, answerKey{ladder: words, clues: clues})
}
