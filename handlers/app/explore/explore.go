// Package explore shows the graph of words to people: a walk from word to word,
// and the shortest ladders of a pair. Unlike the catalog's exact answers, these
// never volunteer a blocked or sensitive word.
package explore

import (
	"context"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/cost"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// Explore holds the package's use cases.
type Explore struct {
	db      *db.DB
	catalog *catalog.Catalog
}

// New makes the use cases.
func New(database *db.DB, dictionaries *catalog.Catalog) *Explore {
	return &Explore{db: database, catalog: dictionaries}
}

// spoiledPuzzle finds a puzzle that the player has open, and that a look around these
// words could give away. It is nil if there is none.
func (e *Explore) spoiledPuzzle(ctx context.Context, who player.Player, words ...string) (*schedule.Puzzle, error) {
	if !who.Known() {
		return nil, nil
	}
	row, err := e.db.OpenPuzzleWith(ctx, who.ID, words)
	if db.IsMissing(err) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return new(schedule.PuzzleOf(row)), nil
}

// findWords gives each typed word as the dictionary has it, or refuses the first that it lacks.
func findWords(maze catalog.Maze, typed ...string) ([]string, error) {
	words := make([]string, len(typed))
	for i := range typed {
		id, err := maze.Find(typed[i])
		if err != nil {
			return nil, err
		}
		words[i] = maze.Words.Word(id)
	}
	return words, nil
}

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
	board := maze.Board(puzzle.Pair{From: ends[0], To: ends[1]})
	cost.Of(ctx, func() { solution.Shortest = board.Shortest(solutionBreadth) })
	solution.Spoils, err = e.spoiledPuzzle(ctx, who, ends...)
	return solution, err
}
