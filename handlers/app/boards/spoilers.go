package boards

import (
	"context"
	"slices"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/names"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// entrant is the name in a row of a board, and the mark that it gets if it is hidden.
type entrant struct {
	name    *string
	spoiler *bool
	mine    bool
}

// laddersToGuard bounds the work on a puzzle with very many shortest ladders.
const laddersToGuard = 200

// hideSpoilers blanks the names that give away a step of a dictionary's puzzles
// of the day, or of the board's own, until the reader has finished that puzzle.
func (b *Boards) hideSpoilers(ctx context.Context, who player.Player, slug, puzzleID string, entrants []entrant) error {
	dictionary, err := b.catalog.Dictionary(ctx, slug)
	if err != nil {
		return err
	}
	suspects := map[entrant][][2]string{}
	for _, e := range entrants {
		if steps := names.Steps(*e.name, dictionary.Language); len(steps) > 0 && !e.mine {
			suspects[e] = steps
		}
	}
	if len(suspects) == 0 {
		return nil
	}
	unfinished, err := b.db.PuzzlesToSpoil(ctx, query.PuzzlesToSpoilParams{
		PuzzleID: puzzleID, Dictionary: slug, Since: b.schedule.Today(who.Zone).Time(), PlayerID: who.ID,
	})
	if err != nil {
		return err
	}
	for _, row := range unfinished {
		spoils, err := b.spoilerOf(ctx, schedule.PuzzleOf(row))
		if err != nil {
			return err
		}
		for e, steps := range suspects {
			if slices.ContainsFunc(steps, spoils) {
				*e.name, *e.spoiler = puzzle.Blanks(*e.name), true
			}
		}
	}
	return nil
}

// spoilerOf tells the steps between two words of which one is on a shortest ladder.
func (b *Boards) spoilerOf(ctx context.Context, p schedule.Puzzle) (func(step [2]string) bool, error) {
	maze, err := b.schedule.Maze(ctx, p)
	if err != nil {
		return nil, err
	}
	words := maze.Graph.Lexicon()
	from, _ := words.Find(p.From)
	to, _ := words.Find(p.Pair().To)
	onRoute := map[string]bool{}
	for _, route := range maze.Graph.Solve(ladder.Query{From: from, To: to, Limit: laddersToGuard}).Ladders {
		for _, id := range route {
			onRoute[words.Word(id)] = true
		}
	}
	// The solution shown goes around hidden words, and so may be none of those.
	for _, word := range p.Board(maze).Solution() {
		onRoute[word] = true
	}
	return func(step [2]string) bool {
		_, firstKnown := words.Find(step[0])
		_, secondKnown := words.Find(step[1])
		return firstKnown && secondKnown && (onRoute[step[0]] || onRoute[step[1]])
	}, nil
}
