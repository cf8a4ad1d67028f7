package curate

import (
	"context"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/blocklist"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/internal/audit"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// HandSetError refuses a change that would undo puzzles that an admin set by hand.
type HandSetError struct{ Puzzles []schedule.Puzzle }

func (e *HandSetError) Error() string { return e.Unwrap().Error() }

// Unwrap is the refusal, which names the puzzles.
func (e *HandSetError) Unwrap() error {
	return fault.New(fault.WrongPhase, "Nothing was saved, because that would undo what was set by hand: %s.", strings.Join(db.Map(e.Puzzles, audit.Puzzle), "; "))
}

type sparingKey struct{}

// SparingHandSet makes any change fail with a [HandSetError] rather than undo a
// hand-set puzzle, but for those whose ids the admin has given up.
func SparingHandSet(ctx context.Context, givenUp []string) context.Context {
	return context.WithValue(ctx, sparingKey{}, givenUp)
}

// Spare honours [SparingHandSet] for a change that is known to replace or delete these puzzles.
func Spare(ctx context.Context, undone []query.Puzzle) error {
	return spare(ctx, func() ([]schedule.Puzzle, error) { return handSetAmong(undone), nil })
}

// spare asks for the hand-set puzzles that a change would undo, if the admin cares.
func spare(ctx context.Context, undone func() ([]schedule.Puzzle, error)) error {
	givenUp, sparing := ctx.Value(sparingKey{}).([]string)
	if !sparing {
		return nil
	}
	puzzles, err := undone()
	if err != nil {
		return err
	}
	if slices.ContainsFunc(puzzles, func(p schedule.Puzzle) bool { return !slices.Contains(givenUp, p.ID) }) {
		return &HandSetError{Puzzles: puzzles}
	}
	return nil
}

func handSet(ctx context.Context, q *query.Queries, slug string) ([]schedule.Puzzle, error) {
	rows, err := q.UnopenedPuzzles(ctx, slug)
	return handSetAmong(rows), err
}

func handSetAmong(rows []query.Puzzle) []schedule.Puzzle {
	rows = slices.DeleteFunc(rows, func(row query.Puzzle) bool { return !row.ByHand })
	return db.Map(db.Map(rows, schedule.PuzzleOf), schedule.Puzzle.Revealed)
}

func spareFromSettings(ctx context.Context, q *query.Queries, d CuratedDictionary) error {
	if d.Dailies && !d.Retired {
		return nil
	}
	return spare(ctx, func() ([]schedule.Puzzle, error) { return handSet(ctx, q, d.Slug) })
}

func (c *Curate) spareFromWords(ctx context.Context, d draft, tracks []string) error {
	return spare(ctx, func() (undone []schedule.Puzzle, err error) {
		impacts, err := c.puzzleImpacts(ctx, d, tracks)
		for _, p := range impacts {
			if p.ByHand && p.Outcome != NewPar {
				undone = append(undone, p.Puzzle)
			}
		}
		return undone, err
	})
}

// SpareFromLists honours [SparingHandSet] for a language whose lists are about to be edited.
func (c *Curate) SpareFromLists(ctx context.Context, language lexicon.Language, verdicts map[string]blocklist.Verdict) error {
	return spare(ctx, func() (undone []schedule.Puzzle, err error) {
		for _, d := range c.catalog.Dictionaries() {
			if d.Language.Exact() != language {
				continue
			}
			hides := c.catalog.Blocklist(d.Language).With(verdicts).Hides
			puzzles, err := handSet(ctx, c.db.Queries, d.Slug)
			if err != nil {
				return nil, err
			}
			for _, p := range puzzles {
				maze, err := c.catalog.Maze(ctx, catalog.Ref{Dictionary: d.Slug, Rules: string(p.Rules)})
				if err != nil {
					return nil, err
				}
				if _, survives := p.Survives(puzzle.Maker{Graph: maze.Graph, Hidden: hides, Kids: d.Kids}); !survives {
					undone = append(undone, p)
				}
			}
		}
		return undone, nil
	})
}
