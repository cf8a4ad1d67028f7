package play

import (
	"context"
	"slices"
	"strings"
)

// Standing is how an ended attempt compares with everyone's.
type Standing struct {
	// Solved counts those who have solved the puzzle, ranked or not, and
	// SameLadder those of them who ended on the attempt's ladder.
	Solved, SameLadder int64
	// Listed counts the rows of the leaderboard. Rank is 0 for an attempt that has none.
	Listed, Rank int64
	// AsShort counts the shortest ladders, if the attempt's is one of them and
	// there is no other solver to compare it with.
	AsShort int64
}

// Standing places an ended attempt, in one statement.
func (p *Play) Standing(ctx context.Context, a Attempt) (Standing, error) {
	score := 0
	if a.Score != nil {
		score = *a.Score
	}
	row, err := p.db.Standing(ctx, a.Puzzle.ID, strings.Join(a.Ladder, " "), score)
	if err != nil {
		return Standing{}, err
	}
	standing := Standing{Solved: row.Solved, SameLadder: row.SameLadder, Listed: row.Listed}
	if a.Score == nil {
		return standing, nil
	}
	if a.UnrankedReason.Competes() {
		standing.Rank = row.Ahead + 1
	}
	if row.Solved > 1 || len(a.Ladder) != len(a.Solution) {
		return standing, nil
	}
	g, err := p.game(ctx, a.Puzzle.ID)
	if err != nil {
		return Standing{}, err
	}
	if !slices.ContainsFunc(a.Ladder, g.withholds) {
		standing.AsShort = g.board.CountShortest()
	}
	return standing, nil
}

// withholds reports whether a word of one player's ladder is kept from the others.
func (g game) withholds(word string) bool {
	return word != g.puzzle.From && word != g.board.To && g.board.Hidden(word)
}
