//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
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
	binary := filepath.Join(scratch, "wordlink")
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", binary, ".").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, out)
	}
	return binary, nil
})

func newDataDir(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp(scratch, "my data ")
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

// process is a running `wordlink`, away from the source and from the
// developer's own settings.
type process struct {
	t      *testing.T
	cmd    *exec.Cmd
	log    string
	exited chan struct{}
	origin string // set by startServer
}

func startProcess(t *testing.T, args ...string) *process {
	t.Helper()
	binary, err := buildBinary()
	if err != nil {
		t.Fatal(err)
	}
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	p := &process{t: t, cmd: exec.Command(binary, args...), log: log.Name(), exited: make(chan struct{})}
	p.cmd.Dir, p.cmd.Stdout, p.cmd.Stderr = scratch, log, log
	p.cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "WORDLINK_") || strings.HasPrefix(v, "DATABASE_URL=")
	})
	if err := p.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() { _ = p.cmd.Wait(); close(p.exited) }()
	t.Cleanup(func() { p.stop(syscall.SIGTERM) })
	return p
}

var printedAddress = regexp.MustCompile(`(http://127\.0\.0\.1:[1-9]\d*)\D`)

// startServer runs `wordlink serve` on a free port, and waits until it is ready.
func startServer(t *testing.T, flags ...string) *process {
	t.Helper()
	p := startProcess(t, append([]string{"serve", "--addr", "127.0.0.1:0"}, flags...)...)
	p.waitUntil("it prints its address", func() bool { return printedAddress.MatchString(p.output()) })
	p.origin = printedAddress.FindStringSubmatch(p.output())[1]
	p.waitUntilReady()
	return p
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
			p.t.Fatalf("wordlink exited before %s:\n%s", what, p.output())
		case <-deadline:
			p.t.Fatalf("gave up waiting until %s:\n%s", what, p.output())
		case <-time.After(20 * time.Millisecond):
		}
	}
}

func (p *process) waitUntilReady() {
	p.t.Helper()
	p.waitUntil("it is ready", func() bool {
		status, _, _ := p.send("GET", "/readyz", "", nil)
		return status == http.StatusOK
	})
}

// wait gives the exit status, or -1 for a process that a signal ended.
func (p *process) wait() int {
	p.t.Helper()
	select {
	case <-p.exited:
	case <-time.After(patience):
		_ = p.cmd.Process.Kill()
		p.t.Fatalf("wordlink did not exit:\n%s", p.output())
	}
	return p.cmd.ProcessState.ExitCode()
}

func (p *process) stop(signal syscall.Signal) int {
	p.t.Helper()
	_ = p.cmd.Process.Signal(signal) // it may have exited already
	return p.wait()
}

func (p *process) send(method, path, token string, body any) (status int, answer []byte, err error) {
	var encoded []byte
	if body != nil {
		if encoded, err = json.Marshal(body); err != nil {
			return 0, nil, err
		}
	}
	request, err := http.NewRequest(method, p.origin+path, bytes.NewReader(encoded))
	if err != nil {
		return 0, nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	answer, err = io.ReadAll(response.Body)
	return response.StatusCode, answer, err
}

// callAPI calls a route under /api/v1 that must succeed.
func callAPI[T any](p *process, method, path, token string, body any) (answer T) {
	p.t.Helper()
	status, text, err := p.send(method, "/api/v1"+path, token, body)
	if err == nil {
		err = json.Unmarshal(text, &answer)
	}
	if err != nil || status >= http.StatusMultipleChoices {
		p.t.Fatalf("%s %s: %d %s, %v", method, path, status, text, err)
	}
	return answer
}
