package boards

import (
	"cmp"
	"context"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// Scope names a board of points, as a caller gave it. The zero Scope is this
// week's, over all tracks of the default dictionary.
type Scope struct {
	Period, Dictionary, Track string
	// Date is any day of the period, by default the caller's today.
	Date string
}

// PeriodBoard is a page of the week's, the month's or the all-time board.
type PeriodBoard struct {
	Board[PointsRow]
	First puzzle.Date `json:"first_date" format:"date" example:"2026-03-09"`
	Last  puzzle.Date `json:"last_date" format:"date" example:"2026-03-15"`
}

// PointsRow is what one player's ranked solves add up to.
type PointsRow struct {
	Rank    int64  `json:"rank" example:"1" doc:"Equal points share a rank."`
	Name    string `json:"name" example:"Brave Otter"`
	Points  int    `json:"points" example:"47" doc:"A ranked solve earns 10 less its score, and at least 1."`
	Solved  int    `json:"solved" example:"5"`
	Spoiler bool   `json:"spoiler,omitempty" example:"false" doc:"The name is blanks, since it gives away a step of a puzzle that the caller has not finished."`
	Player  string `json:"player,omitempty" example:"k3v7q2m5x6c4b2zt" doc:"Only on a group's board."`
	Private bool   `json:"private,omitempty" example:"false" doc:"The name stands in for that of a private player."`
	Mine    bool   `json:"-"`
}

// IsMine reports whether this is the caller's own row.
func (r PointsRow) IsMine() bool { return r.Mine }

// Period reads a page of a board of points. Among equals, whoever needed the
// fewest puzzles is listed first.
func (b *Boards) Period(ctx context.Context, who player.Player, scope Scope, page Page) (PeriodBoard, error) {
	period, err := puzzle.ParsePeriod(cmp.Or(scope.Period, string(puzzle.Week)))
	if err != nil {
		return PeriodBoard{}, err
	}
	date, err := puzzle.ParseDate(cmp.Or(scope.Date, b.schedule.Today(who.Zone).String()))
	if err != nil {
		return PeriodBoard{}, err
	}
	if scope.Track != "" {
		if _, err := schedule.FindTrack(scope.Track); err != nil {
			return PeriodBoard{}, err
		}
	}
	dictionary, err := b.catalog.Dictionary(ctx, scope.Dictionary)
	if err != nil {
		return PeriodBoard{}, err
	}
	var board PeriodBoard
	board.First, board.Last = period.Span(date)
	if firstDay := b.catalog.Site().FirstDay; period == puzzle.AllTime && firstDay <= date {
		board.First = firstDay
	}
	board.Board, err = read(ctx, b, totals{who: who, dictionary: dictionary.Slug, track: scope.Track, period: period.Name(date)}, who, page)
	if err != nil {
		return board, err
	}
	entrants := make([]entrant, len(board.Items))
	for i := range board.Items {
		row := &board.Items[i]
		entrants[i] = entrant{name: &row.Name, spoiler: &row.Spoiler, mine: row.Mine}
	}
	return board, b.hideSpoilers(ctx, who, dictionary.Slug, "", entrants)
}

// totals is the source of a period's board.
type totals struct {
	who                       player.Player
	dictionary, track, period string
}

func (t totals) row(total query.PeriodTotal, name string, rank int64) PointsRow {
	name, private := publicName(name)
	return PointsRow{Rank: rank, Name: name, Private: private, Points: total.Points, Solved: total.Solved, Mine: total.PlayerID == t.who.ID}
}

// above counts the players who have more than so many points.
func (t totals) above(ctx context.Context, q *query.Queries, points int) (int64, error) {
	return q.PlayersAbove(ctx, query.PlayersAboveParams{Dictionary: t.dictionary, Track: t.track, Period: t.period, Points: points})
}

func (t totals) everyone(ctx context.Context, database *db.DB, page Page) (board Board[PointsRow], err error) {
	err = database.Snapshot(ctx, func(q *query.Queries) error {
		if board.Total, err = t.above(ctx, q, 0); err != nil {
			return err
		}
		board.Items, board.NextCursor, err = seek(page, func(from place, limit int) ([]placed[PointsRow], error) { return t.after(ctx, q, from, limit) })
		if err != nil {
			return err
		}
		mine, err := t.own(ctx, q)
		if db.IsMissing(err) {
			return nil
		}
		board.Me = &mine
		return err
	})
	return board, err
}

// after looks up the ranks of a page's first two totals only. The first may
// have begun on an earlier page, and from the second on the rows can be counted.
func (t totals) after(ctx context.Context, q *query.Queries, from place, limit int) ([]placed[PointsRow], error) {
	found, err := q.TotalsAfter(ctx, query.TotalsAfterParams{
		Dictionary: t.dictionary, Track: t.track, Period: t.period,
		MinusPoints: int(from.Value), Solved: from.Tiebreak, PlayerID: from.PlayerID, PageSize: limit,
	})
	if err != nil {
		return nil, err
	}
	rows := make([]placed[PointsRow], len(found))
	var ahead, equals int64
	for i, f := range found {
		total := f.PeriodTotal
		if i == 0 || total.Points != rows[i-1].row.Points {
			ahead, equals = ahead+equals, 0
			if i == 0 || rows[i-1].row.Points == rows[0].row.Points {
				if ahead, err = t.above(ctx, q, total.Points); err != nil {
					return nil, err
				}
			}
		}
		equals++
		rows[i].row = t.row(total, f.Name, ahead+1)
		rows[i].place = place{Value: int32(-total.Points), Tiebreak: int64(total.Solved), PlayerID: total.PlayerID}
	}
	return rows, nil
}

func (t totals) own(ctx context.Context, q *query.Queries) (PointsRow, error) {
	total, err := q.TotalOf(ctx, query.TotalOfParams{PlayerID: t.who.ID, Dictionary: t.dictionary, Track: t.track, Period: t.period})
	if err != nil {
		return PointsRow{}, err
	}
	ahead, err := t.above(ctx, q, total.Points)
	return t.row(total, t.who.Name, ahead+1), err
}

func (t totals) members(ctx context.Context, q *query.Queries, group groups.Group) ([]PointsRow, error) {
	found, err := q.GroupTotals(ctx, query.GroupTotalsParams{Dictionary: t.dictionary, Track: t.track, Period: t.period, GroupID: group.ID})
	rows, ranks := []PointsRow{}, ranker{}
	for _, f := range found {
		if total := f.PeriodTotal; total.PlayerID == t.who.ID || group.ShowsWork(groups.Role(f.Role), false) {
			row := t.row(total, f.Name, ranks.next(total.Points))
			row.Player = total.PlayerID
			rows = append(rows, row)
		}
	}
	return rows, err
}
