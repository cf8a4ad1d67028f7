// Package boards reads the leaderboards: everyone's, and a group's.
package boards

import (
	"cmp"
	"context"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/player"
)

// Boards reads leaderboards.
type Boards struct {
	db       *db.DB
	catalog  *catalog.Catalog
	schedule *schedule.Schedule
	now      func() time.Time
}

// New makes the use case.
func New(database *db.DB, dictionaries *catalog.Catalog, puzzles *schedule.Schedule, now func() time.Time) *Boards {
	return &Boards{db: database, catalog: dictionaries, schedule: puzzles, now: now}
}

// Page asks for part of a board. The zero Page is the top, at the usual size.
type Page struct {
	Limit  int
	Cursor string
	// Group, if set, narrows the board to that group's members.
	Group string
}

func (p Page) request() paging.Request { return paging.Request{Limit: p.Limit, Cursor: p.Cursor} }

// Board is a page of a leaderboard.
type Board[Row any] struct {
	Items      []Row  `json:"items"`
	NextCursor string `json:"next_cursor,omitempty" example:"eyJzIjowfQ" doc:"Absent on the last page."`
	Total      int64  `json:"total" example:"128" doc:"The players on the whole board."`
	Me         *Row   `json:"me,omitempty" doc:"The caller's own row, wherever it stands."`
}

// privateName stands for a private player on a public board. They keep their
// row, so that the ranks add up and no count has to change.
const privateName = "Private player"

// publicName reads a name that is empty for a private player.
func publicName(stored string) (name string, private bool) {
	return cmp.Or(stored, privateName), stored == ""
}

// ranker gives ranks to rows that come in order. Equal values share one.
type ranker struct {
	rows, rank int64
	value      int
}

func (r *ranker) next(value int) int64 {
	r.rows++
	if r.rows == 1 || value != r.value {
		r.rank, r.value = r.rows, value
	}
	return r.rank
}

// row is a line of either kind of board.
type row interface{ IsMine() bool }

// place is where a page ended: the two numbers that order a board, the lowest
// first, and the player who breaks a tie.
type place struct {
	Value    int32  `json:"s"`
	Tiebreak int64  `json:"t"`
	PlayerID string `json:"p"`
}

type placed[Row row] struct {
	row   Row
	place place
}

// top comes before every row.
var top = place{Value: -1 << 31}

// source reads one board for one caller. Nothing in it counts the board's
// rows, so a page costs the same however many there are.
type source[Row row] interface {
	everyone(ctx context.Context, database *db.DB, page Page) (Board[Row], error)
	// members ranks those of a group whose work the caller may see. A group is small.
	members(ctx context.Context, q *query.Queries, group groups.Group) ([]Row, error)
}

func read[Row row](ctx context.Context, b *Boards, from source[Row], who player.Player, page Page) (board Board[Row], err error) {
	if page.Group == "" {
		return from.everyone(ctx, b.db, page)
	}
	err = b.db.Snapshot(ctx, func(q *query.Queries) error {
		board, err = readGroup(ctx, q, from, who, page)
		return err
	})
	return board, err
}

// seek reads a page of a board's rows.
func seek[Row row](page Page, fetch func(after place, limit int) ([]placed[Row], error)) (items []Row, nextCursor string, err error) {
	found, err := paging.Seek(page.request(), top, fetch, func(p placed[Row]) place { return p.place })
	return paging.Map(found, func(p placed[Row]) Row { return p.row }).Items, found.NextCursor, err
}

func readGroup[Row row](ctx context.Context, q *query.Queries, from source[Row], who player.Player, page Page) (board Board[Row], err error) {
	group, err := groups.CheckMember(ctx, q, who, page.Group)
	if err != nil {
		return board, err
	}
	rows, err := from.members(ctx, q, group)
	if err != nil {
		return board, err
	}
	for _, r := range rows {
		if r.IsMine() {
			board.Me = &r
		}
	}
	found, err := paging.Slice(page.request(), rows)
	board.Items, board.NextCursor, board.Total = found.Items, found.NextCursor, int64(len(rows))
	return board, err
}
