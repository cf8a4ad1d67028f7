//go:build unix

// Package e2e builds the program and runs it as real processes: its tests
// start, kill and proxy servers, and its benchmarks load them.
package e2e

import (
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/wordlink/wordlink/db/dbtest"
)

// root is the top of the repository.
const root = "../../../.."

// patience bounds each wait. It is long because only a failing test uses it up.
const patience = 2 * time.Minute

// scratch holds the binary and the data directories. Unlike t.TempDir it lets
// other users pass, as root's Postgres must.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "wordlink-process"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	if err := os.Chmod(scratch, 0o711); err != nil {
		panic(err)
	}
	dbtest.Main(m)
}

var buildBinary = sync.OnceValues(func() (string, error) {
	// go test reuses a result until something that the test looked at changes,
	// and it cannot see what the compiler looks at.
	for _, source := range strings.Fields("cmd db dicts handlers rules static views") {
		if err := filepath.WalkDir(filepath.Join(root, source), func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
			return "", err
		}
	}
	binary := filepath.Join(scratch, "wordlink")
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", binary, root+"/cmd/wordlink").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, out)
	}
	return binary, nil
})

func newDataDir(t testing.TB) string {
	t.Helper()
	dir, err := os.MkdirTemp(scratch, "my data ")
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

// process is a running program: `wordlink`, or a proxy in front of it.
type process struct {
	t      testing.TB
	cmd    *exec.Cmd
	log    string
	exited chan struct{}
	origin string // where it takes requests, once it is ready
	client *http.Client
}

// adminToken is the admin's token on every server.
const adminToken = "the-admin-token-of-a-process"

// exitFailure is the status of a command that fails.
const exitFailure = 2

// command is `wordlink`, away from the source and from the developer's own settings.
func command(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	binary, err := buildBinary()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(binary, args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "WORDLINK_") || strings.HasPrefix(v, "DATABASE_URL=")
	})
	cmd.Env = append(cmd.Env, "WORDLINK_ADMIN_TOKEN="+adminToken)
	cmd.Dir = scratch
	return cmd
}

func startProcess(t testing.TB, args ...string) *process {
	t.Helper()
	return start(t, command(t, args...))
}

// run runs `wordlink` to its end on the given streams, and gives its exit status.
func run(t testing.TB, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	t.Helper()
	cmd := command(t, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout, stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return cmd.ProcessState.ExitCode()
}

func start(t testing.TB, cmd *exec.Cmd) *process {
	t.Helper()
	log := must(os.Create(filepath.Join(t.TempDir(), "log")))
	defer log.Close()
	p := &process{t: t, cmd: cmd, log: log.Name(), exited: make(chan struct{})}
	p.client = &http.Client{Timeout: patience, Transport: &http.Transport{DisableKeepAlives: true}}
	p.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	cmd.Dir, cmd.Stdout, cmd.Stderr = scratch, log, log
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() { _ = cmd.Wait(); close(p.exited) }()
	t.Cleanup(func() {
		if p.stop(syscall.SIGTERM); t.Failed() {
			t.Logf("errors of %s: %s", filepath.Base(cmd.Path), loggedError.FindAllString(p.output(), 10))
		}
	})
	return p
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	printedAddress = regexp.MustCompile(`(http://127\.0\.0\.1:[1-9]\d*)\D`)
	loggedError    = regexp.MustCompile(`(?i).*error.*\n`)
)

// startServer runs `wordlink serve` on a free port, and waits until it is ready.
func startServer(t testing.TB, flags ...string) *process {
	t.Helper()
	return startServers(t, 1, flags...)[0]
}

// startServers starts several at the same moment.
func startServers(t testing.TB, n int, flags ...string) []*process {
	t.Helper()
	servers := make([]*process, n)
	for i := range servers {
		servers[i] = startProcess(t, append([]string{"serve", "--addr", "127.0.0.1:0"}, flags...)...)
	}
	for _, p := range servers {
		p.waitUntilServing()
	}
	return servers
}

func (p *process) waitUntilServing() {
	p.t.Helper()
	p.waitUntil("it prints its address", func() bool { return printedAddress.MatchString(p.output()) })
	p.origin = printedAddress.FindStringSubmatch(p.output())[1]
	p.waitUntilReady()
}

// wantExit runs `wordlink` to its end, and checks its status and what it said.
func wantExit(t testing.TB, status int, says string, args ...string) {
	t.Helper()
	if p := startProcess(t, args...); p.wait() != status || !strings.Contains(p.output(), says) {
		t.Fatalf("%s: exit status %d, want %d and %q:\n%s", args[0], p.wait(), status, says, p.output())
	}
}

func (p *process) output() string {
	text, _ := os.ReadFile(p.log)
	return string(text)
}

func (p *process) waitUntil(what string, happened func() bool) {
	p.t.Helper()
	for deadline := time.After(patience); !happened(); {
		select {
		case <-p.exited:
			p.t.Fatalf("%s exited before %s:\n%s", p.cmd.Path, what, p.output())
		case <-deadline:
			p.t.Fatalf("gave up waiting until %s:\n%s", what, p.output())
		case <-time.After(20 * time.Millisecond):
		}
	}
}

func (p *process) waitUntilReady() {
	p.t.Helper()
	p.waitUntil("it is ready", func() bool {
		return p.send("GET", "/readyz", "", nil).status == http.StatusOK
	})
}

// wait gives the exit status, or -1 for a process that a signal ended.
func (p *process) wait() int {
	p.t.Helper()
	select {
	case <-p.exited:
	case <-time.After(patience):
		_ = p.cmd.Process.Kill()
		p.t.Fatalf("%s did not exit:\n%s", p.cmd.Path, p.output())
	}
	return p.cmd.ProcessState.ExitCode()
}

func (p *process) stop(signal syscall.Signal) int {
	p.t.Helper()
	_ = p.cmd.Process.Signal(signal) // it may have exited already
	return p.wait()
}

// address is the host and port of a server.
func (p *process) address() string { return strings.TrimPrefix(p.origin, "http://") }
