//go:build !(linux || darwin || freebsd)

package cost

import "time"

var started = time.Now()

// threadTime is the time by the clock, where a thread's own is not to be had
// finely enough. It errs high on a busy machine.
func threadTime() time.Duration { return time.Since(started) }
