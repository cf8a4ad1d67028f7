// Package live keeps event streams in step with their rooms.
//
// Each room that has a stream on this server has one feed. A notice from the
// database wakes the feed, which reads the room once and hands that snapshot to
// its streams. Each stream takes from it what its caller may see.
package live

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/fault"
)

// pace is how often things happen.
type pace struct {
	// heartbeat keeps proxies from closing a quiet stream.
	heartbeat time.Duration
	// stall is how long a reader gets to take one event.
	stall time.Duration
	// poll covers a notice that was lost.
	poll time.Duration
	// rest is the least time between two reads of a room.
	rest time.Duration
}

var usualPace = pace{heartbeat: 15 * time.Second, stall: 10 * time.Second, poll: 5 * time.Second, rest: 50 * time.Millisecond}

var errClosing = fault.Later(fault.Unavailable, time.Second, "The server is restarting. Try again in a moment.")

// Hub holds this server's streams.
type Hub struct {
	rooms *rooms.Rooms
	log   *slog.Logger
	pace  pace
	// open lasts until the server shuts down.
	open    context.Context
	close   context.CancelFunc
	reading sync.WaitGroup

	mu    sync.Mutex
	feeds map[string]*feed
}

// New makes a hub. Its streams follow changes only while [Hub.Run] runs.
func New(r *rooms.Rooms, log *slog.Logger) *Hub {
	h := &Hub{rooms: r, log: log, pace: usualPace, feeds: map[string]*feed{}}
	h.open, h.close = context.WithCancel(context.Background())
	return h
}

// Run announces this server's changes until ctx ends, and then ends every stream.
func (h *Hub) Run(ctx context.Context) {
	h.rooms.Announce(ctx, h.log)
	h.mu.Lock()
	h.close()
	h.mu.Unlock()
	h.reading.Wait()
}

// Channels is what the hub must hear of from the database.
func (h *Hub) Channels() db.Channels { return db.Channels{rooms.Channel: h.hear} }

func (h *Hub) hear(payload string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if payload == "" { // the listener was away
		for _, f := range h.feeds {
			f.wake(rooms.Everyone)
		}
		return
	}
	code, audience := rooms.ReadNotice(payload)
	if f := h.feeds[code]; f != nil {
		f.wake(audience)
	}
}

// follow adds a follower to a room's feed, which it starts if need be.
func (h *Hub) follow(code string, who *follower) (*feed, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.open.Err() != nil {
		return nil, errClosing
	}
	f := h.feeds[code]
	if f == nil {
		ctx, stop := context.WithCancel(h.open)
		f = &feed{hub: h, code: code, stop: stop, woken: make(chan struct{}, 1), followers: followers{}, waiting: followers{}, watchers: followers{}}
		h.feeds[code] = f
		h.reading.Go(func() { f.run(ctx) })
	}
	f.add(who)
	return f, nil
}

func (h *Hub) unfollow(f *feed, who *follower) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if left := f.remove(who); left == 0 {
		f.stop()
		delete(h.feeds, f.code)
	}
}
