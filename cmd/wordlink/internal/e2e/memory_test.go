//go:build unix

package e2e

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"
)

// BenchmarkStreams seats a player behind each stream, in classes of 25 and in
// one hall that is full, and starts a race in every room.
func BenchmarkStreams(b *testing.B) {
	const streams, targetMB = 5000, 500
	server := startServer(b, "--data-dir", newDataDir(b), "--rate-limit", "off")
	tokens := map[lobby][]string{}
	for seated, size := 0, 1000; seated < streams; seated, size = seated+size, 25 {
		room := newLobby(server)
		for range size {
			token, _ := room.join(server)
			tokens[room] = append(tokens[room], token)
		}
	}
	idle, watchers := server.megabytes("VmRSS"), map[lobby][]*watcher{}
	for room := range tokens {
		for _, token := range tokens[room] {
			watchers[room] = append(watchers[room], room.watch(server, token))
		}
		waitForRevision(server, watchers[room], 1)
	}

	began, started := time.Now(), map[lobby]int64{}
	for room := range watchers {
		started[room] = callAPI[struct{ Revision int64 }](server, "POST", room.path+"/actions", room.host, object{"type": "start"}).Revision
	}
	for room, revision := range started {
		waitForRevision(server, watchers[room], revision)
	}
	took := time.Since(began)

	if open := server.metric("wordlink_open_streams"); open != streams {
		b.Fatalf("%v streams are open", open)
	}
	peak := server.megabytes("VmHWM")
	fmt.Printf("%d streams in %d rooms: %d MB before, %d MB at the peak (target %d); starting every race reached them all in %v\n",
		streams, len(tokens), idle, peak, targetMB, took.Round(time.Millisecond))
	if peak >= targetMB {
		b.Fail()
	}
}

func waitForRevision(server *process, watchers []*watcher, revision int64) {
	for _, w := range watchers {
		server.waitUntil("every stream is up to date", func() bool { return w.revision.Load() >= revision })
	}
}

// megabytes reads a figure of the process's memory from Linux.
func (p *process) megabytes(field string) int {
	status := string(must(os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))))
	return must(strconv.Atoi(strings.TrimSpace(between(status, field+":", "kB")))) * 1024 / 1e6
}

func (p *process) metric(name string) float64 {
	return must(strconv.ParseFloat(between(string(p.send("GET", "/metrics", adminToken, nil).body), "\n"+name+" ", "\n"), 64))
}
