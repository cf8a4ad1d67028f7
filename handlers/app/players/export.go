package players

import (
	"context"
	"encoding/json"
	"time"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/player"
)

// Export is all that is stored about a player, except the hashes of their
// secrets and the totals that follow from their attempts.
type Export struct {
	Player    player.Player     `json:"player"`
	CreatedAt time.Time         `json:"created_at" example:"2026-03-15T09:30:00Z"`
	Account   Account           `json:"account"`
	Sessions  []time.Time       `json:"sessions" example:"[\"2026-03-15T09:30:00Z\"]" doc:"When each device that is signed in did so."`
	APITokens []APIToken        `json:"api_tokens"`
	Attempts  []ExportedAttempt `json:"attempts"`
}

// ExportedAttempt is an attempt, with enough of its puzzle to make sense alone.
type ExportedAttempt struct {
	PuzzleID       string          `json:"puzzle_id" example:"k3v7q2m5x6c4b2zt"`
	Kind           string          `json:"kind" example:"daily"`
	Dictionary     string          `json:"dictionary" example:"en-us"`
	Track          *string         `json:"track,omitempty" example:"classic"`
	Date           string          `json:"date,omitempty" example:"2026-03-15"`
	From           string          `json:"from" example:"cold"`
	To             string          `json:"to" example:"warm"`
	Par            int             `json:"par" example:"4"`
	Status         string          `json:"status" example:"solved"`
	Trail          json.RawMessage `json:"trail" doc:"Every word tried and every hint taken."`
	Score          *int            `json:"score,omitempty" example:"0"`
	UnrankedReason string          `json:"unranked_reason,omitempty" example:"other_day"`
	StartedAt      time.Time       `json:"started_at" example:"2026-03-15T09:30:00Z"`
	EndedAt        *time.Time      `json:"ended_at,omitempty" example:"2026-03-15T09:31:10Z"`
}

// Export reads the player's data, all as of one moment.
func (p *Players) Export(ctx context.Context, who player.Player) (Export, error) {
	var export Export
	err := p.db.Snapshot(ctx, func(q *query.Queries) error {
		row, err := q.PlayerByID(ctx, who.ID)
		if export.Player, err = p.load(row, err); err != nil {
			return err
		}
		export.CreatedAt = row.CreatedAt
		for _, read := range []func(context.Context, *query.Queries) error{export.readAccess, export.readAttempts} {
			if err := read(ctx, q); err != nil {
				return err
			}
		}
		return nil
	})
	return export, err
}

func (e *Export) readAccess(ctx context.Context, q *query.Queries) (err error) {
	if e.Account, err = accountOf(ctx, q, e.Player.ID); err != nil {
		return err
	}
	if e.Sessions, err = q.SessionsOf(ctx, e.Player.ID); err != nil {
		return err
	}
	e.APITokens, err = apiTokensOf(ctx, q, e.Player.ID)
	return err
}

func (e *Export) readAttempts(ctx context.Context, q *query.Queries) error {
	rows, err := q.ExportAttempts(ctx, e.Player.ID)
	e.Attempts = convert(rows, func(row query.ExportAttemptsRow) ExportedAttempt {
		attempt := ExportedAttempt{
			PuzzleID: row.PuzzleID, Kind: row.Kind, Dictionary: row.Dictionary, Track: row.Track,
			From: row.FromWord, To: row.ToWord, Par: row.Par, Status: row.Status, Trail: row.Trail, Score: row.Score,
			UnrankedReason: row.UnrankedReason, StartedAt: row.StartedAt, EndedAt: row.EndedAt,
		}
		if row.Date != nil {
			attempt.Date = row.Date.Format(time.DateOnly)
		}
		return attempt
	})
	return err
}
