//go:build unix

package e2e

import (
	"errors"
	"io/fs"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/dbtest"
)

type object = map[string]any

// daily is a daily puzzle, with a shortest ladder.
type daily struct {
	date, puzzlePath string
	ladder           []string
}

func todaysPuzzle(p *process) daily {
	p.t.Helper()
	puzzle := callAPI[struct{ ID, Date, From, To, Rules string }](p, "GET", "/daily", "", nil)
	query := url.Values{"from": {puzzle.From}, "to": {puzzle.To}, "rules": {puzzle.Rules}}
	return daily{
		date:       puzzle.Date,
		puzzlePath: "/puzzles/" + puzzle.ID,
		ladder:     callAPI[struct{ Ladder []string }](p, "GET", "/solve?"+query.Encode(), "", nil).Ladder,
	}
}

func newPlayer(p *process) (token string) {
	p.t.Helper()
	return callAPI[struct{ Token string }](p, "POST", "/players", "", nil).Token
}

// dayOfPlay is today's puzzle, with one player who solved it and one part way.
type dayOfPlay struct {
	daily
	finisher, starter string // their tokens
}

func playToday(p *process) dayOfPlay {
	p.t.Helper()
	day := dayOfPlay{daily: todaysPuzzle(p)}
	for _, token := range []*string{&day.finisher, &day.starter} {
		*token = newPlayer(p)
		callAPI[object](p, "POST", day.puzzlePath+"/attempt", *token, nil)
	}
	day.climb(p, day.finisher, day.ladder[1:], "solved")
	day.climb(p, day.starter, day.ladder[1:2], "playing")
	callAPI[object](p, "POST", day.puzzlePath+"/attempt/hints", day.starter, nil)
	return day
}

func (d dayOfPlay) climb(p *process, token string, words []string, wantStatus string) {
	p.t.Helper()
	var attempt object
	for _, word := range words {
		attempt = callAPI[object](p, "POST", d.puzzlePath+"/attempt/steps", token, object{"word": word})
	}
	if attempt["status"] != wantStatus {
		p.t.Fatalf("after %v the attempt is %v, want %s", words, attempt, wantStatus)
	}
}

// record is all that the players can see of the day.
func (d dayOfPlay) record(p *process) map[string]object {
	p.t.Helper()
	unfinished := callAPI[object](p, "GET", d.puzzlePath+"/attempt", d.starter, nil)
	delete(unfinished, "elapsed_ms") // its clock is still running
	finished := callAPI[object](p, "GET", d.puzzlePath+"/attempt", d.finisher, nil)
	for _, field := range []string{"share_text", "challenge_url"} {
		finished[field] = strings.ReplaceAll(finished[field].(string), p.origin, "") // each start has a new port
	}
	return map[string]object{
		"puzzle":      callAPI[object](p, "GET", "/daily?date="+d.date, "", nil),
		"finished":    finished,
		"unfinished":  unfinished,
		"leaderboard": callAPI[object](p, "GET", d.puzzlePath+"/leaderboard", d.finisher, nil),
	}
}

// postmasterIn is the pid in the private Postgres's lock file, which it removes
// as the last act of a clean shutdown; then it is 0.
func postmasterIn(t testing.TB, dataDir string) int {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(dataDir, "postgres", "data", "postmaster.pid"))
	if errors.Is(err, fs.ErrNotExist) {
		return 0
	}
	first, _, _ := strings.Cut(string(text), "\n")
	pid, err := strconv.Atoi(first)
	if err != nil {
		t.Fatal(err)
	}
	return pid
}

func killPostgresIn(t *testing.T, dataDir string) {
	t.Helper()
	pid := postmasterIn(t, dataDir)
	if pid <= 0 {
		t.Fatal("Postgres is not running")
	}
	if err := syscall.Kill(pid, syscall.SIGKILL); err != nil {
		t.Fatal(err)
	}
}

func TestADayOfPlaySurvivesEveryWayOfStopping(t *testing.T) {
	t.Parallel()
	dir := newDataDir(t)
	server := startServer(t, "--data-dir", dir)
	day := playToday(server)
	want := day.record(server)
	if total := want["leaderboard"]["total"]; total != 1.0 {
		t.Fatalf("the leaderboard has %v players, want the finisher", total)
	}
	restartAfter := func(event string) {
		t.Helper()
		server = startServer(t, "--data-dir", dir)
		if diff := cmp.Diff(want, day.record(server)); diff != "" {
			t.Errorf("after %s (-before +after):\n%s", event, diff)
		}
	}

	server.stop(syscall.SIGKILL)
	restartAfter("kill -9 of the server")

	server.stop(syscall.SIGKILL)
	killPostgresIn(t, dir)
	restartAfter("kill -9 of the server and Postgres")

	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGINT} {
		if status := server.stop(signal); status != 0 || postmasterIn(t, dir) != 0 {
			t.Errorf("%v: exit status %d, and Postgres is pid %d; want both 0\n%s", signal, status, postmasterIn(t, dir), server.output())
		}
		restartAfter(signal.String())
	}
	day.climb(server, day.starter, day.ladder[2:], "solved")
}

func TestASecondServeOnOneDirectoryIsRefused(t *testing.T) {
	t.Parallel()
	dir := newDataDir(t)
	first := startServer(t, "--data-dir", dir)
	second := startProcess(t, "serve", "--addr", "127.0.0.1:0", "--data-dir", dir)
	if status := second.wait(); status != 2 || !strings.Contains(second.output(), "another `wordlink serve`") {
		t.Errorf("exit status %d, having said:\n%s", status, second.output())
	}
	playToday(first)
}

func TestATakenPortLeavesNoPostgresRunning(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	dir := newDataDir(t)
	p := startProcess(t, "serve", "--addr", taken.Addr().String(), "--data-dir", dir)
	if status := p.wait(); status != 2 || !strings.Contains(p.output(), taken.Addr().String()) || postmasterIn(t, dir) != 0 {
		t.Errorf("exit status %d, and Postgres is pid %d:\n%s", status, postmasterIn(t, dir), p.output())
	}
}

func TestADatabaseURLTakesThePlaceOfThePrivatePostgres(t *testing.T) {
	t.Parallel()
	dir := newDataDir(t)
	playToday(startServer(t, "--data-dir", dir, "--database-url", dbtest.EmptyURL(t)))
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		t.Errorf("the data directory holds %v", entries)
	}
}

func TestAProgramOlderThanItsDatabaseRefusesToStart(t *testing.T) {
	t.Parallel()
	url := dbtest.URL(t)
	askDatabase[int](t, url, "INSERT INTO goose_db_version (version_id, is_applied) VALUES (9000, true) RETURNING 1")
	wantExit(t, 2, "the database has schema version 9000", "serve", "--addr", "127.0.0.1:0", "--database-url", url)
}

// askDatabase runs a query whose answer is one value.
func askDatabase[T any](t testing.TB, url, sql string, args ...any) (answer T) {
	t.Helper()
	conn := must(db.Connect(t.Context(), url, "test"))
	defer conn.Close(t.Context())
	if err := conn.QueryRow(t.Context(), sql, args...).Scan(&answer); err != nil {
		t.Fatal(err)
	}
	return answer
}
