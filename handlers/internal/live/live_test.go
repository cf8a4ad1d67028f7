package live

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/rooms/race"
	"github.com/wordlink/wordlink/handlers/app/wordset"
)

func TestMain(m *testing.M) { dbtest.Main(m) }

const (
	patience = time.Minute
	soon     = 20 * time.Millisecond
	never    = time.Hour
)

// fixture is a hub that hears no notice, and streams one race to its host.
type fixture struct {
	*apptest.App
	t      *testing.T
	hub    *Hub
	host   rooms.Caller
	code   string
	server *httptest.Server
	// ended gets a value when a stream ends.
	ended chan error
	stop  func()
}

func newFixture(t *testing.T, p pace, render Render) *fixture {
	t.Parallel()
	s := &fixture{App: apptest.New(t), t: t, ended: make(chan error, 10)}
	s.host = rooms.Caller{Player: s.Player(t, "Teacher")}
	s.code = apptest.Must(s.Rooms.Create(t.Context(), s.host.Player, rooms.Plan{Game: race.Game, Choice: wordset.Choice{Words: []string{"cat", "cot", "dot"}}})).Code
	s.hub = New(s.Rooms, s.Log)
	s.hub.pace = p
	s.server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.ended <- s.hub.Stream(w, r, s.host, s.code, render)
	}))
	s.server.Config.ReadTimeout, s.server.Config.WriteTimeout = 2*time.Second, 2*time.Second
	s.server.Config.ReadHeaderTimeout = patience
	s.server.Start()
	t.Cleanup(s.server.Close)

	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { s.hub.Run(ctx) })
	s.stop = func() { cancel(); running.Wait() }
	t.Cleanup(s.stop)
	return s
}

func (s *fixture) open() *bufio.Reader {
	response := apptest.Must((&http.Client{Timeout: patience}).Get(s.server.URL))
	s.t.Cleanup(func() { _ = response.Body.Close() })
	return bufio.NewReader(response.Body)
}

func (s *fixture) act(a rooms.Action) { apptest.Must(s.Rooms.Act(s.t.Context(), s.host, s.code, a)) }

// until reads up to a line, and returns what came before it.
func (s *fixture) until(stream *bufio.Reader, want string) (before string) {
	s.t.Helper()
	for {
		line, err := stream.ReadString('\n')
		if err != nil {
			s.t.Fatalf("waiting for %q after %.200q: %v", want, before, err)
		}
		if line == want+"\n" {
			return before
		}
		before += line
	}
}

func (s *fixture) wantEnded() {
	s.t.Helper()
	select {
	case err := <-s.ended:
		s.hub.mu.Lock()
		defer s.hub.mu.Unlock()
		if err != nil || len(s.hub.feeds) > 0 {
			s.t.Errorf("the stream ended with %v, and left %d feeds", err, len(s.hub.feeds))
		}
	case <-time.After(patience):
		s.t.Fatal("the stream is still open")
	}
}

func phase(w io.Writer, room rooms.Room) error {
	_, err := fmt.Fprint(w, room.Phase)
	return err
}

func TestAPollCoversALostNoticeAndRepeatsNothing(t *testing.T) {
	s := newFixture(t, pace{heartbeat: never, stall: patience, poll: soon}, phase)
	stream := s.open()
	s.until(stream, "data: lobby")
	s.act(rooms.Action{Type: rooms.Lock})
	s.act(rooms.Action{Type: rooms.Start})
	if between := s.until(stream, "data: playing"); between != "\nevent: room\n" {
		t.Errorf("between the two events came %q", between)
	}
}

func TestAListenerThatReconnectsWakesEveryRoom(t *testing.T) {
	s := newFixture(t, pace{heartbeat: never, stall: patience, poll: never}, phase)
	stream := s.open()
	s.until(stream, "data: lobby")
	s.act(rooms.Action{Type: rooms.Start})
	s.hub.Channels()[rooms.Channel]("")
	s.until(stream, "data: playing")
}

func TestAStreamLearnsOfADeadlineWithNobodyActing(t *testing.T) {
	s := newFixture(t, pace{heartbeat: never, stall: patience, poll: never}, phase)
	s.act(rooms.Action{Type: rooms.Start, Details: []any{race.Details{Seconds: new(60)}}})
	s.Clock.Advance(time.Minute - soon)
	stream := s.open()
	s.until(stream, "data: playing")
	s.Clock.Advance(soon)
	s.until(stream, "data: finished")
}

func TestHeartbeatsOutlastTheServersTimeoutsUntilItShutsDown(t *testing.T) {
	const beat = 100 * time.Millisecond
	s := newFixture(t, pace{heartbeat: beat, stall: patience, poll: never}, phase)
	stream := s.open()
	for range s.server.Config.ReadTimeout/beat + 2 {
		s.until(stream, strings.TrimSpace(heartbeat))
	}
	s.stop()
	s.wantEnded()
}

func TestAReaderThatStallsIsDropped(t *testing.T) {
	// More than the buffers of a socket hold.
	flood := bytes.Repeat([]byte("x"), 32<<20)
	s := newFixture(t, pace{heartbeat: never, stall: time.Second, poll: never}, func(w io.Writer, _ rooms.Room) error {
		_, err := w.Write(flood)
		return err
	})
	conn := apptest.Must(net.Dial("tcp", s.server.Listener.Addr().String()))
	defer conn.Close()
	apptest.Must(io.WriteString(conn, "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"))
	s.wantEnded()
}

func TestNoTextCanBreakOutOfAnEvent(t *testing.T) {
	var event bytes.Buffer
	frame(&event, []byte("a\n\nevent: gone\rb\r\n"))
	if want := "event: room\ndata: a\ndata: event: gone\ndata: b\n\n"; event.String() != want {
		t.Errorf("got %q, want %q", event.String(), want)
	}
}
