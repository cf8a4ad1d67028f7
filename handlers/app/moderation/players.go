package moderation

import (
	"context"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/guard"
	"github.com/wordlink/wordlink/handlers/app/internal/audit"
	"github.com/wordlink/wordlink/handlers/app/internal/naming"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/names"
	"github.com/wordlink/wordlink/rules/player"
)

// ListedPlayer is a player as moderation finds them.
type ListedPlayer struct {
	ID        string    `json:"id" example:"k3v7q2m5x6c4b2zt"`
	Name      string    `json:"name" example:"Brave Otter"`
	Admin     bool      `json:"admin" example:"false"`
	CreatedAt time.Time `json:"created_at" example:"2026-03-14T09:30:00Z"`
}

// PlayerRecord is a player with their latest scores.
type PlayerRecord struct {
	ListedPlayer
	Scores []ListedScore `json:"scores"`
	Hidden []ListedScore `json:"hidden_scores" doc:"Those that an admin has taken off the boards."`
}

// ListedScore is a row that a player has on a leaderboard.
type ListedScore struct {
	Puzzle    schedule.Puzzle `json:"puzzle"`
	Score     int             `json:"score" example:"0"`
	ElapsedMs int64           `json:"elapsed_ms" example:"41000"`
}

// Players finds those whose names hold some text: exact matches, then the newest.
func (m *Moderation) Players(ctx context.Context, part string, page paging.Request) (paging.List[ListedPlayer], error) {
	rows, err := paging.Skip(page, func(offset, limit int) ([]query.PlayersAmongRow, error) {
		return naming.Search(ctx, m.db.Queries, part, offset, limit)
	})
	return paging.Map(rows, func(row query.PlayersAmongRow) ListedPlayer { return ListedPlayer(row) }), err
}

// Player reads one player's record.
func (m *Moderation) Player(ctx context.Context, id string) (PlayerRecord, error) {
	who, err := findPlayer(ctx, m.db.Queries, id)
	if err != nil {
		return PlayerRecord{}, err
	}
	rows, err := m.db.RecentScoresOf(ctx, id, paging.MaxLimit)
	if err != nil {
		return PlayerRecord{}, err
	}
	record := PlayerRecord{ListedPlayer: who, Scores: make([]ListedScore, len(rows))}
	for i, row := range rows {
		record.Scores[i] = ListedScore{Puzzle: schedule.PuzzleOf(row.Puzzle).Revealed(), Score: row.Score, ElapsedMs: row.ElapsedMs}
	}
	record.Hidden, err = m.hiddenScores(ctx, id)
	return record, err
}

// HideName gives a player a made-up name in place of their own, wherever it shows.
func (m *Moderation) HideName(ctx context.Context, admin player.Player, id string) (who ListedPlayer, err error) {
	err = m.db.Tx(ctx, func(q *query.Queries) error {
		if who, err = findPlayer(ctx, q, id); err != nil {
			return err
		}
		old := who.Name
		if who.Name, err = naming.Hide(ctx, q, id, old, m.madeUpNames()); err != nil {
			return err
		}
		return audit.Change(ctx, q, m.now(), admin, guard.Subjects{guard.Name(id)}, "hide_name", "Replaced the name “%s” with “%s”.", old, who.Name)
	})
	return who, err
}

// madeUpNames are in the language of the site's dictionary, since a player's own is not stored.
func (m *Moderation) madeUpNames() names.Stock {
	return dicts.ExamplesIn(m.catalog.LanguageOf("")).Names
}

func findPlayer(ctx context.Context, q *query.Queries, id string) (ListedPlayer, error) {
	row, err := q.PlayerByID(ctx, id)
	if db.IsMissing(err) {
		err = fault.New(fault.NotFound, "There is no such player.")
	}
	return ListedPlayer{ID: row.ID, Name: row.Name, Admin: row.Admin, CreatedAt: row.CreatedAt}, err
}
