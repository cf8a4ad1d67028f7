//go:build unix

package localpg

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

const (
	homeFolder = "postgres" // closed to all but the account that runs Postgres
	logFile    = "postgres.log"
	superuser  = "wordlink"
)

var quiet = slog.New(slog.DiscardHandler)

// cluster is a data directory and the Postgres that belongs to it.
type cluster struct {
	dir         string
	socketDir   string
	account     account
	source      source
	disposable  bool
	serving     bool
	urlVariable string
	log         *slog.Logger
}

func newCluster(opts Options, from source) (c *cluster, err error) {
	if opts.Dir == "" {
		if opts.Dir, err = defaultDir(); err != nil {
			return nil, err
		}
	}
	c = &cluster{source: from, disposable: opts.Disposable, serving: opts.Serve, urlVariable: opts.urlVariable(), log: cmp.Or(opts.Log, quiet)}
	if c.dir, err = filepath.Abs(opts.Dir); err != nil {
		return nil, err
	}
	_, err = os.Stat(c.dataPath())
	if opts.Existing && errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no Wordlink site in %s: give the --data-dir or --database-url that `wordlink serve` uses", c.dir)
	}
	if c.account, err = accountFor(c.path(homeFolder)); err != nil {
		return nil, err
	}
	if err := c.account.makeReachable(c.dir); err != nil {
		return nil, fmt.Errorf("cannot create the data directory: %w", err)
	}
	return c, nil
}

func (c *cluster) path(names ...string) string {
	return filepath.Join(append([]string{c.dir}, names...)...)
}

func (c *cluster) dataPath(names ...string) string {
	return c.path(append([]string{homeFolder, "data"}, names...)...)
}

// major is the version of Postgres that made the data, or 0 if there is none.
func (c *cluster) major() (int, error) {
	text, err := os.ReadFile(c.dataPath("PG_VERSION"))
	if errors.Is(err, fs.ErrNotExist) {
		if _, err := os.Stat(c.dataPath()); err == nil {
			return 0, fmt.Errorf("%s is damaged: it has no PG_VERSION file", c.dataPath())
		}
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	first, _, _ := strings.Cut(strings.TrimSpace(string(text)), ".")
	major, err := strconv.Atoi(first)
	if err != nil || major <= 0 {
		return 0, fmt.Errorf("%s is damaged: its PG_VERSION file names no version", c.dataPath())
	}
	return major, nil
}

// create builds the data aside and renames it, so that an interrupted first
// start leaves nothing that looks like a database.
func (c *cluster) create(ctx context.Context, bin string) error {
	if c.serving {
		c.log.Info("creating a private Postgres", "dir", c.dir)
	} else {
		c.log.Warn("there is no site here, so creating a new one; if you meant another, check --data-dir", "dir", c.dir)
	}
	entries, _ := os.ReadDir(c.path(homeFolder))
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), "unfinished-") {
			_ = os.RemoveAll(c.path(homeFolder, entry.Name()))
		}
	}
	aside := c.path(homeFolder, "unfinished-"+strconv.Itoa(os.Getpid()))
	// The C locale sorts the same on every system, so an upgrade of the C
	// library cannot corrupt an index.
	args := []string{"--pgdata", aside, "--username", superuser, "--auth", "trust", "--encoding", "UTF8", "--locale", "C"}
	if c.disposable {
		args = append(args, "--no-sync")
	}
	if out, err := c.account.command(ctx, filepath.Join(bin, "initdb"), args...).CombinedOutput(); err != nil {
		return fmt.Errorf("initdb: %w\n%s", cmp.Or(ctx.Err(), err), out)
	}
	return os.Rename(aside, c.dataPath())
}

// discardIfUnclean throws away disposable data whose last user never closed
// it: without fsync it may be corrupt, and it holds that user's litter.
func (c *cluster) discardIfUnclean(ctx context.Context) error {
	if _, err := os.Stat(c.dataPath(pidFile)); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err := c.endLeftovers(ctx); err != nil {
		return err
	}
	return os.RemoveAll(c.dataPath())
}
