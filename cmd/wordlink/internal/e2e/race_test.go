//go:build unix

package e2e

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"
)

const wordInterval = 2 * time.Second

// raceWords is what each contestant adds to "cold", one at a time.
var raceWords = strings.Fields("bold bolt boat coat cost cast cart card")

// BenchmarkRace runs a race of 100 and one of 1,000 from one address, with the
// rate limits on: first through the API, then with a browser's requests.
func BenchmarkRace(b *testing.B) {
	const target = 500 * time.Millisecond
	dir := newDataDir(b)
	for _, via := range []string{"API", "site"} {
		// Each server has its own allowance of new guests.
		server := startServer(b, "--data-dir", dir)
		var costs []raceCost
		for _, size := range []int{100, 1000} {
			cost := newHall(server, size, via == "site").run(postmasterIn(b, dir))
			fmt.Printf("%-4s %4d contestants: %d words, none refused; on the screen in %v (median), %v (99%%; target %v); "+
				"a word costs %.2f ms in the server, %.2f ms in Postgres, and %.0f bytes of events\n",
				via, size, len(cost.delays), cost.delay(50), cost.delay(99), target, cost.server, cost.postgres, cost.streamed)
			if costs = append(costs, cost); cost.delay(99) > target {
				b.Fail()
			}
		}
		small, large := costs[0], costs[1]
		fmt.Printf("%-4s ten times the players take %.1f times the processor time and %.1f times the events' bytes (the square would be 100)\n",
			via, 10*(large.server+large.postgres)/(small.server+small.postgres), 10*large.streamed/small.streamed)
		server.stop(syscall.SIGTERM)
	}
}

// raceCost has each word's delay, sorted, and the mean cost of a word.
type raceCost struct {
	delays                     []time.Duration
	server, postgres, streamed float64
}

func (c raceCost) delay(percentile int) time.Duration {
	return c.delays[len(c.delays)*percentile/100].Round(time.Millisecond)
}

// hall is a race in which the host, the screen and each contestant has a stream open.
type hall struct {
	lobby
	server  *process
	onSite  bool
	tokens  []string
	streams context.Context
	close   func()
	// streamed counts the bytes of all the streams.
	streamed atomic.Int64
	// sent and shown hold the times of each contestant's words.
	sent, shown [][]time.Time
	complete    chan struct{}
}

func newHall(server *process, size int, onSite bool) *hall {
	h := &hall{
		lobby: newLobby(server), server: server, onSite: onSite,
		sent: make([][]time.Time, size), shown: make([][]time.Time, size), complete: make(chan struct{}),
	}
	h.streams, h.close = context.WithCancel(context.Background())
	for range size {
		token, _ := h.join(server)
		h.tokens = append(h.tokens, token)
	}
	key := callAPI[object](server, "POST", h.path+"/actions", h.host, object{"type": "start", "from": "cold", "to": "warm"})["screen_key"]
	screen := fmt.Sprintf("%s/events?screen=%s", h.path, key)
	// The API's screen is timed even beside the site's, which shows one page of the ladders.
	go h.timeWords(h.open("/api/v1"+screen, ""))
	if onSite {
		go h.drain(h.open(screen, ""))
	}
	var opening sync.WaitGroup
	for _, token := range append([]string{h.host}, h.tokens...) {
		opening.Go(func() { go h.drain(h.open(h.prefix()+h.path+"/events", token)) })
	}
	opening.Wait()
	return h
}

func (h *hall) prefix() string {
	if h.onSite {
		return ""
	}
	return "/api/v1"
}

// open returns once the first event has come.
func (h *hall) open(path, token string) *bufio.Reader {
	request := h.server.request("GET", path, token, nil, "Cookie", "wordlink_token="+token).WithContext(h.streams)
	response := must(h.server.client.Transport.RoundTrip(request))
	events := bufio.NewReader(io.TeeReader(response.Body, h))
	for line := ""; line != "event: room\n"; {
		line = must(events.ReadString('\n'))
	}
	return events
}

func (h *hall) Write(p []byte) (int, error) {
	h.streamed.Add(int64(len(p)))
	return len(p), nil
}

func (h *hall) drain(events io.Reader) { _, _ = io.Copy(io.Discard, events) }

// timeWords notes when each word first shows on the screen, whose entries are
// in joining order.
func (h *hall) timeWords(events *bufio.Reader) {
	for missing := len(h.tokens) * len(raceWords); missing > 0; {
		line, err := events.ReadBytes('\n')
		if err != nil {
			return
		}
		now := time.Now()
		var room struct {
			Race struct{ Entries []struct{ Ladder []string } }
		}
		if data, ok := bytes.CutPrefix(line, []byte("data: ")); !ok || json.Unmarshal(data, &room) != nil {
			continue
		}
		for i, entry := range room.Race.Entries {
			for ; len(h.shown[i]) < len(entry.Ladder)-1; missing-- {
				h.shown[i] = append(h.shown[i], now)
			}
		}
	}
	close(h.complete)
}

func (h *hall) run(postgres int) (cost raceCost) {
	defer h.close()
	server, words := h.server.cmd.Process.Pid, float64(len(h.tokens)*len(raceWords))
	used := func() raceCost {
		return raceCost{server: processorTime(server), postgres: processorTime(postgres), streamed: float64(h.streamed.Load())}
	}
	before, began := used(), time.Now()
	var playing sync.WaitGroup
	for i := range h.tokens {
		playing.Go(func() { h.play(i, began.Add(wordInterval*time.Duration(i)/time.Duration(len(h.tokens)))) })
	}
	playing.Wait()
	if h.server.t.Failed() && slices.ContainsFunc(h.sent, func(sent []time.Time) bool { return len(sent) < len(raceWords) }) {
		h.server.t.FailNow()
	}
	select {
	case <-h.complete:
	case <-time.After(patience):
		h.server.t.Fatal("some words never reached the screen")
	}
	after := used()
	cost.server, cost.postgres = (after.server-before.server)/words, (after.postgres-before.postgres)/words
	cost.streamed = (after.streamed - before.streamed) / words
	for i := range h.sent {
		for n, sent := range h.sent[i] {
			cost.delays = append(cost.delays, h.shown[i][n].Sub(sent))
		}
	}
	slices.Sort(cost.delays)
	return cost
}

// play times each word from when it was due, so that a server which holds a
// contestant up gains nothing by it.
func (h *hall) play(i int, due time.Time) {
	time.Sleep(time.Until(due))
	conn := must(net.Dial("tcp", h.server.address()))
	defer conn.Close()
	c := &caller{conn: conn, answers: bufio.NewReader(conn), err: conn.SetDeadline(due.Add(patience))}
	c.identity = "Authorization: Bearer " + h.tokens[i] + "\r\n"
	if h.onSite {
		c.identity = "Accept-Encoding: gzip\r\nHX-Request: true\r\nCookie: wordlink_token=" + h.tokens[i] + "\r\n"
	}
	for n, word := range raceWords {
		body := "type=step&round=1&word=" + word
		if !h.onSite {
			body = string(must(json.Marshal(object{"type": "draft", "ladder": append([]string{"cold"}, raceWords[:n+1]...)})))
		}
		time.Sleep(time.Until(due))
		if c.do("POST", h.prefix()+h.path+"/actions", body); c.err != nil {
			h.server.t.Error(c.err)
			return
		}
		h.sent[i], due = append(h.sent[i], due), due.Add(wordInterval)
	}
}
