//go:build unix

package e2e

import (
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wordlink/wordlink/db/dbtest"
)

// dawdler is a client that begins a request, and then takes for ever.
type dawdler struct {
	what, sends string
	// drips is sent again and again, so that the connection is never idle.
	drips string
	// deaf ones never read.
	deaf bool
	// within is when the server must have hung up.
	within time.Duration
}

const unfinishedBody = " HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: 100000\r\n\r\n"

var (
	silent      = dawdler{what: "sends nothing", within: 5 * time.Second}
	slowHeaders = dawdler{what: "drips headers", sends: "GET / HTTP/1.1\r\n", drips: "A: b\r\n", within: 5 * time.Second}
	slowJSON    = dawdler{what: "drips JSON", sends: "POST /api/v1/players" + unfinishedBody, drips: " ", within: 5 * time.Second}
	dawdlers    = []dawdler{
		silent, slowHeaders, slowJSON,
		{what: "drips a form", sends: "POST /groups" + unfinishedBody, drips: "a", within: 15 * time.Second},
		{what: "drips an upload, with no token", sends: "POST /api/v1/admin/dictionaries/slow/import" + unfinishedBody, drips: "a", within: 15 * time.Second},
		{what: "drips a body at a stream", sends: "GET /api/v1/rooms/ABCD/events" + unfinishedBody, drips: "a", within: 15 * time.Second},
		{
			what: "reads nothing", deaf: true, drips: "\r\n", within: 30 * time.Second,
			sends: strings.Repeat("GET /api/v1/dictionaries/en-large/export HTTP/1.1\r\nHost: localhost\r\n\r\n", 20),
		},
	}
)

// hold says how long the server puts up with the client.
func (d dawdler) hold(address string, begun func()) (time.Duration, error) {
	conn, began := must(net.Dial("tcp", address)), time.Now()
	defer conn.Close()
	_, err := io.WriteString(conn, d.sends)
	begun()
	for ; err == nil || errors.Is(err, os.ErrDeadlineExceeded); _, err = io.WriteString(conn, d.drips) {
		if time.Since(began) > patience {
			return 0, fmt.Errorf("a client that %s is never dropped", d.what)
		}
		const pause = 500 * time.Millisecond
		if d.deaf {
			time.Sleep(pause)
			continue
		}
		must(0, conn.SetReadDeadline(time.Now().Add(pause)))
		if _, err := io.Copy(io.Discard, conn); !errors.Is(err, os.ErrDeadlineExceeded) {
			break
		}
	}
	return time.Since(began), nil
}

// besiege plays a day beside so many clients of each kind, and gives the
// longest that each kind was kept.
func besiege(server *process, each int, kinds ...dawdler) []time.Duration {
	var begun, dropped sync.WaitGroup
	var mu sync.Mutex
	longest := make([]time.Duration, len(kinds))
	for i, kind := range kinds {
		for range each {
			begun.Add(1)
			dropped.Go(func() {
				held, err := kind.hold(server.address(), begun.Done)
				if err != nil {
					server.t.Error(err)
				}
				mu.Lock()
				defer mu.Unlock()
				longest[i] = max(longest[i], held)
			})
		}
	}
	defer dropped.Wait()
	begun.Wait()
	playToday(server)
	return longest
}

func TestSlowClientsAreDroppedWhileOthersPlay(t *testing.T) {
	t.Parallel()
	// There are more of each than the server has database connections.
	besiege(startServer(t, "--database-url", dbtest.URL(t)), 25, silent, slowHeaders, slowJSON)
}

func BenchmarkSlowClients(b *testing.B) {
	const each, slack, maxMB = 100, 15 * time.Second, 300
	server := startServer(b, "--database-url", dbtest.URL(b))
	for i, held := range besiege(server, each, dawdlers...) {
		fmt.Printf("a client that %-32s is dropped within %2.0f s\n", dawdlers[i].what, held.Seconds())
		if held > dawdlers[i].within+slack {
			b.Errorf("%s: want %v", dawdlers[i].what, dawdlers[i].within)
		}
	}
	peak := server.megabytes("VmHWM")
	fmt.Printf("%d of each at once: %d MB\n", each, peak)
	if peak > maxMB {
		b.Errorf("want under %d MB", maxMB)
	}
}
