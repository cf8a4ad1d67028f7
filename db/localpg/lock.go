//go:build unix

package localpg

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// The lock files are never removed: a process waiting on a removed file and
// one that made it anew would both hold the lock.
const (
	turnLock  = "turn.lock"  // held while a process joins or leaves
	usersLock = "users.lock" // shared by all who have joined
	serveLock = "serve.lock" // held by the server
)

const (
	shared    = unix.LOCK_SH
	exclusive = unix.LOCK_EX
)

// pollInterval paces the waits for a lock or a process.
const pollInterval = 10 * time.Millisecond

var errLocked = errors.New("locked by another process")

func tryLock(path string, mode int) (*os.File, error) {
	f, err := os.OpenFile(path, os.O_RDONLY|os.O_CREATE|unix.O_NOFOLLOW, 0o600)
	if errors.Is(err, fs.ErrPermission) {
		return nil, explainDenial(path, err)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use the data directory: %w", err)
	}
	if err := unix.Flock(int(f.Fd()), mode|unix.LOCK_NB); err != nil {
		_ = f.Close()
		if errors.Is(err, unix.EWOULDBLOCK) {
			return nil, errLocked
		}
		return nil, fmt.Errorf("lock %s: %w", path, err)
	}
	return f, nil
}

// release accepts a lock that is nil or already released. It unlocks before
// closing because a child between fork and exec shares the open file.
func release(lock *os.File) {
	if lock != nil {
		_ = unix.Flock(int(lock.Fd()), unix.LOCK_UN)
		_ = lock.Close()
	}
}

// inTurn runs step while no other process is joining or leaving.
func (c *cluster) inTurn(ctx context.Context, step func(context.Context) error) error {
	for {
		turn, err := tryLock(c.path(turnLock), exclusive)
		if err == nil {
			defer release(turn)
			return step(ctx)
		}
		if !errors.Is(err, errLocked) {
			return err
		}
		if err := pause(ctx, pollInterval); err != nil {
			return fmt.Errorf("waiting for another process to start or stop Postgres in %s: %w", c.dir, err)
		}
	}
}

// unused reports that nobody has joined. It stays true for the caller's turn.
func (c *cluster) unused() bool {
	lock, err := tryLock(c.path(usersLock), exclusive)
	release(lock)
	return err == nil
}
