package boards_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5"

	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/boards"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

func TestMain(m *testing.M) { dbtest.Main(m) }

// league has puzzles on both sides of a new year, whose ISO week belongs to the old one.
type league struct {
	*apptest.App
	puzzles []schedule.Puzzle
}

func newLeague(t *testing.T) league {
	l := league{App: apptest.New(t)}
	l.Clock.Set(time.Date(2027, time.January, 4, 12, 0, 0, 0, time.UTC))
	for _, date := range []string{"2026-12-31", "2027-01-01", "2027-01-04"} {
		for _, slot := range [][2]string{{"en-us", "classic"}, {"en-us", "mini"}, {"en-kids", "mini"}} {
			l.puzzles = append(l.puzzles, apptest.Must(l.Schedule.Daily(t.Context(), slot[0], slot[1], date, player.UTC)))
		}
	}
	l.puzzles = append(l.puzzles, apptest.Must(l.Schedule.MakeCustom(t.Context(), catalog.Ref{}, "cold", "warm")))
	return l
}

const (
	// The attempt is only there for the score to refer to: a board never reads it.
	addScore = `WITH a AS (
		INSERT INTO attempts (player_id, puzzle_id, status, trail, unranked_reason, revision, started_at)
		VALUES ($1, $2, 'playing', '{}', '', 1, now()) ON CONFLICT DO NOTHING RETURNING *)
		INSERT INTO scores (player_id, puzzle_id, score, steps, hints, elapsed_ms) SELECT player_id, puzzle_id, $3, 4, 0, 1000 FROM a`
	hideScore    = `DELETE FROM scores WHERE player_id = $1 AND puzzle_id = $2`
	deletePlayer = `DELETE FROM players WHERE id = $1`
)

