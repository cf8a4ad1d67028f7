package explore

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// solutionBreadth is how many words a row of a solution's map may have.
const solutionBreadth = 5

// Solution is the shortest ladders between two words.
type Solution struct {
	puzzle.Shortest
	From, To string
	Rules    ladder.Rules
	// Spoils is a puzzle that the player has open, and that this may give away.
	Spoils *schedule.Puzzle
}

// Solve finds the shortest ladders between two typed words.
func (e *Explore) Solve(ctx context.Context, who player.Player, ref catalog.Ref, from, to string) (Solution, error) {
	maze, err := e.catalog.Maze(ctx, ref)
	if err != nil {
		return Solution{}, err
	}
	ends, err := findWords(maze, from, to)
	if err != nil {
		return Solution{}, err
	}
	solution := Solution{From: ends[0], To: ends[1], Rules: maze.Graph.Rules()}
	solution.Shortest = maze.Board(puzzle.Pair{From: ends[0], To: ends[1]}).Shortest(solutionBreadth)
	solution.Spoils, err = e.spoiledPuzzle(ctx, who, ends...)
	return solution, err
}
