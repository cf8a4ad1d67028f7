package moderation

import (
	"context"
	"encoding/json"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/guard"
	"github.com/wordlink/wordlink/handlers/app/internal/audit"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// HideScore takes a score and its points off every board. The streak stays.
func (m *Moderation) HideScore(ctx context.Context, admin player.Player, id, puzzleID string) error {
	return m.changeScore(ctx, admin, id, puzzleID, "hide_score", "Hid", func(q *query.Queries, who ListedPlayer) (query.Puzzle, error) {
		row, err := q.ScoredPuzzle(ctx, id, puzzleID)
		if db.IsMissing(err) {
			return row, fault.New(fault.NotFound, "%s has no score on that puzzle's leaderboard.", who.Name)
		}
		if err != nil {
			return row, err
		}
		return row, q.UnrankAttempt(ctx, id, puzzleID, string(puzzle.HiddenScore))
	})
}

// RestoreScore puts a hidden score back on its boards.
func (m *Moderation) RestoreScore(ctx context.Context, admin player.Player, id, puzzleID string) error {
	return m.changeScore(ctx, admin, id, puzzleID, "restore_score", "Put back", func(q *query.Queries, who ListedPlayer) (query.Puzzle, error) {
		row, err := q.PuzzleByID(ctx, puzzleID)
		if err != nil && !db.IsMissing(err) {
			return row, err
		}
		standing := puzzle.NotDaily
		if row.Kind == string(schedule.Daily) {
			standing = puzzle.Ranked
		}
		attempt, err := q.UnhideAttempt(ctx, id, puzzleID, string(standing))
		if db.IsMissing(err) {
			return row, fault.New(fault.NotFound, "%s has no hidden score on that puzzle.", who.Name)
		}
		if err != nil {
			return row, err
		}
		var trail puzzle.Trail
		if err := json.Unmarshal(attempt.Trail, &trail); err != nil {
			return row, err
		}
		return row, q.AddScore(ctx, query.AddScoreParams{
			PlayerID: id, PuzzleID: puzzleID, Score: *attempt.Score, Steps: trail.Steps(), Hints: trail.Hints(), ElapsedMs: elapsedMs(attempt),
		})
	})
}

func (m *Moderation) changeScore(ctx context.Context, admin player.Player, id, puzzleID, action, verb string,
	change func(*query.Queries, ListedPlayer) (query.Puzzle, error),
) error {
	subjects := guard.Subjects{guard.Score(id, puzzleID)}
	return m.db.Tx(ctx, func(q *query.Queries) error {
		who, err := findPlayer(ctx, q, id)
		if err != nil {
			return err
		}
		if err := guard.Check(ctx, q, subjects...); err != nil {
			return err
		}
		row, err := change(q, who)
		if err != nil {
			return err
		}
		return audit.Change(ctx, q, m.now(), admin, subjects, action, "%s the score of “%s” on %s.", verb, who.Name, audit.Puzzle(schedule.PuzzleOf(row)))
	})
}

func (m *Moderation) hiddenScores(ctx context.Context, id string) ([]ListedScore, error) {
	rows, err := m.db.HiddenScoresOf(ctx, id, paging.MaxLimit)
	return db.Map(rows, func(row query.HiddenScoresOfRow) ListedScore {
		return ListedScore{Puzzle: schedule.PuzzleOf(row.Puzzle).Revealed(), Score: *row.Attempt.Score, ElapsedMs: elapsedMs(row.Attempt)}
	}), err
}

func elapsedMs(solved query.Attempt) int64 {
	return max(solved.EndedAt.Sub(solved.StartedAt), 0).Milliseconds()
}
