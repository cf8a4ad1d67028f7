package rooms

import (
	"context"
	"log/slog"
	"strings"
	"sync"
	"time"

	"github.com/wordlink/wordlink/db"
)

// Channel is the Postgres channel on which servers hear that a room has changed.
const Channel = "rooms"

// noticeInterval is how long changes gather before the next notices go out.
const noticeInterval = 100 * time.Millisecond

// Audience is who must hear of a change.
type Audience int

// The audiences, each wider than the one before.
const (
	nobody Audience = iota
	// Watchers are the host and the big screen.
	Watchers
	Everyone
)

const watchersOnly = " watchers"

// ReadNotice reads a payload of [Channel].
func ReadNotice(payload string) (code string, audience Audience) {
	if code, ok := strings.CutSuffix(payload, watchersOnly); ok {
		return code, Watchers
	}
	return payload, Everyone
}

// outbox merges the notices of committed changes. A NOTIFY in each transaction
// would make all their commits queue for one lock.
type outbox struct {
	mu      sync.Mutex
	pending map[string]Audience
	posted  chan struct{}
}

func newOutbox() *outbox {
	return &outbox{pending: map[string]Audience{}, posted: make(chan struct{}, 1)}
}

func (o *outbox) post(code string, audience Audience) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.pending[code] = max(o.pending[code], audience)
	select {
	case o.posted <- struct{}{}:
	default:
	}
}

func (o *outbox) take() (payloads []string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for code, audience := range o.pending {
		if audience == Watchers {
			code += watchersOnly
		}
		payloads = append(payloads, code)
	}
	clear(o.pending)
	return payloads
}

// Announce tells every server of this one's changes, until ctx ends. A notice
// that is lost only delays a stream until its next poll.
func (r *Rooms) Announce(ctx context.Context, log *slog.Logger) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-r.notices.posted:
		}
		if err := r.db.AnnounceRooms(ctx, r.notices.take()); err != nil && ctx.Err() == nil && !db.IsAway(err) {
			log.Error("announce changes to rooms", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(noticeInterval):
		}
	}
}
