package play

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/internal/token"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// load reads the result of a query for one attempt.
func load(row query.Attempt, err error) (puzzle.Attempt, error) {
	if db.IsMissing(err) {
		return puzzle.Attempt{}, ErrNotStarted
	}
	if err != nil {
		return puzzle.Attempt{}, err
	}
	state := puzzle.Attempt{
		Status: puzzle.Status(row.Status), Unranked: puzzle.Unranked(row.UnrankedReason),
		Revision: row.Revision, Started: row.StartedAt, Challenge: row.Challenge,
	}
	if row.EndedAt != nil {
		state.Ended = *row.EndedAt
	}
	if err := json.Unmarshal(row.Trail, &state.Trail); err != nil {
		return state, fmt.Errorf("read the trail of an attempt at %s: %w", row.PuzzleID, err)
	}
	return state, nil
}

// insert stores a new attempt. If another request got there first, it returns
// that one's.
func insert(ctx context.Context, q *query.Queries, who player.Player, puzzleID string, state puzzle.Attempt) (puzzle.Attempt, error) {
	trail, err := json.Marshal(state.Trail)
	if err != nil {
		return state, err
	}
	state.Challenge, err = q.StartAttempt(ctx, query.StartAttemptParams{
		PlayerID: who.ID, PuzzleID: puzzleID, Status: string(state.Status), Trail: trail,
		UnrankedReason: string(state.Unranked), Revision: state.Revision, StartedAt: state.Started,
	})
	if db.IsMissing(err) {
		return load(q.GetAttempt(ctx, who.ID, puzzleID))
	}
	if db.IsPuzzleGone(err) {
		return state, schedule.ErrNoPuzzle
	}
	return state, err
}

var errOvertaken = errors.New("the attempt has changed since it was read")

// save stores an attempt's next revision and, if that solved it, its score.
func (p *Play) save(ctx context.Context, turn Turn, played schedule.Puzzle, state puzzle.Attempt) error {
	trail, err := json.Marshal(state.Trail)
	if err != nil {
		return err
	}
	var saved int64
	switch score, solved := state.Score(played.Par); {
	case state.Status == puzzle.Playing:
		row := query.ContinueAttemptParams{
			PlayerID: turn.Player.ID, PuzzleID: played.ID, Trail: trail,
			UnrankedReason: string(state.Unranked), Revision: state.Revision, StartedAt: state.Started,
		}
		if turn.Unchecked != nil {
			row.TokenHash = token.Hash(turn.Unchecked.Token)
		}
		saved, err = p.db.ContinueAttempt(ctx, row)
	case state.Listed():
		saved, err = p.db.EndListedAttempt(ctx, query.EndListedAttemptParams{
			PlayerID: turn.Player.ID, PuzzleID: played.ID, Trail: trail, Revision: state.Revision, StartedAt: state.Started, EndedAt: state.Ended,
			UnrankedReason: string(state.Unranked), Score: score, Steps: state.Steps(), Hints: state.Hints(), ElapsedMs: state.Elapsed(state.Ended).Milliseconds(),
		})
	default:
		row := query.EndAttemptParams{
			PlayerID: turn.Player.ID, PuzzleID: played.ID, Status: string(state.Status), Trail: trail,
			UnrankedReason: string(state.Unranked), Revision: state.Revision, StartedAt: state.Started, EndedAt: &state.Ended,
		}
		if solved {
			row.Score = &score
		}
		saved, err = p.db.EndAttempt(ctx, row)
	}
	if err == nil && saved == 0 {
		return errOvertaken
	}
	return err
}
