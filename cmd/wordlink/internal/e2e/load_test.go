//go:build unix

package e2e

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/db"
)

var loadPlayers = flag.Int("players", 20_000, "the players stored in a site under load")

const (
	loadRounds = 5
	loadTurn   = 2 * time.Second
)

// BenchmarkLoad gives pgbench and each kind of load a turn, several times over,
// so that a change in the machine's speed falls on them all.
func BenchmarkLoad(b *testing.B) {
	dir := newDataDir(b)
	cluster := openPostgres(b, dir)
	small, large := newLoadedSite(b, dir, cluster, *loadPlayers), newLoadedSite(b, dir, cluster, 10**loadPlayers)
	pgbench(b, cluster, "--initialize", "--scale=10", "--quiet")
	execute(b, cluster, "CHECKPOINT")

	var rival, steps, games, moreGames, pages turns
	for range loadRounds {
		rival = append(rival, small.measure(func() (int, float64) {
			report := pgbench(b, cluster, "-N", "--no-vacuum", fmt.Sprint("--client=", loadClients), fmt.Sprint("--time=", loadTurn.Seconds()))
			return must(strconv.Atoi(between(report, "actually processed: ", "\n"))), must(strconv.ParseFloat(between(report, "tps = ", " "), 64))
		}))
		steps = append(steps, small.wander())
		games = append(games, small.finish(lasting(loadTurn), small.playByAPI))
		moreGames = append(moreGames, large.finish(lasting(loadTurn), large.playByAPI))
		pages = append(pages, large.finish(lasting(loadTurn), large.playOnTheSite))
	}

	par := float64(len(small.ladder) - 1)
	fmt.Printf("pgbench -N: %v\n", rival)
	fmt.Printf("steps alone: %v; %.2f of pgbench (target 0.8)\n", steps, steps.over(rival))
	fmt.Printf("games of %.0f steps by the API, %d players stored: %v; their steps are %.2f of pgbench\n", par, *loadPlayers, games, par*games.over(rival))
	fmt.Printf("with ten times as many stored: %v; %.2f of that (target 0.8)\n", moreGames, moreGames.over(games))
	fmt.Printf("games on the site, as many stored: %v\n", pages)
	fmt.Printf("stored: %d bytes a player, and %d a game\n", large.bytesEach("players", "tokens", "period_totals"), large.bytesEach("attempts", "scores"))
}

// turn is one spell of load, with the milliseconds of processor time that each job took.
type turn struct{ perSecond, server, postgres float64 }

type turns []turn

func (t turns) median(figure func(i int) float64) float64 {
	figures := make([]float64, len(t))
	for i := range t {
		figures[i] = figure(i)
	}
	slices.Sort(figures)
	return figures[len(t)/2]
}

func (t turns) over(other turns) float64 {
	return t.median(func(i int) float64 { return t[i].perSecond / other[i].perSecond })
}

func (t turns) String() string {
	return fmt.Sprintf("%.0f/s, each %.2f ms of the server and %.2f ms of Postgres",
		t.median(func(i int) float64 { return t[i].perSecond }),
		t.median(func(i int) float64 { return t[i].server }),
		t.median(func(i int) float64 { return t[i].postgres }))
}

func pgbench(b *testing.B, url string, args ...string) string {
	out, err := exec.Command(installed(b, "pgbench"), append(args, url)...).CombinedOutput()
	if err != nil {
		b.Fatalf("pgbench: %v\n%s", err, out)
	}
	return string(out)
}

func execute(t testing.TB, url, sql string) {
	t.Helper()
	conn := must(db.Connect(t.Context(), url, "test"))
	defer conn.Close(t.Context())
	if _, err := conn.Exec(t.Context(), sql); err != nil {
		t.Fatal(err)
	}
}

// processorTime is the milliseconds that a process and its children have used,
// by Linux's count.
func processorTime(pid int) (total float64) {
	const millisecondsPerTick = 10
	for _, entry := range must(os.ReadDir("/proc")) {
		stat, _ := os.ReadFile("/proc/" + entry.Name() + "/stat") // it may be gone, or no process
		fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
		if id := strconv.Itoa(pid); len(fields) > 14 && (entry.Name() == id || fields[1] == id) {
			for _, ticks := range fields[11:15] {
				total += must(strconv.ParseFloat(ticks, 64)) * millisecondsPerTick
			}
		}
	}
	return total
}

// loadedSite is a server whose every stored player has solved today's puzzle.
type loadedSite struct {
	*process
	daily
	url        string
	postmaster int
}

