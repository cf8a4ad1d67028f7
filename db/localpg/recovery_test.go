//go:build unix

package localpg

import (
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// abandon saves a word in dir, then kills the server that held it. Postgres runs on.
func abandon(t *testing.T, dir string) *cluster {
	t.Helper()
	holder, url := startHolder(t, dir)
	wantAnswer(t, url, saveWord, "")
	must(t, holder.Process.Kill())
	_ = holder.Wait()
	return &cluster{dir: dir}
}

func killPostmaster(t *testing.T, c *cluster) {
	t.Helper()
	pid := c.postmaster()
	if pid == 0 {
		t.Fatal("Postgres is not running")
	}
	must(t, unix.Kill(pid, unix.SIGKILL))
	eventually(t, "the postmaster ends", func() bool { return !c.owns(pid) })
}

func TestThePostgresOfAKilledServerIsAdopted(t *testing.T) {
	t.Parallel()
	c := abandon(t, usedDir(t, "data"))
	before := c.postmaster()
	p := mustOpen(t, Options{Dir: c.dir, Serve: true})
	if after := c.postmaster(); after != before || after == 0 {
		t.Errorf("the postmaster was %d and is %d", before, after)
	}
	wantAnswer(t, p.URL(), readWord, "año")
	must(t, p.Close())
	wantStopped(t, p)
}

func TestAKilledPostgresIsRecoveredAndItsOrphansEnded(t *testing.T) {
	t.Parallel()
	c := abandon(t, usedDir(t, "data"))
	pids, err := c.processes()
	must(t, err)
	// A stopped child cannot notice its parent's death, like one in a long query.
	var orphan int
	for _, pid := range pids {
		if strings.Contains(describeProcess(pid).title, "checkpointer") {
			orphan = pid
		}
	}
	if orphan == 0 {
		t.Fatalf("no checkpointer among %v", pids)
	}
	must(t, unix.Kill(orphan, unix.SIGSTOP))
	killPostmaster(t, c)

	wantAnswer(t, mustOpen(t, Options{Dir: c.dir}).URL(), readWord, "año")
	if c.owns(orphan) {
		t.Error("the orphan is still there")
	}
}

func TestAServerStartsItsKilledPostgresAgain(t *testing.T) {
	t.Parallel()
	p := mustOpen(t, Options{Dir: usedDir(t, strings.Repeat("long", 40)), Serve: true})
	url := p.URL()
	wantAnswer(t, url, saveWord, "")
	killPostmaster(t, p.cluster)
	eventually(t, "the word is back", func() bool { word, _ := ask(url, readWord); return word == "año" })
}

func TestAProcessThatReusesThePidIsLeftAlone(t *testing.T) {
	t.Parallel()
	c := abandon(t, usedDir(t, "data"))
	old := strconv.Itoa(c.postmaster())
	killPostmaster(t, c)
	// The worst heir to the pid is another Postgres of the same user.
	bystander := mustOpen(t, Options{Dir: usedDir(t, "other"), Disposable: true})
	heir := bystander.cluster.postmaster()
	for _, lock := range []string{c.dataPath(pidFile), c.path(homeFolder, socketName+".lock")} {
		text, err := os.ReadFile(lock)
		must(t, err)
		must(t, os.WriteFile(lock, []byte(strings.Replace(string(text), old, strconv.Itoa(heir), 1)), 0o600))
	}

	p := mustOpen(t, Options{Dir: c.dir})
	wantAnswer(t, p.URL(), readWord, "año")
	must(t, p.Close())
	if bystander.cluster.postmaster() != heir {
		t.Error("the bystander was ended")
	}
}

func TestACopyOfARunningDirectoryDoesNotDisturbTheOriginal(t *testing.T) {
	t.Parallel()
	original := mustOpen(t, Options{Dir: usedDir(t, strings.Repeat("long", 40))})
	copied := newDir(t, "copy")
	must(t, exec.Command("cp", "-RPp", original.cluster.dir, copied).Run())
	wantAnswer(t, original.URL(), saveWord, "")

	p := mustOpen(t, Options{Dir: copied})
	wantAnswer(t, p.URL(), "SELECT to_regclass('saved') IS NULL", "t")
	must(t, p.Close())
	wantAnswer(t, original.URL(), readWord, "año")
}

func TestDisposableDataIsDiscardedAfterACrash(t *testing.T) {
	t.Parallel()
	c := abandon(t, usedDir(t, "data"))
	p := mustOpen(t, Options{Dir: c.dir, Disposable: true})
	wantAnswer(t, p.URL(), "SELECT to_regclass('saved') IS NULL", "t")
}
