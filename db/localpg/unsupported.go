//go:build !unix

package localpg

import (
	"context"
	"fmt"
	"runtime"
)

// Postgres is never opened on a system without Unix sockets and file locks.
type Postgres struct{}

// Open explains what to do instead.
func Open(_ context.Context, opts Options) (*Postgres, error) {
	return nil, fmt.Errorf("the private Postgres is not available on %s: install Postgres 15 or later and set %s", runtime.GOOS, opts.urlVariable())
}

// URL is empty.
func (*Postgres) URL() string { return "" }

// Close does nothing.
func (*Postgres) Close() error { return nil }
