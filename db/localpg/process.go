//go:build unix

package localpg

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const (
	pidFile  = "postmaster.pid"
	markFlag = "--cluster_name="
)

// mark names this data among the machine's processes: Postgres puts it in the
// title of each. A pid alone proves nothing, since pids are reused.
func (c *cluster) mark() string { return "wordlink-" + identity(c.dataPath()) }

// identity follows a folder that is moved, and not one that is copied.
func identity(dir string) string {
	info, err := os.Stat(dir)
	if err != nil {
		return "none"
	}
	stat := info.Sys().(*syscall.Stat_t)
	return fmt.Sprintf("%x-%x", stat.Dev, stat.Ino)
}

// process is what the system says of a running program.
type process struct {
	pid   int
	title string // its arguments, joined by spaces
}

func (p process) carries(mark string) bool {
	return strings.HasPrefix(p.title, "postgres: "+mark+": ") ||
		strings.Contains(p.title, "postgres "+markFlag+mark+" -D ")
}

// owns reports that pid is, right now, one of this folder's Postgres processes.
func (c *cluster) owns(pid int) bool {
	return pid > 0 && describeProcess(pid).carries(c.mark())
}

// processes lists this folder's Postgres processes, orphans included.
func (c *cluster) processes() ([]int, error) {
	all, err := listProcesses()
	mark := c.mark()
	var pids []int
	for _, p := range all {
		if p.carries(mark) {
			pids = append(pids, p.pid)
		}
	}
	return pids, err
}

// postmaster is the pid of the running Postgres's first process, or 0.
func (c *cluster) postmaster() int {
	if pid, _ := c.readPidFile(); c.owns(pid) {
		return pid
	}
	return 0
}

// readPidFile gives what the last postmaster wrote of itself, true or not by now.
func (c *cluster) readPidFile() (pid int, ready bool) {
	text, _ := os.ReadFile(c.dataPath(pidFile))
	lines := strings.Split(string(text), "\n")
	pid, _ = strconv.Atoi(lines[0])
	return pid, slices.ContainsFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "ready" })
}

const (
	// shutdownTimeout allows for the last checkpoint on a slow disk.
	shutdownTimeout = time.Minute
	signalTimeout   = 5 * time.Second
)

// stop asks for Postgres's "fast" shutdown, and ends whatever is left after it.
func (c *cluster) stop(ctx context.Context) error {
	if pid := c.postmaster(); pid != 0 {
		c.signalAndWait(ctx, []int{pid}, unix.SIGINT, shutdownTimeout)
	} else if c.socketDir == "" || c.ping(ctx) == nil {
		// Either it was never reached, or it runs where this process cannot
		// see it, such as another container. Its lock file must stay.
		return nil
	}
	defer c.removeSocket()
	return c.endLeftovers(ctx)
}

// endLeftovers ends this folder's Postgres processes, then removes their lock
// files. Postgres would honour those if any process now had the pid in them.
func (c *cluster) endLeftovers(ctx context.Context) error {
	for _, signal := range []unix.Signal{unix.SIGQUIT, unix.SIGKILL, 0} {
		pids, err := c.processes()
		if err != nil {
			return fmt.Errorf("look for leftover Postgres processes: %w", err)
		}
		if len(pids) == 0 {
			break
		}
		if signal == 0 || ctx.Err() != nil {
			return errors.Join(fmt.Errorf("the Postgres processes %v of %s have not ended", pids, c.dir), ctx.Err())
		}
		c.log.Warn("ending leftover Postgres processes", "pids", pids, "signal", signal)
		c.signalAndWait(ctx, pids, signal, signalTimeout)
	}
	if c.socketDir != "" {
		_ = os.Remove(filepath.Join(c.socketDir, socketName+".lock"))
	}
	err := os.Remove(c.dataPath(pidFile))
	if err == nil {
		c.log.Warn("the private Postgres was not shut down cleanly, and will recover from its log")
	} else if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func (c *cluster) signalAndWait(ctx context.Context, pids []int, signal unix.Signal, limit time.Duration) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	for _, pid := range pids {
		_ = unix.Kill(pid, signal) // it may have ended by itself
	}
	for _, pid := range pids {
		for c.owns(pid) {
			if pause(ctx, pollInterval) != nil {
				return
			}
		}
	}
}
