//go:build unix

package bench

import (
	"fmt"
	"math"
	"runtime"
	"syscall"
	"time"
)

func cpuTime() time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		panic(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// fastest is the least processor time that work takes in some rounds. Unlike
// time on the clock, it changes little when the machine has other things to do.
func fastest(rounds int, work func()) time.Duration {
	least := time.Duration(math.MaxInt64)
	for range rounds {
		runtime.GC()
		start := cpuTime()
		work()
		least = min(least, cpuTime()-start)
	}
	return least
}

// row prints a line of the table, which solver.sh picks out by its first bar.
func row(measure, ours, theirs, result string, t target, value float64) {
	fmt.Printf("| %-58s | %9s | %9s | %7s | %-16s |\n", measure, ours, theirs, result, t.verdict(value))
}

// speedUp prints how many times faster ours is.
func speedUp(measure string, ours, theirs time.Duration, t target) {
	ratio := float64(theirs) / float64(ours)
	row(measure, brief(ours), brief(theirs), fmt.Sprintf("%.0fx", ratio), t, ratio)
}

// target is a bound on a result. The zero value is for a row that only informs.
type target struct{ atLeast, atMost float64 }

func (t target) verdict(value float64) string {
	outcome := map[bool]string{true: "met", false: "MISSED"}
	switch {
	case t.atLeast > 0:
		return fmt.Sprintf("≥ %g: %s", t.atLeast, outcome[value >= t.atLeast])
	case t != target{}:
		return fmt.Sprintf("≤ %g: %s", t.atMost, outcome[value <= t.atMost])
	}
	return ""
}

func brief(d time.Duration) string {
	switch {
	case d < time.Millisecond:
		return fmt.Sprintf("%.1f µs", d.Seconds()*1e6)
	case d < time.Second:
		return fmt.Sprintf("%.1f ms", d.Seconds()*1e3)
	}
	return fmt.Sprintf("%.1f s", d.Seconds())
}
