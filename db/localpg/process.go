//go:build unix

package localpg

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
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
