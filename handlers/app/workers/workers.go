// Package workers bounds heavy work: a few jobs run, some more wait their turn,
// and the rest are refused at once.
package workers

import (
	"cmp"
	"context"
	"runtime"
	"time"

	"github.com/wordlink/wordlink/handlers/app/cost"
)

// MaxWait is how long a job waits for its turn.
const MaxWait = 10 * time.Second

// Pool has no goroutines of its own, and needs no closing.
type Pool struct {
	running, admitted chan struct{}
	busy              error
}

// New makes a pool that refuses with busy.
func New(workers, queued int, busy error) *Pool {
	return &Pool{running: make(chan struct{}, workers), admitted: make(chan struct{}, workers+queued), busy: busy}
}

// HalfTheCores is a number of workers that leaves room for play.
func HalfTheCores(atMost int) int { return min(max(runtime.GOMAXPROCS(0)/2, 1), atMost) }

// Do runs the job on the caller's goroutine and under its context, when its
// turn comes. The caller is charged what it takes.
func (p *Pool) Do(ctx context.Context, job func(context.Context) error) error {
	if err := cmp.Or(ctx.Err(), cost.AdmitHeavy(ctx)); err != nil {
		return err
	}
	select {
	case p.admitted <- struct{}{}:
		defer func() { <-p.admitted }()
	default:
		return p.busy
	}
	select {
	case p.running <- struct{}{}:
		defer func() { <-p.running }()
		return cost.Measure(ctx, job)
	case <-time.After(MaxWait):
		return p.busy
	case <-ctx.Done():
		return ctx.Err()
	}
}
