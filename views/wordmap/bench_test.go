//go:build unix

package wordmap

import (
	"syscall"
	"testing"
	"time"
)

// BenchmarkLayoutOf150Words judges by processor time, which other work on the
// machine does not inflate. The layout uses one core, and waits for nothing.
func BenchmarkLayoutOf150Words(b *testing.B) {
	const limit = 50 * time.Millisecond
	for _, kind := range kinds {
		b.Run(kind.name, func(b *testing.B) {
			var maps [][]Stage
			for seed := range uint64(10) {
				maps = append(maps, seeded(b, seed, 150, kind.grow))
			}
			start := processorTime(b)
			for i := 0; b.Loop(); i++ {
				Layout(maps[i%len(maps)])
			}
			each := (processorTime(b) - start) / time.Duration(b.N)
			if b.ReportMetric(each.Seconds()*1000, "cpu-ms/map"); each >= limit {
				b.Errorf("a map takes %v, want under %v", each, limit)
			}
		})
	}
}

func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
