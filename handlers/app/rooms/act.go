package rooms

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/fault"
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

// Act does an action, and returns the room after it and after any computer
// player's reply.
func (r *Rooms) Act(ctx context.Context, who Caller, code string, a Action) (Room, error) {
	who.ScreenKey = "" // a screen only watches
	v, err := r.enter(ctx, who, code)
	if err != nil {
		return Room{}, err
	}
	hostAction, isHosts := hostActions[a.Type]
	if (isHosts || a.Type == "start") && v.role != Host {
		return Room{}, errHostOnly
	}
	if v.crowd != nil && !isHosts {
		s := r.sceneOf(v, r.db.Queries)
		if err := a.checkRevision(s); err != nil {
			return Room{}, err
		}
		done, err := v.crowd.prepare(ctx, s, v.actor(s), a)
		if err != nil {
			return Room{}, err
		}
		if done {
			r.notices.post(s.row.Code, Watchers)
			return r.view(ctx, v, s)
		}
	}
	return r.change(ctx, v, func(s *scene) error {
		if err := a.checkRevision(s); err != nil {
			return err
		}
		if isHosts {
			return hostAction(ctx, seating{r, v, s}, a)
		}
		by := v.actor(s)
		if by.seat == noSeat && (!by.host || v.crowd == nil && a.Type != "start") {
			return errStranger
		}
		return v.game.apply(ctx, s, by, a)
	})
}

func (a Action) checkRevision(s *scene) error {
	if a.Revision != nil && *a.Revision != s.row.Revision {
		return fault.New(fault.StaleRevision, "The room has changed since you last saw it.")
	}
	return nil
}

func (v *visit) actor(s *scene) actor { return v.actorAt(s, v.role, s.indexOf(v.who.ID)) }

// actorAt is whom a caller with this seat acts for. On a shared device that is
// whoever has the turn, and while the turn is elsewhere any seat will do.
func (v *visit) actorAt(s *scene, role Role, seat int) actor {
	by := actor{host: role == Host, seat: seat}
	if !by.host || v.crowd != nil {
		return by
	}
	now := v.game.status()
	for i, other := range s.seats {
		if other.Local && (by.seat == noSeat || now.phase == Playing && now.turn == i) {
			by.seat = i
		}
	}
	return by
}

// change runs work on the locked room, with whatever falls due before and after
// it, and returns the room as the visitor then sees it.
func (r *Rooms) change(ctx context.Context, v *visit, work func(*scene) error) (Room, error) {
	snapshot, err := r.commit(ctx, v, work)
	if err != nil {
		return Room{}, err
	}
	return snapshot.For(v.who)
}

func (r *Rooms) commit(ctx context.Context, v *visit, work func(*scene) error) (snapshot *Snapshot, err error) {
	var audience Audience
	err = r.db.Tx(ctx, func(q *query.Queries) error {
		row, err := q.LockRoom(ctx, v.row.Code)
		if err != nil {
			return orGone(err)
		}
		s, err := r.stage(ctx, v, q, row)
		if err != nil {
			return err
		}
		if audience, err = v.play(ctx, s, work); err != nil {
			return err
		}
		snapshot, err = r.snapshot(ctx, v, s)
		return err
	})
	if err == nil && audience != nobody {
		r.notices.post(v.row.Code, audience)
	}
	return snapshot, err
}

// play does the work and stores the room, and says who must hear of it.
func (v *visit) play(ctx context.Context, s *scene, work func(*scene) error) (Audience, error) {
	overdue := s.isOverdue()
	if overdue {
		if err := v.catchUp(ctx, s); err != nil {
			return nobody, err
		}
	}
	switch err := work(s); {
	case err == nil:
		if err := v.catchUp(ctx, s); err != nil {
			return nobody, err
		}
	case !errors.Is(err, errUnchanged):
		return nobody, err
	case !overdue:
		return nobody, nil
	}
	audience := Everyone
	if s.minor && !overdue && s.row.PlayerCount > smallRoom {
		audience = Watchers
	}
	return audience, v.save(ctx, s)
}

func (s *scene) isOverdue() bool { return isDue(s.row.DueAt, s.now) }

func isDue(at *time.Time, now time.Time) bool { return at != nil && !now.Before(*at) }

// dueAt is when the game next moves on by itself, if it ever does.
func (v *visit) dueAt(s *scene) *time.Time {
	switch now := v.game.status(); {
	case now.phase != Playing:
		return nil
	case v.crowd == nil && s.seats[now.turn].Bot:
		return &s.now
	case !now.deadline.IsZero():
		return &now.deadline
	default:
		return nil
	}
}

func (v *visit) catchUp(ctx context.Context, s *scene) error {
	for range mostAdvances {
		if !isDue(v.dueAt(s), s.now) {
			break
		}
		if err := v.game.advance(ctx, s); err != nil {
			return err
		}
	}
	return nil
}

func (v *visit) save(ctx context.Context, s *scene) error {
	state, err := json.Marshal(v.game.state())
	if err != nil {
		return err
	}
	phase := v.game.status().phase
	s.row, err = s.q.SaveRoom(ctx, query.SaveRoomParams{
		Code: s.row.Code, State: state, Phase: string(phase), Locked: s.row.Locked, PlayerCount: s.row.PlayerCount,
		SeatsFixed: v.crowd == nil && phase != Lobby, DueAt: v.dueAt(s), ActedAt: s.now,
	})
	return err
}
