package catalog

import (
	"context"
	"time"

	"github.com/wordlink/wordlink/rules/fault"
)

const (
	maxQueued    = 128
	maxQueueWait = 10 * time.Second
)

var errBusy = fault.Later(fault.Unavailable, 2*time.Second, "The solver has too much to do just now. Try again in a moment.")

// pool bounds heavy work: a few jobs run, some more wait their turn, and the
// rest are refused at once.
type pool struct {
	running  chan struct{}
	admitted chan struct{}
}

func newPool(workers, queued int) *pool {
	return &pool{running: make(chan struct{}, workers), admitted: make(chan struct{}, workers+queued)}
}

// do runs the job on the caller's goroutine, when its turn comes.
func (p *pool) do(ctx context.Context, job func() error) error {
	select {
	case p.admitted <- struct{}{}:
		defer func() { <-p.admitted }()
	default:
		return errBusy
	}
	select {
	case p.running <- struct{}{}:
		defer func() { <-p.running }()
		return job()
	case <-time.After(maxQueueWait):
		return errBusy
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Heavy runs a job in the pool that batches and wildcard graphs share.
func (c *Catalog) Heavy(ctx context.Context, job func() error) error {
	return c.graphs.heavy.do(ctx, job)
}
