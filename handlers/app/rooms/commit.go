package rooms

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/wordlink/wordlink/db/query"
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
		row, err := q.LockRoom(ctx, req.row.Code)
		if err != nil {
			return orGone(err)
		}
		s, err := r.stateAt(ctx, req, q, row)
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
		if err := s.game.Advance(ctx, s); err != nil {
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
