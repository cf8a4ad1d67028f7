//go:build unix

package main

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

var loadPlayers = flag.Int("players", 20_000, "the players stored in BenchmarkLoad's smaller site")

const (
	loadRounds = 5
	loadTurn   = 2 * time.Second
)

// BenchmarkLoad gives pgbench and each kind of load a turn, several times over,
// so that a change in the machine's speed falls on them all.
func BenchmarkLoad(b *testing.B) {
	dir := newDataDir(b)
	cluster := openPostgres(b, dir)
	small, large := newLoadedSite(b, cluster, *loadPlayers), newLoadedSite(b, cluster, 10**loadPlayers)
	pgbench(b, cluster, "--initialize", "--scale=10", "--quiet")
	execute(b, cluster, "CHECKPOINT")

	var rival, steps, games, moreGames, pages series
	var serverTime, postgresTime series
	for range loadRounds {
		report := pgbench(b, cluster, "-N", "--no-vacuum", fmt.Sprint("--client=", loadClients), fmt.Sprint("--time=", loadTurn.Seconds()))
		rival = append(rival, must(strconv.ParseFloat(between(report, "tps = ", " "), 64)))
		steps = append(steps, small.stepsPerSecond())
		_, rate := small.finish(small.playByAPI)
		games = append(games, rate)
		_, rate = large.finish(large.playByAPI)
		moreGames = append(moreGames, rate)

		server, postgres := processorTime(large.cmd.Process.Pid), processorTime(postmasterIn(b, dir))
		played, rate := large.finish(large.playOnTheSite)
		pages = append(pages, rate)
		serverTime = append(serverTime, (processorTime(large.cmd.Process.Pid)-server)/float64(played))
		postgresTime = append(postgresTime, (processorTime(postmasterIn(b, dir))-postgres)/float64(played))
	}

	par := float64(len(small.ladder) - 1)
	fmt.Printf("pgbench -N: %.0f transactions/s\n", rival.median())
	fmt.Printf("steps alone: %.0f/s, %.2f of pgbench (target 0.8)\n", steps.median(), steps.over(rival).median())
	fmt.Printf("whole games of %.0f steps by the API, %d players stored: %.0f/s; their steps are %.2f of pgbench, and their requests %.2f\n",
		par, *loadPlayers, games.median(), par*games.over(rival).median(), (par+5)*games.over(rival).median())
	fmt.Printf("the same, ten times as many stored: %.0f/s, %.2f of that (target 0.8)\n", moreGames.median(), moreGames.over(games).median())
	fmt.Printf("whole games on the site: %.0f/s, each taking %.1f ms of the server's processor time and %.1f ms of Postgres's\n",
		pages.median(), serverTime.median(), postgresTime.median())
	fmt.Printf("stored: %d bytes a player, and %d a game\n", large.bytesEach("players", "tokens", "period_totals"), large.bytesEach("attempts", "scores"))
}

type series []float64

func (s series) median() float64 { return slices.Sorted(slices.Values(s))[len(s)/2] }

func (s series) over(divisors series) (ratios series) {
	for i := range s {
		ratios = append(ratios, s[i]/divisors[i])
	}
	return ratios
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
	url string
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

func newLoadedSite(b *testing.B, cluster string, players int) loadedSite {
	name := fmt.Sprint("site", players)
	execute(b, cluster, "CREATE DATABASE "+name)
	s := loadedSite{url: strings.Replace(cluster, "/postgres?", "/"+name+"?", 1)}
	s.process = startServer(b, "--database-url", s.url, "--rate-limit", "off")
	s.daily = todaysPuzzle(s.process)
	first := newPlayer(s.process)
	callAPI[object](s.process, "POST", s.puzzlePath+"/attempt", first, nil)
	dayOfPlay{daily: s.daily}.climb(s.process, first, s.ladder[1:], "solved")
	execute(b, s.url, fmt.Sprintf(multiply, players))
	execute(b, s.url, "VACUUM ANALYZE")
	s.finish(s.playByAPI) // to warm up
	return s
}

// wantRecorded checks that a load raises a count in the database by one for each job.
func (s loadedSite) wantRecorded(count string, load func() (jobs int)) {
	before := askDatabase[int](s.t, s.url, count)
	jobs := load()
	if recorded := askDatabase[int](s.t, s.url, count) - before; recorded != jobs {
		s.t.Fatalf("%d were answered, and %d recorded", jobs, recorded)
	}
}

func (s loadedSite) finish(game func(*caller)) (games int, perSecond float64) {
	s.wantRecorded("SELECT sum(players) FROM score_counts", func() int {
		games, perSecond = s.drive(loadTurn, game)
		return games
	})
	return games, perSecond
}

// stepsPerSecond has some hundreds of players take turns at a step. Each goes
// up to the last word but one, and then back to the first.
func (s loadedSite) stepsPerSecond() (perSecond float64) {
	type wanderer struct {
		identity string
		steps    int
	}
	waiting := make(chan wanderer, 100_000)
	s.drive(loadTurn/4, func(c *caller) {
		s.startByAPI(c)
		waiting <- wanderer{identity: c.identity}
	})
	s.wantRecorded("SELECT sum(revision) FROM attempts", func() (steps int) {
		steps, perSecond = s.drive(loadTurn, func(c *caller) {
			next := <-waiting
			next.steps++
			c.identity = next.identity
			s.stepByAPI(c, s.ladder[next.steps%(len(s.ladder)-1)])
			waiting <- next
		})
		return steps
	})
	return perSecond
}

// bytesEach is the size of some tables, with their indexes, over the rows of the first.
func (s loadedSite) bytesEach(tables ...string) int {
	return askDatabase[int](s.t, s.url,
		"SELECT (sum(pg_total_relation_size(t)) / (SELECT count(*) FROM "+tables[0]+"))::bigint FROM unnest($1::text[]) t", tables)
}
