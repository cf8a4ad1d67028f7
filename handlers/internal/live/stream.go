package live

import (
	"bytes"
	"context"
	"errors"
	"hash/maphash"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/fault"
)

const (
	// opening asks a browser to reconnect after a second.
	opening   = "retry: 1000\n"
	heartbeat = ": still here\n\n"
	gone      = "event: gone\ndata: {}\n\n"
)

// Render writes a room as the data of an event. If it writes nothing, or what
// it wrote the last time, no event is sent.
type Render func(w io.Writer, room rooms.Room) error

var (
	// A stream holds a buffer only while it sends.
	buffers  = sync.Pool{New: func() any { return new(bytes.Buffer) }}
	hashSeed = maphash.MakeSeed()
)

// errHungUp is a write that failed: the reader has gone, or has stalled.
var errHungUp = errors.New("the reader has hung up")

type stream struct {
	w      http.ResponseWriter
	who    rooms.Caller
	role   rooms.Role
	render Render
	stall  time.Duration

	began bool
	seen  rooms.Stamp
	sent  uint64
}

// Stream sends an event named room now, and again whenever the room changes for
// the caller. Each is the whole room, so a stream that resumes needs no history.
// The last event is named gone if the caller loses their seat, or the room is
// deleted.
//
// A caller who may not see the room is refused before anything is written.
func (h *Hub) Stream(w http.ResponseWriter, r *http.Request, who rooms.Caller, code string, render Render) error {
	f, place, role, err := h.admit(r.Context(), who, code)
	if err != nil {
		return err
	}
	defer h.unfollow(f, place)

	s := &stream{w: w, who: who, role: role, render: render, stall: h.pace.stall}
	beat := time.NewTicker(h.pace.heartbeat)
	defer beat.Stop()
	for err == nil && (!s.began || r.Method != http.MethodHead) {
		select {
		case <-r.Context().Done():
			return nil
		case <-h.open.Done():
			if s.began {
				return nil
			}
			return errClosing
		case <-beat.C:
			if s.began {
				err = s.write([]byte(heartbeat))
			}
		case <-place.told:
			err = s.show(*f.latest.Load())
		}
	}
	if errors.Is(err, errHungUp) {
		return nil
	}
	if s.began && err != nil {
		h.log.Error("render a room for a stream", "error", err)
	}
	return err
}

func (h *Hub) admit(ctx context.Context, who rooms.Caller, code string) (*feed, *follower, rooms.Role, error) {
	ctx, cancel := context.WithTimeout(ctx, readTime)
	defer cancel()
	code, role, err := h.rooms.Admit(ctx, who, code)
	if err != nil {
		return nil, nil, "", err
	}
	place := &follower{watches: role != rooms.Member, told: make(chan struct{}, 1)}
	f, err := h.follow(code, place)
	return f, place, role, err
}

// show sends the caller's view of a reading, if it is news to them.
func (s *stream) show(r reading) error {
	var room rooms.Room
	err := r.err
	if err == nil {
		if !r.snapshot.Differs(s.seen, s.role) {
			return nil
		}
		s.seen = r.snapshot.Stamp()
		room, err = r.snapshot.For(s.who)
	}
	switch code := fault.CodeOf(err); {
	case err == nil:
		return s.send(room)
	case !s.began:
		return err
	case code == fault.NotFound || code == fault.Forbidden:
		_ = s.write([]byte(gone)) // the stream ends either way
		return errHungUp
	default:
		return nil // the next poll tries again
	}
}

func (s *stream) send(room rooms.Room) error {
	data, event := buffers.Get().(*bytes.Buffer), buffers.Get().(*bytes.Buffer)
	defer buffers.Put(data)
	defer buffers.Put(event)
	data.Reset()
	event.Reset()
	if err := s.render(data, room); err != nil {
		return err
	}
	if !s.began {
		s.begin()
		event.WriteString(opening)
	}
	if hash := maphash.Bytes(hashSeed, data.Bytes()); data.Len() > 0 && hash != s.sent {
		s.sent = hash
		frame(event, data.Bytes())
	}
	if event.Len() == 0 {
		return nil
	}
	return s.write(event.Bytes())
}

func (s *stream) begin() {
	s.began = true
	header := s.w.Header()
	header.Set("Content-Type", "text/event-stream")
	header.Set("Cache-Control", "no-store")
	header.Set("X-Accel-Buffering", "no") // for nginx
	// The server's limit on reading a request would end the stream with it.
	_ = http.NewResponseController(s.w).SetReadDeadline(time.Time{})
}

// frame writes an event. A carriage return ends a line too, so none may pass.
func frame(event *bytes.Buffer, data []byte) {
	event.WriteString("event: room\n")
	for line := range bytes.FieldsFuncSeq(data, func(r rune) bool { return r == '\n' || r == '\r' }) {
		event.WriteString("data: ")
		event.Write(line)
		event.WriteByte('\n')
	}
	event.WriteByte('\n')
}

func (s *stream) write(text []byte) error {
	control := http.NewResponseController(s.w)
	if err := control.SetWriteDeadline(time.Now().Add(s.stall)); err != nil {
		return errHungUp
	}
	if _, err := s.w.Write(text); err != nil {
		return errHungUp
	}
	if err := control.Flush(); err != nil {
		return errHungUp
	}
	// Left standing, the deadline would pass in a quiet spell.
	if err := control.SetWriteDeadline(time.Time{}); err != nil {
		return errHungUp
	}
	return nil
}
