//go:build unix

package localpg

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"
)

// watchInterval is how long a dead Postgres can go unnoticed by its server.
const watchInterval = 500 * time.Millisecond

// Postgres is one process's share in a running private Postgres.
type Postgres struct {
	cluster   *cluster
	using     *os.File // held shared by every user of the folder
	serving   *os.File // held by the one server, else nil
	stopWatch context.CancelFunc
	watcher   sync.WaitGroup
	closing   sync.Once
}

// Open returns once the Postgres in opts.Dir takes connections, having
// created, recovered or started it as needed. ctx bounds only the opening.
func Open(ctx context.Context, opts Options) (*Postgres, error) {
	return open(ctx, opts, systemSource())
}

func open(ctx context.Context, opts Options, from source) (*Postgres, error) {
	c, err := newCluster(opts, from)
	if err != nil {
		return nil, err
	}
	p := &Postgres{cluster: c, stopWatch: func() {}}
	if opts.Serve {
		if p.serving, err = tryLock(c.path(serveLock), exclusive); errors.Is(err, errLocked) {
			return nil, fmt.Errorf("%w (%s): stop it, or give another --data-dir", errAlreadyServing, c.dir)
		} else if err != nil {
			return nil, err
		}
	}
	if err := c.inTurn(ctx, p.join); err != nil {
		release(p.serving)
		return nil, err
	}
	if opts.Serve {
		ctx, p.stopWatch = context.WithCancel(context.WithoutCancel(ctx))
		p.watcher.Go(func() { p.watch(ctx) })
	}
	return p, nil
}

// URL is the address to connect to. It stays the same across restarts.
func (p *Postgres) URL() string { return p.cluster.url() }

// Close gives up this process's share, and stops Postgres if it was the last.
func (p *Postgres) Close() (err error) {
	p.closing.Do(func() {
		p.stopWatch()
		p.watcher.Wait()
		defer release(p.serving)
		defer release(p.using)
		err = p.cluster.inTurn(context.Background(), p.leave)
	})
	return err
}

func (p *Postgres) join(ctx context.Context) (err error) {
	c := p.cluster
	if c.disposable && c.unused() {
		if err := c.discardIfUnclean(ctx); err != nil {
			return err
		}
	}
	if err = c.ensureRunning(ctx); err == nil {
		p.using, err = tryLock(c.path(usersLock), shared)
	}
	if err != nil {
		return errors.Join(err, p.leave(context.WithoutCancel(ctx)))
	}
	return nil
}

func (p *Postgres) leave(ctx context.Context) error {
	release(p.using)
	if !p.cluster.unused() {
		return nil
	}
	return p.cluster.stop(ctx)
}

// watch starts Postgres again when it dies. Nothing else would: it is no
// service of the system's.
func (p *Postgres) watch(ctx context.Context) {
	c := p.cluster
	for wait := watchInterval; pause(ctx, wait) == nil; {
		if c.postmaster() != 0 {
			wait = watchInterval
			continue
		}
		if err := c.inTurn(ctx, c.ensureRunning); err != nil && ctx.Err() == nil {
			c.log.Error("the private Postgres is down and would not start", "error", err)
			wait = min(2*wait, 30*time.Second)
		}
	}
}

// pause waits for d, or fails as soon as ctx ends.
func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
