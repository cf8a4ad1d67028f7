// Package workerstest keeps a pool busy, for tests that run under synctest.
package workerstest

import (
	"context"
	"testing/synctest"

	"github.com/wordlink/wordlink/handlers/app/workers"
)

// Occupy takes n workers until release is called.
func Occupy(pool *workers.Pool, n int) (release func()) {
	released := make(chan error)
	for range n {
		go func() { _ = pool.Do(context.Background(), func(context.Context) error { return <-released }) }()
	}
	synctest.Wait()
	return func() { close(released) }
}
