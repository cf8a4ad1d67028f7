//go:build unix

package localpg

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

func TestDataOutlivesTheProcessThatWroteIt(t *testing.T) {
	t.Parallel()
	dir := newDir(t, "not/there/yet")
	first := mustOpen(t, Options{Dir: dir})
	wantAnswer(t, first.URL(), saveWord, "")
	wantAnswer(t, first.URL(), "SHOW fsync", "on")
	must(t, first.Close())
	wantStopped(t, first)
	wantAnswer(t, mustOpen(t, Options{Dir: dir}).URL(), readWord, "año")
}

func TestOnlyAPrivateSocketLeadsToPostgres(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"plain", "my  word+link &=%20 año ", "a,b 'c' \"d\"", strings.Repeat("long", 40)} {
		p := mustOpen(t, Options{Dir: usedDir(t, name), Disposable: true})
		wantAnswer(t, p.URL(), "SHOW listen_addresses", "")
		if info, err := os.Stat(p.cluster.socketDir); err != nil || info.Mode().Perm() != 0o700 {
			t.Errorf("%q: the socket's folder is %v, %v", name, info, err)
		}
		if other := mustOpen(t, Options{Dir: p.cluster.dir}); other.URL() != p.URL() || other.Close() != nil {
			t.Errorf("%q: a second user got %s, not %s", name, other.URL(), p.URL())
		}
		must(t, p.Close())
		wantStopped(t, p)
		if _, err := os.Stat(p.cluster.socketDir); err == nil && isShortFolder(p.cluster.socketDir) {
			t.Errorf("%q: %s is left behind", name, p.cluster.socketDir)
		}
	}
}

func TestTheLastOneOutStopsPostgres(t *testing.T) {
	t.Parallel()
	dir := newDir(t, "data")
	users, errs := make([]*Postgres, 4), make([]error, 4)
	var opening sync.WaitGroup
	for i := range users {
		opening.Go(func() { users[i], errs[i] = Open(t.Context(), Options{Dir: dir, Disposable: true}) })
	}
	opening.Wait()
	must(t, errors.Join(errs...))
	for _, user := range users {
		wantAnswer(t, user.URL(), "SELECT 1", "1")
		must(t, user.Close())
	}
	wantStopped(t, users[0])
}

func TestASecondServerIsRefusedButOtherUsersAreNot(t *testing.T) {
	t.Parallel()
	dir := usedDir(t, "data")
	_, url := startHolder(t, dir)
	if _, err := Open(t.Context(), Options{Dir: dir, Serve: true}); !errors.Is(err, errAlreadyServing) {
		t.Errorf("a second server got %v", err)
	}
	must(t, mustOpen(t, Options{Dir: dir}).Close())
	wantAnswer(t, url, "SELECT 1", "1")
}

func TestAnInterruptedFirstStartLeavesNothingInTheWay(t *testing.T) {
	t.Parallel()
	opts := Options{Dir: newDir(t, "data"), Serve: true, Disposable: true}
	ctx, cancel := context.WithCancel(t.Context())
	failed := make(chan error)
	go func() { _, err := Open(ctx, opts); failed <- err }()
	unfinished := filepath.Join(opts.Dir, homeFolder, "unfinished-*")
	eventually(t, "initdb starts", func() bool { found, _ := filepath.Glob(unfinished); return len(found) > 0 })
	cancel()
	if err := <-failed; !errors.Is(err, context.Canceled) {
		t.Errorf("the interrupted start gave %v", err)
	}
	wantAnswer(t, mustOpen(t, opts).URL(), "SELECT 1", "1")
	if found, _ := filepath.Glob(unfinished); len(found) > 0 {
		t.Errorf("left behind: %v", found)
	}
}

func TestAPostgresThatWillNotStartIsQuoted(t *testing.T) {
	t.Parallel()
	dir := usedDir(t, "data")
	must(t, os.WriteFile(filepath.Join(dir, "postgres/data/postgresql.conf"), []byte("nonsense = 1\n"), 0o600))
	_, err := Open(t.Context(), Options{Dir: dir})
	wantError(t, err, "would not start", `"nonsense"`, logFile)
}

func TestRootIsToldWhenPostgresCannotReachTheData(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("needs root")
	}
	closed := newDir(t, "closed")
	must(t, os.Mkdir(closed, 0o700))
	_, err := Open(t.Context(), Options{Dir: filepath.Join(closed, "data")})
	wantError(t, err, "cannot reach", "--data-dir")
	if info, _ := os.Stat(closed); info.Mode().Perm() != 0o700 {
		t.Errorf("someone's closed folder became %v", info.Mode())
	}
}

func TestEverythingHoldsForAnUnprivilegedUserToo(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("needs root to change user")
	}
	t.Parallel()
	copied := newDir(t, "localpg.test")
	must(t, exec.Command("install", "-m", "755", os.Args[0], copied).Run())
	nobody := account{65534, 65534}
	out, err := nobody.command(t.Context(), copied, "-test.v").CombinedOutput()
	if err != nil || !strings.Contains(string(out), "--- PASS: TestDataOutlives") {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestABadEnvironmentIsNotMistakenForADeadPostgres(t *testing.T) {
	running := mustOpen(t, Options{Dir: usedDir(t, "data"), Disposable: true})
	before := running.cluster.postmaster()
	t.Setenv("PGCONNECT_TIMEOUT", "soon")
	_, err := Open(t.Context(), Options{Dir: running.cluster.dir})
	wantError(t, err, "PG variables")
	if running.cluster.postmaster() != before {
		t.Error("the running Postgres was ended")
	}
}
