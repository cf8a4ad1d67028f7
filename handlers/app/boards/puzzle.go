package boards

import (
	"context"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/internal/cursor"
	"github.com/wordlink/wordlink/rules/player"
)

// PuzzleBoard is a page of one puzzle's leaderboard.
type PuzzleBoard struct {
	Items      []ScoreRow `json:"items"`
	NextCursor string     `json:"next_cursor,omitempty" example:"eyJzIjowfQ"`
	Total      int64      `json:"total" example:"128" doc:"The players on the whole board."`
	Me         *ScoreRow  `json:"me,omitempty" doc:"The caller's own row, wherever it stands."`
}

// ScoreRow is one player's solve.
type ScoreRow struct {
	Rank      int64  `json:"rank" example:"1" doc:"Equal scores share a rank."`
	Name      string `json:"name" example:"Brave Otter"`
	Score     int    `json:"score" example:"0"`
	Steps     int    `json:"steps" example:"4"`
	Hints     int    `json:"hints" example:"0"`
	ElapsedMS int64  `json:"elapsed_ms" example:"48200"`
	// Mine marks the caller's own row.
	Mine bool `json:"-"`
}

// scorePlace is where a page of a puzzle's board ended.
type scorePlace struct {
	Score     int32  `json:"s"`
	ElapsedMS int64  `json:"t"`
	PlayerID  string `json:"p"`
}

// Puzzle reads a page of a puzzle's leaderboard: by score, then by time.
func (b *Boards) Puzzle(ctx context.Context, who player.Player, puzzleID string, page Page) (PuzzleBoard, error) {
	limit, err := cursor.Limit(page.Limit)
	if err != nil {
		return PuzzleBoard{}, err
	}
	after, err := cursor.Decode(page.Cursor, scorePlace{Score: -1})
	if err != nil {
		return PuzzleBoard{}, err
	}
	if _, err := b.schedule.Puzzle(ctx, puzzleID); err != nil {
		return PuzzleBoard{}, err
	}
	var board PuzzleBoard
	err = b.db.Snapshot(ctx, func(q *query.Queries) error {
		board, err = readPuzzleBoard(ctx, q, who, puzzleID, after, limit)
		return err
	})
	return board, err
}

func readPuzzleBoard(ctx context.Context, q *query.Queries, who player.Player, puzzleID string, after scorePlace, limit int) (PuzzleBoard, error) {
	board := PuzzleBoard{Items: []ScoreRow{}}
	counts, err := q.ScoreCounts(ctx, puzzleID)
	if err != nil {
		return board, err
	}
	ranks := make(map[int]int64, len(counts))
	for _, count := range counts {
		ranks[count.Score] = board.Total + 1
		board.Total += count.Players
	}
	rowOf := func(s query.Score, name string) ScoreRow {
		return ScoreRow{
			Rank: ranks[s.Score], Name: name, Score: s.Score, Steps: s.Steps, Hints: s.Hints,
			ElapsedMS: s.ElapsedMs, Mine: s.PlayerID == who.ID,
		}
	}

	rows, err := q.ScoresAfter(ctx, query.ScoresAfterParams{
		PuzzleID: puzzleID, Score: int(after.Score), ElapsedMs: after.ElapsedMS, PlayerID: after.PlayerID, PageSize: limit + 1,
	})
	if err != nil {
		return board, err
	}
	if len(rows) > limit {
		rows = rows[:limit]
		last := rows[limit-1].Score
		board.NextCursor = cursor.Encode(scorePlace{Score: int32(last.Score), ElapsedMS: last.ElapsedMs, PlayerID: last.PlayerID})
	}
	for _, row := range rows {
		board.Items = append(board.Items, rowOf(row.Score, row.Name))
	}

	mine, err := q.ScoreOf(ctx, who.ID, puzzleID)
	if db.IsMissing(err) {
		return board, nil
	}
	board.Me = new(rowOf(mine, who.Name))
	return board, err
}
