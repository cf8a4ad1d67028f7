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
	Player       player.Player         `json:"player"`
	CreatedAt    time.Time             `json:"created_at" example:"2026-03-15T09:30:00Z"`
	Account      Account               `json:"account"`
	Sessions     []time.Time           `json:"sessions" example:"[\"2026-03-15T09:30:00Z\"]" doc:"When each device that is signed in did so."`
	APITokens    []APIToken            `json:"api_tokens"`
	Attempts     []ExportedAttempt     `json:"attempts"`
	Groups       []ExportedGroup       `json:"groups"`
	Rooms        []ExportedRoom        `json:"rooms"`
	WordRequests []ExportedWordRequest `json:"word_requests"`
	AdminActions []ExportedAdminAction `json:"admin_actions"`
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
		for _, read := range []func(context.Context, *query.Queries) error{
			export.readAccess,
			export.readAttempts,
			export.readGroups,
			export.readRooms,
			export.readWordRequests,
			export.readAdminActions,
		} {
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
	if err != nil {
		return err
	}
	e.Attempts = make([]ExportedAttempt, len(rows))
	for i, row := range rows {
		attempt := ExportedAttempt{
			PuzzleID: row.PuzzleID, Kind: row.Kind, Dictionary: row.Dictionary, Track: row.Track,
			From: row.FromWord, To: row.ToWord, Par: row.Par, Status: row.Status, Score: row.Score,
			UnrankedReason: row.UnrankedReason, StartedAt: row.StartedAt, EndedAt: row.EndedAt,
		}
		if row.Date != nil {
			attempt.Date = row.Date.Format(time.DateOnly)
		}
		if err := json.Unmarshal(row.Trail, &attempt.Trail); err != nil {
			return err
		}
		e.Attempts[i] = attempt
	}
	return nil
}

func (e *Export) readGroups(ctx context.Context, q *query.Queries) error {
	rows, err := q.ExportGroups(ctx, e.Player.ID)
	e.Groups = convert(rows, func(row query.ExportGroupsRow) ExportedGroup { return ExportedGroup(row) })
	return err
}

func (e *Export) readRooms(ctx context.Context, q *query.Queries) error {
	rows, err := q.ExportRooms(ctx, e.Player.ID)
	e.Rooms = convert(rows, func(row query.ExportRoomsRow) ExportedRoom { return ExportedRoom(row) })
	return err
}

func (e *Export) readWordRequests(ctx context.Context, q *query.Queries) error {
	rows, err := q.ExportWordRequests(ctx, e.Player.ID)
	e.WordRequests = convert(rows, func(row query.ExportWordRequestsRow) ExportedWordRequest { return ExportedWordRequest(row) })
	return err
}

func (e *Export) readAdminActions(ctx context.Context, q *query.Queries) error {
	rows, err := q.ExportAdminActions(ctx, e.Player.ID)
	e.AdminActions = convert(rows, func(row query.ExportAdminActionsRow) ExportedAdminAction { return ExportedAdminAction(row) })
	return err
}
