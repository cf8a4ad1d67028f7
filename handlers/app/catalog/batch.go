package catalog

import (
	"context"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/phrase"
)

// Pair is two words as a caller typed them. One that is missing spoils its own
// pair, and not the batch.
type Pair struct {
	From string `json:"from" required:"false" example:"cold"`
	To   string `json:"to" required:"false" example:"warm"`
}

// Outcome answers one pair of a batch: with a solution, or else with an error.
type Outcome struct {
	*Solution
	Error *PairFault `json:"error,omitempty"`
}

// PairFault says why a pair could not be solved. The handler words Detail from Cause.
type PairFault struct {
	Code   fault.Code `json:"code" enum:"unknown_word,invalid_request" example:"unknown_word"`
	Detail string     `json:"detail" example:"‘cald’ is not in American English."`
	Cause  error      `json:"-"`
}

// SolveBatch solves the pairs in order, when its turn comes in the pool of
// heavy work.
func (c *Catalog) SolveBatch(ctx context.Context, maze Maze, pairs []Pair) ([]Outcome, error) {
	outcomes := make([]Outcome, len(pairs))
	err := c.graphs.heavy.Do(ctx, func(ctx context.Context) error {
		for i, pair := range pairs {
			if err := ctx.Err(); err != nil {
				return err
			}
			outcomes[i] = maze.outcome(pair)
		}
		return nil
	})
	return outcomes, err
}

func (m Maze) outcome(pair Pair) Outcome {
	if pair.From == "" || pair.To == "" {
		return Outcome{Error: &PairFault{Code: fault.InvalidRequest, Cause: phrase.Error("A pair needs a word for both from and to.")}}
	}
	solution, err := m.Solve(pair.From, pair.To, 1)
	if err != nil {
		return Outcome{Error: &PairFault{Code: fault.CodeOf(err), Cause: err}}
	}
	return Outcome{Solution: &solution}
}
