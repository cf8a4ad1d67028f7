package live

import (
	"context"
	"fmt"
	"maps"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/fault"
)

// readTime bounds one read of a room, with any computer players' turns.
const readTime = 15 * time.Second

// feed reads one room for all of its streams on this server.
type feed struct {
	hub   *Hub
	code  string
	stop  context.CancelFunc
	woken chan struct{}
	// latest is replaced, never queued, so a slow stream skips to the present.
	latest atomic.Pointer[reading]

	mu        sync.Mutex
	followers followers
	// waiting are to be told of the next read, whoever else is.
	waiting followers
	// watchers are those followers who see drafts.
	watchers followers
	everyone bool
}

// reading is a snapshot, or why there is none.
type reading struct {
	snapshot *rooms.Snapshot
	err      error
}

// follower is a stream's place in a feed.
type follower struct {
	watches bool
	// told holds a token while there is a reading that the stream has not seen.
	told chan struct{}
}

type followers map[*follower]struct{}

// add asks for a fresh read, since the latest may be older than what the
// follower has seen by other ways. Those who arrive together share it.
func (f *feed) add(who *follower) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.followers[who], f.waiting[who] = struct{}{}, struct{}{}
	if who.watches {
		f.watchers[who] = struct{}{}
	}
	signal(f.woken)
}

// remove counts the followers who are left.
func (f *feed) remove(who *follower) int {
	f.mu.Lock()
	defer f.mu.Unlock()
	delete(f.followers, who)
	delete(f.waiting, who)
	delete(f.watchers, who)
	return len(f.followers)
}

func (f *feed) wake(audience rooms.Audience) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.everyone = f.everyone || audience == rooms.Everyone
	if f.everyone || len(f.watchers) > 0 {
		signal(f.woken)
	}
}

// audience is who must be told of the read that is about to begin.
func (f *feed) audience() followers {
	f.mu.Lock()
	defer f.mu.Unlock()
	audience := f.waiting
	maps.Copy(audience, f.watchers)
	if f.everyone {
		maps.Copy(audience, f.followers)
	}
	f.waiting, f.everyone = followers{}, false
	return audience
}

func (f *feed) run(ctx context.Context) {
	poll := time.NewTicker(f.hub.pace.poll)
	defer poll.Stop()
	var due <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-poll.C:
			f.wake(rooms.Everyone)
			continue
		case <-due:
			f.wake(rooms.Everyone)
			continue
		case <-f.woken:
		}
		audience := f.audience()
		latest := f.read(ctx)
		if ctx.Err() != nil {
			return
		}
		f.latest.Store(&latest)
		for who := range audience {
			signal(who.told)
		}
		due = latest.due()
		select {
		case <-ctx.Done():
		case <-time.After(f.hub.pace.rest):
		}
	}
}

func (f *feed) read(ctx context.Context) (r reading) {
	bounded, cancel := context.WithTimeout(ctx, readTime)
	defer cancel()
	// No request's middleware stands over this goroutine, and one room's fault
	// must not end the server.
	defer func() {
		if cause := recover(); cause != nil {
			r = reading{err: fmt.Errorf("panic: %v\n%s", cause, debug.Stack())}
		}
		if fault.CodeOf(r.err) == fault.Internal && ctx.Err() == nil && !db.IsAway(r.err) {
			f.hub.log.Error("read a room for its streams", "error", r.err)
		}
	}()
	r.snapshot, r.err = f.hub.rooms.Snapshot(bounded, f.code)
	return r
}

// due fires when the room should be read again for its game to move on. It is
// only a prompt: the deadline itself is in the database.
func (r reading) due() <-chan time.Time {
	if r.err != nil {
		return nil
	}
	if wait, ok := r.snapshot.DueIn(); ok {
		return time.After(wait)
	}
	return nil
}

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
