package rooms

import (
	"context"
	"crypto/subtle"
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/internal/dice"
	"github.com/wordlink/wordlink/rules/fault"
)

var (
	errNoRoom    = fault.New(fault.NotFound, "No room has that code. Check it with your host.")
	errStranger  = fault.New(fault.Forbidden, "You have no seat in this room. Join it first.")
	errNoToken   = fault.New(fault.Unauthorized, "A room shows itself only to its host, its players and its screen.")
	errScreenKey = fault.New(fault.Forbidden, "That is not the link to this room's screen.")
	errHostOnly  = fault.New(fault.Forbidden, "Only the host may do that.")
)

// visit is one request's hold on a room.
type visit struct {
	who Caller
	row query.Room
	// role is empty for a stranger.
	role Role
	// own has the caller's seat, if they have one.
	own []Seat

	// These are set by load.
	words wordSource
	game  game
	// crowd is the game, if it is one for a crowd.
	crowd crowdGame
}

// find looks a room up, and what the caller is in it. A caller who has guessed
// too often is refused even a right guess, or the refusal would tell them
// nothing new; but never a room that they are already in.
func (r *Rooms) find(ctx context.Context, who Caller, code string) (*visit, error) {
	found, err := r.db.RoomWithSeat(ctx, who.ID, readCode(code))
	if err != nil {
		return nil, who.missed(orGone(err))
	}
	v := &visit{who: who, row: found.Room}
	if found.Number != nil {
		v.own = []Seat{seatOf(query.RoomSeat{Number: *found.Number, PlayerID: &who.ID, Name: *found.Name})}
	}
	v.role = who.roleIn(v.row, len(v.own) > 0)
	switch {
	case v.role != "":
		return v, nil
	case who.ScreenKey != "":
		return nil, who.missed(errScreenKey)
	default:
		return v, who.mayGuess()
	}
}

// enter is find and load, for a caller who must be no stranger.
func (r *Rooms) enter(ctx context.Context, who Caller, code string) (*visit, error) {
	v, err := r.find(ctx, who, code)
	if err != nil {
		return nil, err
	}
	if err := v.refuseStranger(); err != nil {
		return nil, err
	}
	return v, r.load(ctx, v)
}

// Admit checks that a caller may follow a room, and gives its code as it is stored.
func (r *Rooms) Admit(ctx context.Context, who Caller, typed string) (code string, _ Role, _ error) {
	v, err := r.find(ctx, who, typed)
	if err != nil {
		return "", "", err
	}
	return v.row.Code, v.role, v.refuseStranger()
}

func (v *visit) refuseStranger() error {
	switch {
	case v.role != "":
		return nil
	case v.who.Known():
		return errStranger
	default:
		return errNoToken
	}
}

// load fetches the room's words and its game.
func (r *Rooms) load(ctx context.Context, v *visit) (err error) {
	var options Options
	if err := json.Unmarshal(v.row.Options, &options); err != nil {
		return fmt.Errorf("read the options of room %s: %w", v.row.Code, err)
	}
	if v.words, err = r.wordsOf(ctx, v.row); err != nil {
		return err
	}
	if v.game, err = kinds[Game(v.row.Game)].load(ctx, v.words, options); err != nil {
		return err
	}
	v.crowd, _ = v.game.(crowdGame)
	return v.restore(v.row)
}

// restore puts the game in the state that a row of the room holds.
func (v *visit) restore(row query.Room) error {
	v.row = row
	// Decoding alone would keep whatever the JSON leaves out.
	reflect.ValueOf(v.game.state()).Elem().SetZero()
	if err := json.Unmarshal(row.State, v.game.state()); err != nil {
		return fmt.Errorf("read the state of room %s: %w", row.Code, err)
	}
	return nil
}

// sceneOf is the room as find read it, with only the caller's seat.
func (r *Rooms) sceneOf(v *visit, q *query.Queries) *scene {
	return &scene{seats: v.own, now: r.now(), random: dice.New(), q: q, row: v.row}
}

// reading runs reads of the room that must agree with each other.
func (r *Rooms) reading(ctx context.Context, v *visit, read func(*scene) error) error {
	return r.db.Snapshot(ctx, func(q *query.Queries) error {
		row, err := q.RoomByCode(ctx, v.row.Code)
		if err != nil {
			return orGone(err)
		}
		s, err := r.stage(ctx, v, q, row)
		if err != nil {
			return err
		}
		return read(s)
	})
}

// stage is the room at a row that a transaction has just read, with the seats
// that the caller's request can concern.
func (r *Rooms) stage(ctx context.Context, v *visit, q *query.Queries, row query.Room) (s *scene, err error) {
	if err := v.restore(row); err != nil {
		return nil, err
	}
	s = r.sceneOf(v, q)
	if s.whole = v.seesAll(); s.whole {
		s.seats, err = seatsOf(q.RoomSeats(ctx, row.Code))
	} else {
		s.seats, err = seatsOf(q.SeatOf(ctx, row.Code, v.who.ID))
	}
	return s, err
}

func (v *visit) seesAll() bool { return v.crowd == nil || v.role == Host || v.role == Screen }

func (c Caller) roleIn(room query.Room, seated bool) Role {
	switch {
	case c.ScreenKey != "":
		if subtle.ConstantTimeCompare([]byte(c.ScreenKey), []byte(room.ScreenKey)) == 1 {
			return Screen
		}
	case c.ID == room.HostID:
		return Host
	case seated:
		return Member
	}
	return ""
}

func (c Caller) mayGuess() error {
	if c.Guesses == nil {
		return nil
	}
	return c.Guesses.Check()
}

// missed counts a refusal as a wrong guess.
func (c Caller) missed(err error) error {
	if c.Guesses == nil || fault.CodeOf(err) == fault.Internal {
		return err
	}
	if refusal := c.Guesses.Check(); refusal != nil {
		return refusal
	}
	c.Guesses.Miss()
	return err
}

func orGone(err error) error {
	if db.IsMissing(err) {
		return errNoRoom
	}
	return err
}