// churn adds, hides, merges and deletes at random, among players of its own.
func (l league) churn(ctx context.Context, crowd []player.Player, random *rand.Rand) error {
	for range 60 {
		who, p := crowd[random.IntN(len(crowd))], l.puzzles[random.IntN(len(l.puzzles))]
		err := pgx.BeginFunc(ctx, l.DB.Pool, func(tx pgx.Tx) (err error) {
			switch roll := random.IntN(30); {
			case roll == 0 && len(crowd) > 3:
				_, err = tx.Exec(ctx, deletePlayer, crowd[0].ID)
				crowd = crowd[1:]
			case roll < 3 && len(crowd) > 3:
				err = merge(ctx, tx, crowd[0], crowd[1])
				crowd = crowd[1:]
			case roll < 8:
				_, err = tx.Exec(ctx, hideScore, who.ID, p.ID)
			default:
				_, err = tx.Exec(ctx, addScore, who.ID, p.ID, random.IntN(3)*random.IntN(7))
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// merge moves scores one statement at a time, which takes locks in no order.
func merge(ctx context.Context, tx pgx.Tx, from, into player.Player) error {
	rows, _ := tx.Query(ctx, `DELETE FROM scores WHERE player_id = $1 RETURNING player_id, puzzle_id, score`, from.ID)
	moved, err := pgx.CollectRows(rows, pgx.RowToStructByPos[solve])
	if err != nil {
		return err
	}
	for _, s := range moved {
		if _, err := tx.Exec(ctx, addScore, into.ID, s.PuzzleID, s.Score); err != nil {
			return err
		}
	}
	_, err = tx.Exec(ctx, deletePlayer, from.ID)
	return err
}

type solve struct {
	Player, PuzzleID string
	Score            int
}

func TestEveryBoardMatchesARecountAfterScoresComeAndGoAtOnce(t *testing.T) {
	l := newLeague(t)
	var workers sync.WaitGroup
	for worker := range 8 {
		var crowd []player.Player
		for i := range 8 {
			crowd = append(crowd, l.Player(t, fmt.Sprintf("Player %d-%d", worker, i)))
		}
		workers.Go(func() {
			if err := l.churn(t.Context(), crowd, rand.New(rand.NewPCG(4, uint64(worker)))); err != nil {
				t.Error(err)
			}
		})
	}
	workers.Wait()
	l.recount(t)
}

func TestOnePlayerCanFinishManyPuzzlesAtOnce(t *testing.T) {
	l := newLeague(t)
	var workers sync.WaitGroup
	for i := range 6 {
		who := l.Player(t, fmt.Sprint("Player ", i))
		for score, p := range l.puzzles {
			workers.Go(func() {
				if _, err := l.DB.Pool.Exec(t.Context(), addScore, who.ID, p.ID, score+i); err != nil {
					t.Error(err)
				}
			})
		}
	}
	workers.Wait()
	l.recount(t)
}

func TestAFinisherNeverWaitsForAnotherWithTheSameScore(t *testing.T) {
	l := newLeague(t)
	// More open transactions than a fixed set of shards would have rows for.
	var open []pgx.Tx
	for i := range 18 {
		who := l.Player(t, fmt.Sprint("Player ", i))
		tx := apptest.Must(l.DB.Pool.Begin(t.Context()))
		defer tx.Rollback(t.Context()) //nolint:errcheck // it has been committed, unless the test failed
		apptest.Must(tx.Exec(t.Context(), `SET LOCAL lock_timeout = '2s'`))
		if _, err := tx.Exec(t.Context(), addScore, who.ID, l.puzzles[0].ID, 0); err != nil {
			t.Fatal(err)
		}
		open = append(open, tx)
	}
	for _, tx := range open {
		if err := tx.Commit(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	l.recount(t)
}

// recount checks every board against the scores, added up the slow way.
func (l league) recount(t *testing.T) {
	t.Helper()
	rows, _ := l.DB.Pool.Query(t.Context(), `SELECT name, puzzle_id, score FROM scores JOIN players ON id = player_id`)
	solves := apptest.Must(pgx.CollectRows(rows, pgx.RowToStructByPos[solve]))
	if len(solves) < 18 {
		t.Fatalf("only %d scores to recount", len(solves))
	}
	for _, p := range l.puzzles {
		l.recountPuzzle(t, p, slices.DeleteFunc(slices.Clone(solves), func(s solve) bool { return s.PuzzleID != p.ID }))
		if p.Kind != schedule.Daily {
			continue
		}
		for _, period := range []puzzle.Period{puzzle.Week, puzzle.Month, puzzle.AllTime} {
			for _, track := range []string{p.Track, ""} {
				scope := boards.Scope{Period: string(period), Dictionary: p.Dictionary, Track: track, Date: p.Date.String()}
				if diff := cmp.Diff(l.addUp(solves, scope, p.Date), l.readAll(t, scope)); diff != "" {
					t.Errorf("%+v (-recount +board):\n%s", scope, diff)
				}
			}
		}
	}
}

func (l league) recountPuzzle(t *testing.T, p schedule.Puzzle, solves []solve) {
	t.Helper()
	board := apptest.Must(l.Boards.Puzzle(t.Context(), player.Player{}, p.ID, boards.Page{Limit: 200}))
	if int(board.Total) != len(solves) || len(board.Items) != len(solves) {
		t.Errorf("%+v: total %d and %d rows, want %d", p, board.Total, len(board.Items), len(solves))
	}
	for _, row := range board.Items {
		better := slices.DeleteFunc(slices.Clone(solves), func(s solve) bool { return s.Score >= row.Score })
		if int(row.Rank) != len(better)+1 {
			t.Errorf("%+v is behind %d players", row, len(better))
		}
	}
}

func (l league) addUp(solves []solve, scope boards.Scope, date puzzle.Date) map[string]boards.PointsRow {
	period, totals := puzzle.Period(scope.Period), map[string]boards.PointsRow{}
	for _, s := range solves {
		p := l.puzzles[slices.IndexFunc(l.puzzles, func(p schedule.Puzzle) bool { return p.ID == s.PuzzleID })]
		if p.Kind == schedule.Daily && p.Dictionary == scope.Dictionary && (scope.Track == "" || p.Track == scope.Track) && period.Name(p.Date) == period.Name(date) {
			old := totals[s.Player]
			totals[s.Player] = boards.PointsRow{Rank: 1, Name: s.Player, Points: old.Points + max(1, 10-s.Score), Solved: old.Solved + 1}
		}
	}
	for name, row := range totals {
		for _, other := range totals {
			if other.Points > row.Points {
				row.Rank++
			}
		}
		totals[name] = row
	}
	return totals
}

// readAll pages through a board, and checks its order and its total.
func (l league) readAll(t *testing.T, scope boards.Scope) map[string]boards.PointsRow {
	t.Helper()
	rows, page, rank := map[string]boards.PointsRow{}, boards.Page{Limit: 11}, int64(1)
	for {
		board := apptest.Must(l.Boards.Period(t.Context(), player.Player{}, scope, page))
		for _, row := range board.Items {
			if _, again := rows[row.Name]; again || row.Rank < rank {
				t.Fatalf("%+v: %+v is repeated or out of order", scope, row)
			}
			rows[row.Name], rank = row, row.Rank
		}
		if page.Cursor = board.NextCursor; page.Cursor == "" {
			if int(board.Total) != len(rows) {
				t.Errorf("%+v: the total is %d, with %d rows", scope, board.Total, len(rows))
			}
			return rows
		}
	}
}

// addTotals puts $1 players on the all-time board, $2 on each total from 1 up.
const addTotals = `WITH p AS (
	INSERT INTO players (id, name, zone, created_at) SELECT n, 'Player ' || n, 'UTC', now() FROM generate_series(1, $1::integer) n RETURNING id)
	INSERT INTO period_totals (player_id, dictionary, track, period, points, solved)
	SELECT id, 'en-us', '', 'all', (id::integer + $2 - 1) / $2, 1 FROM p`

func TestRanksStayRightAsTotalsCrossBands(t *testing.T) {
	l := newLeague(t)
	apptest.Must(l.DB.Pool.Exec(t.Context(), addTotals, 1200, 3))
	for _, change := range []string{
		`UPDATE period_totals SET points = points + 9 WHERE player_id::integer % 5 = 0`,
		`UPDATE period_totals SET points = points / 3 + 1 WHERE player_id::integer % 7 = 0`,
		`DELETE FROM period_totals WHERE player_id::integer % 11 = 0`,
	} {
		apptest.Must(l.DB.Pool.Exec(t.Context(), change))
	}
	scope := boards.Scope{Period: "all"}
	rows := l.readAll(t, scope)
	for name, row := range rows {
		want := int64(1)
		for _, other := range rows {
			if other.Points > row.Points {
				want++
			}
		}
		if row.Rank != want {
			t.Fatalf("%s has %d points and the rank %d, want %d", name, row.Points, row.Rank, want)
		}
	}
	for _, id := range []string{"1", "381", "382", "768", "1200"} {
		mine := apptest.Must(l.Boards.Period(t.Context(), player.Player{ID: id}, scope, boards.Page{})).Me
		if listed := rows["Player "+id]; mine.Rank != listed.Rank {
			t.Errorf("player %s is told of the rank %d, and listed at %d", id, mine.Rank, listed.Rank)
		}
	}
}
