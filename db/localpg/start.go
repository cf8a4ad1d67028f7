//go:build unix

package localpg

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"golang.org/x/sys/unix"
)

// answerTimeout is generous because a Postgres that misses it is ended.
const answerTimeout = 20 * time.Second

// ensureRunning adopts a Postgres that answers, and otherwise starts one.
func (c *cluster) ensureRunning(ctx context.Context) error {
	if err := c.prepareFolders(ctx); err != nil {
		return err
	}
	adopted, err := c.adopt(ctx)
	if adopted || err != nil {
		return err
	}
	major, err := c.major()
	if err != nil {
		return c.blameOwner(err)
	}
	bin, err := c.findPrograms(ctx, major)
	if err != nil {
		return err
	}
	if major == 0 {
		err = c.create(ctx, bin)
	} else {
		err = c.endLeftovers(ctx)
	}
	if err != nil {
		return c.blameOwner(err)
	}
	// Postgres refuses data that others may enter, as a careless copy leaves it.
	_ = os.Chmod(c.dataPath(), 0o700) //nolint:gosec // a folder needs its x bit
	if err := c.start(ctx, bin); err != nil {
		return c.blameOwner(err)
	}
	return nil
}

func (c *cluster) prepareFolders(ctx context.Context) (err error) {
	if err := c.account.claim(c.path(homeFolder)); err != nil {
		return err
	}
	if err := c.account.checkReach(ctx, c.path(homeFolder)); err != nil {
		return err
	}
	if c.socketDir != "" { // a restart: clients already hold the URL
		return c.account.claim(c.socketDir)
	}
	c.socketDir, err = c.placeSocket()
	return err
}

// adopt waits out a Postgres that is starting, recovering or stopping, and
// reports whether it ended up taking connections.
func (c *cluster) adopt(ctx context.Context) (bool, error) {
	const cannotConnectNow, tooManyConnections = "57P03", "53300"
	for {
		err := c.ping(ctx)
		if _, neverAsked := errors.AsType[*pgconn.ParseConfigError](err); neverAsked {
			return false, fmt.Errorf("check the PG variables in the environment: %w", err)
		}
		refusal, answered := errors.AsType[*pgconn.PgError](err)
		switch {
		case err == nil, answered && refusal.Code == tooManyConnections:
			return true, nil
		case !answered:
			return false, ctx.Err()
		case refusal.Code != cannotConnectNow:
			return false, fmt.Errorf("the Postgres in %s refuses to connect: %w", c.dir, refusal)
		}
		if err := pause(ctx, pollInterval); err != nil {
			return false, err
		}
	}
}

func (c *cluster) ping(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	conn, err := pgconn.Connect(ctx, c.url())
	if err != nil {
		return err
	}
	return conn.Close(ctx)
}

// start has no time limit of its own: recovery after a crash takes what it takes.
func (c *cluster) start(ctx context.Context, bin string) error {
	_ = os.Rename(c.path(logFile), c.path(logFile+".1"))
	log, err := os.OpenFile(c.path(logFile), os.O_WRONLY|os.O_CREATE|os.O_APPEND|unix.O_NOFOLLOW, 0o600)
	if err != nil {
		return err
	}
	defer func() { _ = log.Close() }()

	cmd := c.account.command(context.WithoutCancel(ctx), filepath.Join(bin, "postgres"), c.arguments()...)
	cmd.Stdout, cmd.Stderr = log, log
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("start Postgres: %w", err)
	}
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // the log says more than the exit status
		close(exited)
	}()
	for {
		select {
		case <-ctx.Done():
			_ = cmd.Process.Signal(unix.SIGQUIT)
			<-exited
			return ctx.Err()
		case <-exited:
			return fmt.Errorf("the private Postgres would not start; %s says:\n%s", c.path(logFile), c.logTail())
		case <-time.After(pollInterval):
		}
		if _, ready := c.readPidFile(); ready {
			return nil
		}
	}
}

func (c *cluster) arguments() []string {
	args := []string{
		markFlag + c.mark(),
		"-D", c.dataPath(),
		"--listen_addresses=",
		"--port=" + port,
		"--unix_socket_directories=" + c.socketDir,
		"--log_checkpoints=off",
		// A statement that fails may hold what a player typed.
		"--log_min_error_statement=panic",
		// Compiling a query costs more than any of Wordlink's takes to run.
		"--jit=off",
	}
	if c.disposable {
		args = append(args, "--fsync=off", "--full_page_writes=off", "--synchronous_commit=off",
			"--wal_level=minimal", "--max_wal_senders=0", "--autovacuum=off", "--max_connections=500")
	}
	return args
}

func (c *cluster) logTail() string {
	text, _ := os.ReadFile(c.path(logFile))
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")
	return strings.Join(lines[max(0, len(lines)-10):], "\n")
}