// multiply copies the one finisher, with a spread of scores and times. The
// triggers make the totals.
const multiply = `
	SET work_mem = '256MB';
	CREATE TEMP TABLE copies AS SELECT n, left(md5(n::text), 16) AS id FROM generate_series(2, %d) n ORDER BY 2;
	INSERT INTO players (id, name, zone, has_ranked, created_at) SELECT c.id, name, zone, true, created_at FROM copies c, players WHERE has_ranked;
	INSERT INTO tokens (hash, player_id, created_at) SELECT sha256(id::bytea), id, now() FROM copies;
	INSERT INTO attempts (puzzle_id, player_id, status, trail, score, unranked_reason, revision, started_at, ended_at)
	SELECT puzzle_id, id, status, trail, n %% 12, unranked_reason, revision, started_at - n * interval '1 ms', ended_at FROM copies, attempts;
	INSERT INTO scores (puzzle_id, player_id, score, steps, hints, elapsed_ms)
	SELECT puzzle_id, id, n %% 12, steps, hints, 20000 + n * 37 %% 600000 FROM copies, scores`

func newLoadedSite(b *testing.B, dir, cluster string, players int) loadedSite {
	name := fmt.Sprint("site", players)
	execute(b, cluster, "CREATE DATABASE "+name)
	s := loadedSite{url: databaseIn(cluster, name), postmaster: postmasterIn(b, dir)}
	s.serve(b, must(buildBinary()))
	s.populate(players)
	s.finish(lasting(loadTurn), s.playByAPI) // to warm up
	return s
}

func databaseIn(cluster, name string) (url string) {
	return strings.Replace(cluster, "/postgres?", "/"+name+"?", 1)
}

func (s *loadedSite) serve(b *testing.B, binary string) {
	cmd := command(b, "serve", "--addr", "127.0.0.1:0", "--database-url", s.url, "--rate-limit", "off")
	cmd.Path = binary
	s.process = start(b, cmd)
	s.waitUntilServing()
}

func (s *loadedSite) populate(players int) {
	s.daily = todaysPuzzle(s.process)
	first := newPlayer(s.process)
	callAPI[object](s.process, "POST", s.puzzlePath+"/attempt", first, nil)
	dayOfPlay{daily: s.daily}.climb(s.process, first, s.ladder[1:], "solved")
	execute(s.t, s.url, fmt.Sprintf(multiply, players))
	execute(s.t, s.url, "VACUUM ANALYZE")
}

func (s loadedSite) measure(load func() (jobs int, perSecond float64)) turn {
	server, postgres := processorTime(s.cmd.Process.Pid), processorTime(s.postmaster)
	jobs, perSecond := load()
	return turn{perSecond, (processorTime(s.cmd.Process.Pid) - server) / float64(jobs), (processorTime(s.postmaster) - postgres) / float64(jobs)}
}

// record measures a job, each of which must raise a count in the database by one.
func (s loadedSite) record(count string, more quota, job func(*caller)) turn {
	before, answered := askDatabase[int](s.t, s.url, count), 0
	result := s.measure(func() (_ int, perSecond float64) {
		answered, perSecond = s.drive(more, job)
		return answered, perSecond
	})
	if recorded := askDatabase[int](s.t, s.url, count) - before; recorded != answered {
		s.t.Fatalf("%d were answered, and %d recorded", answered, recorded)
	}
	return result
}

func (s loadedSite) finish(more quota, game func(*caller)) turn {
	return s.record("SELECT sum(players) FROM score_counts", more, game)
}

// wander has some hundreds of players take turns at a step. Each goes up to the
// last word but one, and then back to the first.
func (s loadedSite) wander() turn {
	type wanderer struct {
		identity string
		steps    int
	}
	waiting := make(chan wanderer, 100_000)
	s.drive(lasting(loadTurn/4), func(c *caller) {
		s.startByAPI(c)
		waiting <- wanderer{identity: c.identity}
	})
	return s.record("SELECT sum(revision) FROM attempts", lasting(loadTurn), func(c *caller) {
		next := <-waiting
		next.steps++
		c.identity = next.identity
		s.stepByAPI(c, s.ladder[next.steps%(len(s.ladder)-1)])
		waiting <- next
	})
}

// bytesEach is the size of some tables, with their indexes, over the rows of the first.
func (s loadedSite) bytesEach(tables ...string) int {
	return askDatabase[int](s.t, s.url,
		"SELECT (sum(pg_total_relation_size(t)) / (SELECT count(*) FROM "+tables[0]+"))::bigint FROM unnest($1::text[]) t", tables)
}
