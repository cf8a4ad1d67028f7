//go:build unix

package e2e

import (
	"fmt"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/wordlink/wordlink/db/dbtest"
)

// BenchmarkStart has an older build and this one take turns to start, each on a database of its own.
func BenchmarkStart(b *testing.B) {
	if *releasedBinary == "" {
		b.Fatal("-released names no build: run make bench-start")
	}
	const laterStarts = 21
	builds := []*startingBuild{
		{name: "the older build", binary: *releasedBinary, url: dbtest.EmptyURL(b)},
		{name: "this build", binary: must(buildBinary()), url: dbtest.EmptyURL(b)},
	}
	for range 1 + laterStarts {
		for _, build := range builds {
			server := build.serve(b)
			server.stop(syscall.SIGTERM)
			build.times = append(build.times, server.cmd.ProcessState.UserTime()+server.cmd.ProcessState.SystemTime())
		}
	}
	for _, build := range builds {
		// A collector that runs all the time leaves only what is alive.
		server := build.serve(b, "GOGC=1")
		idle := server.liveHeap()
		server.callAPI(b)
		later := slices.Sorted(slices.Values(build.times[1:]))
		fmt.Printf("%s: a first start takes %v of processor time, a later one %v; the idle heap is %.2f MB, and %.2f after a call to the API\n",
			build.name, build.times[0].Round(time.Millisecond), later[laterStarts/2].Round(time.Millisecond), idle/1e6, server.liveHeap()/1e6)
		server.stop(syscall.SIGTERM)

		var calls []time.Duration
		for range laterStarts {
			server := build.serve(b)
			calls = append(calls, server.callAPI(b))
			server.stop(syscall.SIGTERM)
		}
		slices.Sort(calls)
		fmt.Printf("%s: the first call to the API takes %v by the clock\n", build.name, calls[laterStarts/2].Round(time.Millisecond))
	}
}

func (p *process) liveHeap() float64 {
	heap := p.metric("go_memstats_heap_alloc_bytes")
	for range 20 {
		heap = min(heap, p.metric("go_memstats_heap_alloc_bytes"))
	}
	return heap
}

func (p *process) callAPI(b *testing.B) time.Duration {
	began := time.Now()
	if listed := p.send("GET", "/api/v1/dictionaries", "", nil); !listed.ok() {
		b.Fatal(listed)
	}
	return time.Since(began)
}

type startingBuild struct {
	name, binary, url string
	times             []time.Duration
}

func (s *startingBuild) serve(b *testing.B, settings ...string) *process {
	cmd := command(b, "serve", "--addr", "127.0.0.1:0", "--database-url", s.url)
	cmd.Path, cmd.Env = s.binary, append(cmd.Env, settings...)
	server := start(b, cmd)
	server.waitUntilServing()
	return server
}
