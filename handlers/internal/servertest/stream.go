package servertest

import (
	"bufio"
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
)

// streamPatience is how long a test waits for an event that must come.
const streamPatience = time.Minute

// Stream is an open stream of server-sent events.
type Stream struct {
	t      testing.TB
	path   string
	events chan Event
	// Seen has every event that the test has read.
	Seen []Event
}

// Event is one event of a stream, with its data as the body.
type Event struct {
	Name string
	Answer
}

// Follow opens a stream under /api/v1, which must be granted.
func (c *Client) Follow(path string) *Stream {
	c.t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	c.t.Cleanup(cancel)
	request := apptest.Must(http.NewRequestWithContext(ctx, http.MethodGet, c.base+path, nil))
	request.Close = true
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	response := apptest.Must(http.DefaultClient.Do(request))
	if response.StatusCode != http.StatusOK || response.Header.Get("Content-Type") != "text/event-stream" {
		c.t.Fatalf("GET %s: %d (%s), want a stream", path, response.StatusCode, response.Header.Get("Content-Type"))
	}
	s := &Stream{t: c.t, path: path, events: make(chan Event, 1000)}
	go s.read(ctx, response)
	return s
}

func (s *Stream) read(ctx context.Context, response *http.Response) {
	defer close(s.events)
	defer response.Body.Close()
	lines := bufio.NewScanner(response.Body)
	lines.Buffer(nil, 16<<20)
	var event Event
	for lines.Scan() {
		switch field, value, _ := strings.Cut(lines.Text(), ": "); {
		case field == "event":
			event = Event{Name: value, Answer: Answer{t: s.t, request: "an event of " + s.path}}
		case field == "data":
			event.Body = append(event.Body, value...)
		case lines.Text() == "" && event.Name != "":
			select {
			case s.events <- event:
			case <-ctx.Done():
			}
			event = Event{}
		}
	}
}

// Next waits for an event. It has no name if the stream has ended.
func (s *Stream) Next() Event {
	s.t.Helper()
	select {
	case event := <-s.events:
		s.Seen = append(s.Seen, event)
		return event
	case <-time.After(streamPatience):
		s.t.Fatalf("no event came on %s", s.path)
		return Event{}
	}
}

// Until waits for an event with this value at a path, such as "race.round".
// Numbers are float64.
func (s *Stream) Until(path string, want any) Event {
	s.t.Helper()
	for {
		event := s.Next()
		if event.Name == "" {
			s.t.Fatalf("%s ended before %s was %v", s.path, path, want)
		}
		if event.Field(path) == want {
			return event
		}
	}
}
