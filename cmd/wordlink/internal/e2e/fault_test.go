//go:build unix

package e2e

import (
	"net/http"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/localpg"
)

// openPostgres starts, or recovers, a durable Postgres that nothing restarts.
func openPostgres(t testing.TB, dir string) (url string) {
	t.Helper()
	postgres := must(localpg.Open(t.Context(), localpg.Options{Dir: dir}))
	t.Cleanup(func() {
		if err := postgres.Close(); err != nil {
			t.Error(err)
		}
	})
	return postgres.URL()
}

func TestNoAnsweredActionIsLostOrDoubledWhateverFails(t *testing.T) {
	t.Parallel()
	dir := newDataDir(t)
	url := openPostgres(t, dir)
	flags := []string{"--database-url", url, "--rate-limit", "off"}
	servers := startServers(t, 2, flags...)
	restart := func(i int) {
		servers[i] = startServer(t, append(flags, "--addr", servers[i].address())...)
	}
	players := startCrowd(t, servers...)
	room := newLobby(servers[0])
	streams := []*watcher{room.watch(servers[0], room.host), room.watch(servers[1], room.host)}
	recovered := func() {
		t.Helper()
		for _, server := range servers {
			server.waitUntilReady()
			server.waitUntil("every server listens", func() bool { return listeners(t, url, "true") == len(servers) })
		}
		players.playsOn(servers[0])
		room.wantLive(servers[0], streams...)
	}
	recovered()

	t.Log("kill -9 of a server")
	servers[0].stop(syscall.SIGKILL)
	players.playsOn(servers[1])
	restart(0)
	recovered()

	t.Log("kill -9 of Postgres")
	token := newPlayer(servers[0])
	for _, server := range servers {
		server.metric("wordlink_open_streams")
	}
	killPostgresIn(t, dir)
	for _, server := range servers {
		wantToBeToldToWait(server, players.puzzle, token)
	}
	openPostgres(t, dir)
	recovered()

	t.Log("Postgres freezes")
	thaw := freezePostgres(t, dir, url)
	for _, server := range servers {
		wantToBeToldToWait(server, players.puzzle, token)
	}
	thaw()
	recovered()
	for _, server := range servers {
		server.waitUntil("the log tells of the outage", func() bool { return strings.Contains(server.output(), "the database is back") })
	}

	t.Log("the listeners' connections are cut")
	if cut := listeners(t, url, "pg_terminate_backend(pid, 10000)"); cut != len(servers) {
		t.Errorf("%d were cut", cut)
	}
	recovered()

	t.Log("the servers restart one by one")
	for i, server := range servers {
		if status := server.stop(syscall.SIGTERM); status != 0 {
			t.Errorf("exit status %d:\n%s", status, server.output())
		}
		restart(i)
	}
	recovered()

	players.wantNothingLostOrDoubled(servers[0])
	if players.retries.Load() == 0 {
		t.Error("no request met a fault")
	}
}

// freezePostgres stops every process of it, as if its network had gone.
func freezePostgres(t *testing.T, dir, url string) (thaw func()) {
	conn := must(db.Connect(t.Context(), url, "test"))
	defer conn.Close(t.Context())
	signal := func(signal syscall.Signal, pids ...int) {
		for _, pid := range pids {
			_ = syscall.Kill(pid, signal) // it may have just exited
		}
	}
	postmaster, children := postmasterIn(t, dir), []int(nil)
	thaw = sync.OnceFunc(func() { signal(syscall.SIGCONT, append(children, postmaster)...) })
	t.Cleanup(thaw)
	signal(syscall.SIGSTOP, postmaster)
	if err := conn.QueryRow(t.Context(), "SELECT array_agg(pid) FROM pg_stat_activity WHERE pid <> pg_backend_pid()").Scan(&children); err != nil {
		t.Fatal(err)
	}
	signal(syscall.SIGSTOP, children...)
	return thaw
}

// listeners counts the servers' listening connections for which an expression is true.
func listeners(t testing.TB, url, expression string) int {
	return askDatabase[int](t, url, "SELECT count(*) FILTER (WHERE "+expression+") FROM pg_stat_activity WHERE application_name = $1", db.ListenerName)
}

// wantToBeToldToWait checks a server whose database has gone.
func wantToBeToldToWait(server *process, puzzle daily, token string) {
	t := server.t
	t.Helper()
	server.waitUntil("/readyz fails", func() bool { return server.send("GET", "/readyz", "", nil).status == http.StatusServiceUnavailable })
	began, cookie := time.Now(), "wordlink_token="+token
	fragment := server.send("GET", "/", "", nil, "Cookie", cookie, "HX-Request", "true")
	for kind, got := range map[string]answer{
		"the API":    server.send("POST", "/api/v1"+puzzle.puzzlePath+"/attempt", token, nil),
		"a page":     server.send("GET", "/", "", nil, "Cookie", cookie),
		"a fragment": fragment,
	} {
		if got.status != http.StatusServiceUnavailable || got.header.Get("Retry-After") == "" {
			t.Errorf("%s: %v, with %v", kind, got, got.header)
		}
	}
	for path, token := range map[string]string{"/healthz": "", "/metrics": adminToken} {
		if got := server.send("GET", path, token, nil); !got.ok() {
			t.Errorf("%s: %v", path, got)
		}
	}
	if got := server.send("GET", "/metrics", token, nil); got.ok() {
		t.Error("a guest may read the metrics")
	}
	if fragment.header.Get("HX-Reswap") != "none" {
		t.Error("the refusal would replace what the player had typed")
	}
	const deadlineOfARequest = 15 * time.Second
	if took := time.Since(began); took >= deadlineOfARequest {
		t.Errorf("a refusal waited for its deadline: %v", took)
	}
}
