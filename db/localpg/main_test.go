//go:build unix

package localpg

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// holdVariable turns the test binary into a server that holds the named folder.
const holdVariable = "LOCALPG_TEST_HOLD"

var scratch string

func TestMain(m *testing.M) {
	if dir := os.Getenv(holdVariable); dir != "" {
		hold(dir)
		return
	}
	// t.TempDir is closed to other users, and so to root's Postgres.
	var err error
	if scratch, err = os.MkdirTemp("", "localpg"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	if err := os.Chmod(scratch, 0o711); err != nil {
		panic(err)
	}
	m.Run()
}

func hold(dir string) {
	p, err := Open(context.Background(), Options{Dir: dir, Serve: true})
	if err != nil {
		fmt.Println(err)
		return
	}
	defer p.Close()
	fmt.Println(p.URL())
	_, _ = io.Copy(io.Discard, os.Stdin)
}

// startHolder opens dir from another process.
func startHolder(t *testing.T, dir string) (holder *exec.Cmd, url string) {
	t.Helper()
	holder = exec.Command(os.Args[0])
	holder.Env = append(os.Environ(), holdVariable+"="+dir)
	stdin, _ := holder.StdinPipe()
	stdout, _ := holder.StdoutPipe()
	must(t, holder.Start())
	t.Cleanup(func() { _ = stdin.Close(); _ = holder.Wait() })
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	if !strings.HasPrefix(line, "postgres://") {
		t.Fatalf("the holder said %q", line)
	}
	return holder, strings.TrimSpace(line)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("the error lacks %q: %v", phrase, err)
		}
	}
}

// newDir names a data directory that does not exist yet.
func newDir(t *testing.T, name string) string {
	t.Helper()
	parent, err := os.MkdirTemp(scratch, "")
	must(t, err)
	must(t, os.Chmod(parent, 0o711))
	dir := filepath.Join(parent, name)
	t.Cleanup(func() {
		_ = (&cluster{dir: dir, log: quiet}).endLeftovers(context.Background())
		_ = os.RemoveAll(parent)
	})
	return dir
}

var seed = sync.OnceValue(func() error {
	p, err := Open(context.Background(), Options{Dir: filepath.Join(scratch, "seed"), Disposable: true})
	if err != nil {
		return err
	}
	return p.Close()
})

// usedDir is a data directory that was closed cleanly. A copy spares an initdb.
func usedDir(t *testing.T, name string) string {
	t.Helper()
	must(t, seed())
	dir := newDir(t, name)
	must(t, exec.Command("cp", "-Rp", filepath.Join(scratch, "seed"), dir).Run())
	return dir
}

func mustOpen(t *testing.T, opts Options) *Postgres {
	t.Helper()
	p, err := Open(t.Context(), opts)
	must(t, err)
	t.Cleanup(func() { must(t, p.Close()) })
	return p
}

// ask runs a statement, and gives its one value if it has one.
func ask(url, sql string) (answer string, err error) {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return "", err
	}
	defer conn.Close(ctx)
	results, err := conn.PgConn().Exec(ctx, sql).ReadAll()
	if err == nil && len(results[0].Rows) > 0 {
		answer = string(results[0].Rows[0][0])
	}
	return answer, err
}

func wantAnswer(t *testing.T, url, sql, want string) {
	t.Helper()
	if got, err := ask(url, sql); err != nil || got != want {
		t.Fatalf("%s = %q, %v; want %q", sql, got, err, want)
	}
}

const (
	saveWord = "CREATE TABLE saved AS SELECT 'año' AS word"
	readWord = "SELECT word FROM saved"
)

func wantStopped(t *testing.T, p *Postgres) {
	t.Helper()
	if pids, err := p.cluster.processes(); err != nil || len(pids) > 0 {
		t.Errorf("still running: %v, %v", pids, err)
	}
}

func eventually(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}
