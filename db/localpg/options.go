// Package localpg runs a private Postgres in a folder, for a site that has no
// database of its own and for the tests. It serves this program alone.
//
// The server listens only on a Unix socket in a folder that other users cannot
// enter. Any number of processes may open one folder: the first starts the
// server, and the last one out stops it. They agree through file locks, which
// the kernel releases however a process ends.
package localpg

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
)

// errAlreadyServing is the refusal of a second server on one folder.
var errAlreadyServing = errors.New("another `wordlink serve` is using this data directory")

// Options says where and how to run the private Postgres.
type Options struct {
	// Dir holds the data. Empty means the user's data folder.
	Dir string
	// Existing refuses a Dir that holds no data, which is otherwise created.
	Existing bool
	// Serve marks the one long-lived user of Dir. It refuses a second such
	// user, and starts Postgres again if it dies.
	Serve bool
	// Disposable trades all durability for speed. Data that was not closed
	// cleanly is thrown away.
	Disposable bool
	// URLVariable is what to set instead if there is no Postgres to run. Empty
	// means DATABASE_URL.
	URLVariable string
	// Log hears of slow or surprising steps. It may be nil.
	Log *slog.Logger
}

func (o Options) urlVariable() string { return cmp.Or(o.URLVariable, "DATABASE_URL") }

// defaultDir is Wordlink's place in the user's data folder. Root gets a system
// folder, since Postgres then runs as a user who cannot enter root's home.
func defaultDir() (string, error) {
	if os.Geteuid() == 0 {
		return "/var/lib/wordlink", nil
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return filepath.Join(dir, "wordlink"), nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("no default data directory, so give --data-dir: %w", err)
	}
	if runtime.GOOS == "darwin" {
		return filepath.Join(home, "Library", "Application Support", "wordlink"), nil
	}
	return filepath.Join(home, ".local", "share", "wordlink"), nil
}
