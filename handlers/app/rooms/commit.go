package rooms

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/cost"
)

const (
	// mostAdvances bounds how long computer players keep a room locked. What is
	// left stays due, and the next to read the room plays on.
	mostAdvances = 16
	// smallRoom is the most players who hear of every minor change at once.
	// Beyond it, that would be work in the square of their number.
	smallRoom = 50
)

// errUnchanged lets the work of a change say that there is nothing to store.
var errUnchanged = errors.New("the room is unchanged")

// commit runs work on the locked room, with whatever falls due before and after it.
func (r *Rooms) commit(ctx context.Context, req *request, work func(*State) error) (snapshot *Snapshot, err error) {
	var audience Audience
	err = r.db.Tx(ctx, func(q *query.Queries) error {
		s, err := r.stateAt(ctx, req, q, q.LockRoom)
		if err != nil {
			return err
		}
		if audience, err = s.play(ctx, work); err != nil {
			return err
		}
		snapshot, err = r.snapshot(ctx, req, s)
		return err
	})
	if err == nil && audience != nobody {
		r.notices.post(req.row.Code, audience)
	}
	return snapshot, err
}

// play does the work and stores the room, and says who must hear of it.
func (s *State) play(ctx context.Context, work func(*State) error) (Audience, error) {
	overdue := isDue(s.row.DueAt, s.Now)
	if overdue {
		if err := s.catchUp(ctx); err != nil {
			return nobody, err
		}
		// Erasing a player leaves their rooms due.
		if err := s.game.Recount(ctx, s); err != nil {
			return nobody, err
		}
	}
	switch err := work(s); {
	case err == nil:
		if err := s.catchUp(ctx); err != nil {
			return nobody, err
		}
	case !errors.Is(err, errUnchanged):
		return nobody, err
	case !overdue:
		return nobody, nil
	}
	audience := Everyone
	if s.Minor && !overdue && s.row.PlayerCount > smallRoom {
		audience = Watchers
	}
	return audience, s.save(ctx)
}

func isDue(at *time.Time, now time.Time) bool { return at != nil && !now.Before(*at) }

// dueAt is when the game next moves on by itself, if it ever does.
func (s *State) dueAt() *time.Time {
	switch status, turn := s.game.Status(), s.game.turn(); {
	case turn != NoSeat && s.Seats[turn].Bot:
		return &s.Now
	case !status.Cue.IsZero():
		return &status.Cue
	case status.Phase == Playing && !status.Deadline.IsZero():
		return &status.Deadline
	default:
		return nil
	}
}

func (s *State) catchUp(ctx context.Context) error {
	for range mostAdvances {
		if !isDue(s.dueAt(), s.Now) {
			break
		}
		// A computer's move is charged, and never refused: the game is waiting for it.
		if err := cost.Measure(ctx, func(ctx context.Context) error { return s.game.Advance(ctx, s) }); err != nil {
			return err
		}
	}
	return nil
}

func (s *State) save(ctx context.Context) error {
	state, err := json.Marshal(s.game.Stored())
	if err != nil {
		return err
	}
	s.row, err = s.Q.SaveRoom(ctx, query.SaveRoomParams{
		Code: s.Code, State: state, Phase: string(s.game.Status().Phase), Locked: s.row.Locked, PlayerCount: s.row.PlayerCount,
		SeatsFixed: s.game.seatsFixed(), DueAt: s.dueAt(), ActedAt: s.Now,
	})
	return err
}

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
