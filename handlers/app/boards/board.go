package boards

import (
	"context"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/internal/cursor"
	"github.com/wordlink/wordlink/rules/player"
)

// Board is a page of a leaderboard.
type Board[Row any] struct {
	Items      []Row  `json:"items"`
	NextCursor string `json:"next_cursor,omitempty" example:"eyJzIjowfQ" doc:"Absent on the last page."`
	Total      int64  `json:"total" example:"128" doc:"The players on the whole board."`
	Me         *Row   `json:"me,omitempty" doc:"The caller's own row, wherever it stands."`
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

// top comes before every row.
var top = place{Value: -1 << 31}

// ranking turns counts of players, added from the best value down, into ranks.
type ranking struct {
	ranks map[int]int64
	total int64
}

func (r *ranking) add(value int, players int64) {
	r.ranks[value] = r.total + 1
	r.total += players
}

// source reads one board for one caller. Nothing in it counts the board's
// rows, so a page costs the same however many there are.
type source[Row row] interface {
	count(ctx context.Context, q *query.Queries, into *ranking) error
	after(ctx context.Context, q *query.Queries, r ranking, from place, limit int) ([]Row, []place, error)
	own(ctx context.Context, q *query.Queries, r ranking) (Row, error)
	// members ranks a whole group, which is small.
	members(ctx context.Context, q *query.Queries, groupID string) ([]Row, error)
}

func read[Row row](ctx context.Context, b *Boards, from source[Row], who player.Player, page Page) (board Board[Row], err error) {
	err = b.db.Snapshot(ctx, func(q *query.Queries) error {
		if page.Group != "" {
			board, err = readGroup(ctx, q, from, who, page)
		} else {
			board, err = readEveryone(ctx, q, from, page)
		}
		return err
	})
	return board, err
}

func readEveryone[Row row](ctx context.Context, q *query.Queries, from source[Row], page Page) (board Board[Row], err error) {
	limit, err := cursor.Limit(page.Limit)
	if err != nil {
		return board, err
	}
	start, err := cursor.Decode(page.Cursor, top)
	if err != nil {
		return board, err
	}
	ranks := ranking{ranks: map[int]int64{}}
	if err := from.count(ctx, q, &ranks); err != nil {
		return board, err
	}
	rows, places, err := from.after(ctx, q, ranks, start, limit+1)
	if err != nil {
		return board, err
	}
	board.Items, board.Total = rows, ranks.total
	if len(rows) > limit {
		board.Items, board.NextCursor = rows[:limit], cursor.Encode(places[limit-1])
	}
	mine, err := from.own(ctx, q, ranks)
	if db.IsMissing(err) {
		return board, nil
	}
	board.Me = &mine
	return board, err
}

func readGroup[Row row](ctx context.Context, q *query.Queries, from source[Row], who player.Player, page Page) (board Board[Row], err error) {
	group, err := findGroup(ctx, q, who, page.Group)
	if err != nil {
		return board, err
	}
	if !group.Joined {
		return board, errNotMember
	}
	rows, err := from.members(ctx, q, group.ID)
	if err != nil {
		return board, err
	}
	for _, r := range rows {
		if r.IsMine() {
			board.Me = &r
		}
	}
	board.Total = int64(len(rows))
	board.Items, board.NextCursor, err = cursor.Slice(rows, page.Limit, page.Cursor)
	return board, err
}
