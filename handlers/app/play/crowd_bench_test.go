package play_test

import (
	"slices"
	"testing"
	"time"

	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/handlers/app/apptest"
)

func TestMain(m *testing.M) { dbtest.Main(m) }

// solvedBy makes a site whose one puzzle has so many solves, and returns a
// function that times its crowd's figures. One solve in ten has a ladder of its
// own, and the rest share hundreds, a few of them far commoner than the others.
func solvedBy(b *testing.B, solves int) func() time.Duration {
	const batch = 50_000
	site := apptest.New(b)
	daily := site.SetDaily(b, "en-us", "cold", "warm")
	exec := func(sql string, args ...any) { apptest.Must(site.DB.Pool.Exec(b.Context(), sql, args...)) }
	// The figures never read a player, and a million would double the set-up.
	exec(`ALTER TABLE attempts DROP CONSTRAINT attempts_player_id_fkey`)
	for first := 0; first < solves; first += batch {
		exec(`INSERT INTO attempts (player_id, puzzle_id, status, trail, score, unranked_reason, revision, started_at, ended_at)
			SELECT lpad(n::text, 16, '0'), $1, 'solved',
			       format('{"at":2,"nodes":[{"w":"cold","p":-1},{"w":"w%s","p":0},{"w":"warm","p":1}]}',
			              CASE n % 10 WHEN 0 THEN n + 1000 ELSE 997 / (1 + n % 997) * (1 + n % 31) % 1000 END)::jsonb,
			       n % 20, '', 1, now() - n * interval '1 ms', now()
			FROM generate_series($2::integer, $3::integer) n`, daily.ID, first, first+batch-1)
	}
	exec(`VACUUM ANALYZE crowd_scores, crowd_ladders`)
	read := apptest.Must(site.Play.CrowdReader(b.Context(), daily.ID))
	return func() time.Duration {
		start := time.Now()
		crowd := apptest.Must(read())
		if crowd.Solved != int64(solves) || len(crowd.Ladders) != 3 {
			b.Fatalf("of %d solves: %+v", solves, crowd)
		}
		return time.Since(start)
	}
}

// BenchmarkTheCrowdsFigures reads the two sizes in turn, so that a busy machine
// slows both alike, and reports their medians.
func BenchmarkTheCrowdsFigures(b *testing.B) {
	small, large := solvedBy(b, 100_000), solvedBy(b, 1_000_000)
	var few, many []time.Duration
	for b.Loop() {
		few, many = append(few, small()), append(many, large())
	}
	ms := func(times []time.Duration) float64 {
		slices.Sort(times)
		return times[len(times)/2].Seconds() * 1000
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ms(few), "ms@100000")
	b.ReportMetric(ms(many), "ms@1000000")
	if b.ReportMetric(ms(many)/ms(few), "ratio"); ms(many) > 2*ms(few) {
		b.Errorf("%.2f ms is more than twice %.2f ms", ms(many), ms(few))
	}
}
