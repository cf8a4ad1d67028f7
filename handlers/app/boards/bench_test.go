package boards_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/boards"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/player"
)

// crowd is a site whose one puzzle has been solved by so many players.
type crowd struct {
	*apptest.App
	daily schedule.Puzzle
	size  int
}

// newCrowd ranks its players in the order of their ids, with scores from 0 to
// 19. The triggers do all the counting, as they do in play. The attempts are
// only there for the scores to refer to.
func newCrowd(b *testing.B, size int) crowd {
	c := crowd{App: apptest.New(b), size: size}
	c.daily = c.SetDaily(b, "en-us", "cold", "warm")
	const batch = 100_000
	for first := 0; first < size; first += batch {
		apptest.Must(c.DB.Pool.Exec(b.Context(), `
			WITH solves AS (SELECT lpad(n::text, 16, '0') AS id, n * 20 / $4 AS score, n FROM generate_series($2::integer, $3::integer) n),
			p AS (INSERT INTO players (id, name, zone, created_at) SELECT id, 'Player ' || n, 'UTC', now() FROM solves),
			a AS (INSERT INTO attempts (player_id, puzzle_id, status, trail, unranked_reason, revision, started_at)
			      SELECT id, $1, 'playing', '{}', '', 1, now() FROM solves)
			INSERT INTO scores (player_id, puzzle_id, score, steps, hints, elapsed_ms) SELECT id, $1, score, 4 + score, 0, n FROM solves`,
			c.daily.ID, first, first+batch-1, size))
	}
	apptest.Must(c.DB.Pool.Exec(b.Context(), `VACUUM ANALYZE`))
	return c
}

// reading is a caller so far down a board, on its first page or on a page near its end.
type reading struct {
	name  string
	depth float64
	deep  bool
}

var readings = []reading{{"top", 0, false}, {"middle", 0.5, false}, {"bottom", 1, false}, {"bottom-deep-page", 1, true}}

// read times one page.
func (c crowd) read(b *testing.B, board string, r reading) time.Duration {
	id := func(n int) string { return fmt.Sprintf("%016d", n) }
	who, nearEnd := player.Player{ID: id(int(r.depth * float64(c.size-1)))}, c.size-100
	var page boards.Page
	var total int64
	var found, full bool
	start := time.Now()
	if board == "puzzle" {
		if r.deep {
			page.Cursor = boards.CursorAfter(19, int64(nearEnd), id(nearEnd))
		}
		got := apptest.Must(c.Boards.Puzzle(b.Context(), who, c.daily.ID, page))
		total, found, full = got.Total, got.Me != nil, got.NextCursor != ""
	} else {
		if r.deep {
			page.Cursor = boards.CursorAfter(-1, 1, id(nearEnd))
		}
		got := apptest.Must(c.Boards.Period(b.Context(), who, boards.Scope{Period: board}, page))
		total, found, full = got.Total, got.Me != nil, got.NextCursor != ""
	}
	if total != int64(c.size) || !found || !full {
		b.Fatalf("%s: %d players; the caller found: %t; a full page: %t", board, total, found, full)
	}
	return time.Since(start)
}

// BenchmarkAPageWithTheCallersRank reads the two sizes in turn, so that a busy
// machine slows both alike, and reports their medians.
func BenchmarkAPageWithTheCallersRank(b *testing.B) {
	small, large := newCrowd(b, 100_000), newCrowd(b, 1_000_000)
	for _, board := range []string{"puzzle", "week", "month", "all"} {
		for _, r := range readings {
			b.Run(board+"/"+r.name, func(b *testing.B) {
				var few, many []time.Duration
				for b.Loop() {
					few = append(few, small.read(b, board, r))
					many = append(many, large.read(b, board, r))
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(medianMS(few), "ms@"+strconv.Itoa(small.size))
				b.ReportMetric(medianMS(many), "ms@"+strconv.Itoa(large.size))
				b.ReportMetric(medianMS(many)/medianMS(few), "ratio")
				if medianMS(many) > 2*medianMS(few) {
					b.Errorf("%.2f ms is more than twice %.2f ms", medianMS(many), medianMS(few))
				}
			})
		}
	}
}

func medianMS(times []time.Duration) float64 {
	slices.Sort(times)
	return times[len(times)/2].Seconds() * 1000
}

// BenchmarkAnAllTimeRank reads a page for the last of so many players, no two with the same total.
func BenchmarkAnAllTimeRank(b *testing.B) {
	for _, size := range []int{1500, 15_000} {
		b.Run(fmt.Sprint(size, "-totals"), func(b *testing.B) {
			a := apptest.New(b)
			apptest.Must(a.DB.Pool.Exec(b.Context(), addTotals, size, 1))
			apptest.Must(a.DB.Pool.Exec(b.Context(), `VACUUM ANALYZE`))
			for b.Loop() {
				board := apptest.Must(a.Boards.Period(b.Context(), player.Player{ID: "1"}, boards.Scope{Period: "all"}, boards.Page{}))
				if board.Me.Rank != int64(size) {
					b.Fatalf("the last of %d has the rank %d", size, board.Me.Rank)
				}
			}
		})
	}
}
