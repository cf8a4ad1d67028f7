package boards

import (
	"context"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/rules/player"
)

// PuzzleBoard is a page of one puzzle's leaderboard.
type PuzzleBoard Board[ScoreRow]

// ScoreRow is one player's solve.
type ScoreRow struct {
	Rank      int64  `json:"rank" example:"1" doc:"Equal scores share a rank."`
	Name      string `json:"name" example:"Brave Otter"`
	Score     int    `json:"score" example:"0"`
	Steps     int    `json:"steps" example:"4"`
	Hints     int    `json:"hints" example:"0"`
	ElapsedMS int64  `json:"elapsed_ms" example:"48200"`
	Spoiler   bool   `json:"spoiler,omitempty" example:"false" doc:"The name is blanks, since it gives away a step of a puzzle that the caller has not finished."`
	Player    string `json:"player,omitempty" example:"k3v7q2m5x6c4b2zt" doc:"Only on a group's board."`
	Private   bool   `json:"private,omitempty" example:"false" doc:"The name stands in for that of a private player."`
	Mine      bool   `json:"-"`
}

// IsMine reports whether this is the caller's own row.
func (r ScoreRow) IsMine() bool { return r.Mine }

// Puzzle reads a page of a puzzle's leaderboard: by score, then by time.
func (b *Boards) Puzzle(ctx context.Context, who player.Player, puzzleID string, page Page) (PuzzleBoard, error) {
	found, err := b.schedule.Puzzle(ctx, puzzleID)
	if err != nil {
		return PuzzleBoard{}, err
	}
	board, err := read(ctx, b, scores{who: who, puzzleID: puzzleID}, who, page)
	if err != nil {
		return PuzzleBoard{}, err
	}
	entrants := make([]entrant, len(board.Items))
	for i := range board.Items {
		row := &board.Items[i]
		entrants[i] = entrant{name: &row.Name, spoiler: &row.Spoiler, mine: row.Mine}
	}
	return PuzzleBoard(board), b.hideSpoilers(ctx, who, found.Dictionary, puzzleID, entrants)
}

// scores is the source of a puzzle's board.
type scores struct {
	who      player.Player
	puzzleID string
}

func (s scores) row(score query.Score, name string, rank int64) ScoreRow {
	name, private := publicName(name)
	return ScoreRow{
		Rank: rank, Name: name, Private: private, Score: score.Score, Steps: score.Steps, Hints: score.Hints,
		ElapsedMS: score.ElapsedMs, Mine: score.PlayerID == s.who.ID,
	}
}

func (s scores) everyone(ctx context.Context, database *db.DB, page Page) (board Board[ScoreRow], err error) {
	board.Items, board.NextCursor, err = seek(page, func(from place, limit int) ([]placed[ScoreRow], error) {
		found, err := database.ScoreBoard(ctx, query.ScoreBoardParams{
			PuzzleID: s.puzzleID, ReaderID: s.who.ID, PageSize: limit,
			AfterScore: int(from.Value), AfterElapsedMs: from.Tiebreak, AfterPlayerID: from.PlayerID,
		})
		rows, ranks := make([]placed[ScoreRow], 0, len(found)), map[int]int64{}
		for _, f := range found {
			score := query.Score{PlayerID: f.PlayerID, Score: f.Score, Steps: f.Steps, Hints: f.Hints, ElapsedMs: f.ElapsedMs}
			switch f.Part {
			case "count":
				ranks[f.Score] = board.Total + 1
				board.Total += f.Players
			case "own":
				board.Me = new(s.row(score, s.who.Name, ranks[f.Score]))
			case "page":
				at := place{Value: int32(f.Score), Tiebreak: f.ElapsedMs, PlayerID: f.PlayerID}
				rows = append(rows, placed[ScoreRow]{row: s.row(score, f.Name, ranks[f.Score]), place: at})
			}
		}
		return rows, err
	})
	return board, err
}

func (s scores) members(ctx context.Context, q *query.Queries, group groups.Group) ([]ScoreRow, error) {
	found, err := q.GroupScores(ctx, group.ID, s.puzzleID)
	rows, ranks := []ScoreRow{}, ranker{}
	for _, f := range found {
		if f.Score.PlayerID == s.who.ID || group.ShowsWork(groups.Role(f.Role), f.Assigned) {
			row := s.row(f.Score, f.Name, ranks.next(f.Score.Score))
			row.Player = f.Score.PlayerID
			rows = append(rows, row)
		}
	}
	return rows, err
}
