package players_test

import (
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/players"
)

// addGames has a player solve each of the puzzles, as copies of the one game that there is.
const addGames = `WITH a AS (
	INSERT INTO attempts (player_id, puzzle_id, status, trail, score, unranked_reason, revision, started_at, ended_at)
	SELECT $1, p.id, a.status, a.trail, 0, '', 1, now() + random() * interval '1 day', now() FROM puzzles p, (SELECT * FROM attempts LIMIT 1) a RETURNING *)
	INSERT INTO scores (player_id, puzzle_id, score, steps, hints, elapsed_ms) SELECT player_id, puzzle_id, 0, 4, 0, 1000 FROM a`

// BenchmarkDeletingAPlayerWith5000Games has four daily puzzles a day, which five others have solved too.
func BenchmarkDeletingAPlayerWith5000Games(b *testing.B) {
	a, ctx := apptest.New(b), b.Context()
	a.Solve(b, a.Player(b, "First"), a.SetDaily(b, "en-us", "cold", "warm"), 0)
	apptest.Must(a.DB.Pool.Exec(ctx, `
		INSERT INTO puzzles (id, kind, dictionary, dictionary_version, rules, wildcard, from_word, to_word, par, track, date, created_at)
		SELECT n, kind, dictionary, dictionary_version, rules, wildcard, from_word, to_word, par,
		       (ARRAY['classic', 'mini', 'five', 'link'])[n % 4 + 1], date - 1 - n / 4, created_at
		FROM puzzles, generate_series(1, 4999) n`))
	veteran := func() players.Caller {
		who := a.Player(b, "Veteran")
		apptest.Must(a.DB.Pool.Exec(ctx, addGames, who.ID))
		return players.Caller{Player: who}
	}
	for range 5 {
		veteran()
	}
	for b.Loop() {
		b.StopTimer()
		who := veteran()
		apptest.Must(a.DB.Pool.Exec(ctx, `VACUUM ANALYZE`))
		b.StartTimer()
		if err := a.Players.Delete(ctx, who, ""); err != nil {
			b.Fatal(err)
		}
	}
}
