package rooms

import (
	"context"
	"crypto/subtle"
	"fmt"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/internal/dice"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

// Caller is whoever asks for a room.
type Caller struct {
	player.Player
	// ScreenKey, if it is not empty, asks for the big screen's view.
	ScreenKey string
	// Guesses throttles wrong codes. It may be nil.
	Guesses Throttle
	Wording Wording
}

// Throttle counts one caller's wrong guesses at a code or a screen's key.
type Throttle interface {
	// Check refuses a caller who has missed too often.
	Check() error
	Miss()
}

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

var (
	errNoRoom    = fault.New(fault.NotFound, "No room has that code. Check it with your host.")
	errStranger  = fault.New(fault.Forbidden, "You have no seat in this room. Join it first.")
	errNoToken   = fault.New(fault.Unauthorized, "A room shows itself only to its host, its players and its screen.")
	errScreenKey = fault.New(fault.Forbidden, "That is not the link to this room's screen.")
	// ErrHostOnly and ErrNotStarted are for any game to refuse with.
	ErrHostOnly   = fault.New(fault.Forbidden, "Only the host may do that.")
	ErrNotStarted = fault.New(fault.WrongPhase, "The game has not started yet.")
)

// request is a caller and the room that they ask for.
type request struct {
	who Caller
	row query.Room
	// role is empty for a stranger.
	role Role
	// own has the caller's seat, if they have one.
	own []Seat

	// These are set by load.
	words   wordset.Set
	adapter Adapter
	game    driver
}

// find looks a room up, and what the caller is in it. A caller who has guessed
// too often is refused even a right guess, or the refusal would tell them
// nothing new; but never a room that they are already in.
func (r *Rooms) find(ctx context.Context, who Caller, code string) (*request, error) {
	found, err := r.db.RoomWithSeat(ctx, who.ID, readCode(code))
	if err != nil {
		return nil, who.missed(orGone(err))
	}
	req := &request{who: who, row: found.Room}
	if found.Number != nil {
		req.own = []Seat{SeatOf(query.RoomSeat{Number: *found.Number, PlayerID: &who.ID, Name: *found.Name})}
	}
	req.role = who.roleIn(req.row, len(req.own) > 0)
	switch {
	case req.role != "":
		return req, nil
	case who.ScreenKey != "":
		return nil, who.missed(errScreenKey)
	default:
		return req, who.mayGuess()
	}
}

// enter is find and load, for a caller who must be no stranger.
func (r *Rooms) enter(ctx context.Context, who Caller, code string) (*request, error) {
	req, err := r.find(ctx, who, code)
	if err != nil {
		return nil, err
	}
	if err := req.refuseStranger(); err != nil {
		return nil, err
	}
	if err := r.load(ctx, req); err != nil {
		return nil, err
	}
	if cue := req.game.Status().Cue; cue.IsZero() || r.now().Before(cue) {
		return req, nil
	}
	settled, err := r.commit(ctx, req, func(*State) error { return errUnchanged })
	if err != nil {
		return nil, err
	}
	return req, req.restore(settled.state.row)
}

// seesAll reports whether the request reads every seat.
func (req *request) seesAll() bool { return amongPeers(req.row) || req.game.seesAll(req.role) }

// Admit checks that a caller may follow a room, and gives its code as it is stored.
func (r *Rooms) Admit(ctx context.Context, who Caller, typed string) (code string, _ Role, _ error) {
	req, err := r.find(ctx, who, typed)
	if err != nil {
		return "", "", err
	}
	return req.row.Code, req.role, req.refuseStranger()
}

func (req *request) refuseStranger() error {
	switch {
	case req.role != "":
		return nil
	case req.who.Known():
		return errStranger
	default:
		return errNoToken
	}
}

// Hosted is a room's game, in the hands of its host.
type Hosted struct {
	Game Adapter
	// Read runs reads of the room that must agree with each other.
	Read func(func(*State) error) error
}

// Hosted refuses any caller but the room's host.
func (r *Rooms) Hosted(ctx context.Context, who Caller, code string) (Hosted, error) {
	req, err := r.enter(ctx, who, code)
	if err != nil {
		return Hosted{}, err
	}
	if req.role != Host {
		return Hosted{}, ErrHostOnly
	}
	return Hosted{req.adapter, func(read func(*State) error) error { return r.reading(ctx, req, read) }}, nil
}

// load fetches the room's words and its game.
func (r *Rooms) load(ctx context.Context, req *request) (err error) {
	key := wordset.Key{Dictionary: req.row.Dictionary, Version: req.row.DictionaryVersion, Hash: req.row.ListHash}
	req.words, err = r.sets.Stored(ctx, key, func(ctx context.Context) ([]string, error) {
		list, err := r.db.RoomList(ctx, req.row.Code)
		return list, orGone(err)
	})
	if err != nil {
		return err
	}
	if req.adapter, err = r.kinds[Game(req.row.Game)].Load(ctx, req.words, req.row.Options); err != nil {
		return err
	}
	req.game = driverOf(req.adapter)
	return req.restore(req.row)
}

// restore puts the game in the state that a row of the room holds.
func (req *request) restore(row query.Room) error {
	req.row = row
	if err := req.game.Restore(row.State); err != nil {
		return fmt.Errorf("read the state of room %s: %w", row.Code, err)
	}
	return nil
}

// stateOf is the room as find read it, with only the caller's seat.
func (r *Rooms) stateOf(req *request, q *query.Queries) *State {
	return &State{
		Code: req.row.Code, Seats: req.own, Now: r.now(), Random: dice.New(), Q: q,
		row: req.row, kind: r.kinds[Game(req.row.Game)], game: req.game, blocklists: r.catalog.Blocklists(),
		language: r.catalog.LanguageOf(req.row.Dictionary),
	}
}

// reading runs reads of the room that must agree with each other.
func (r *Rooms) reading(ctx context.Context, req *request, read func(*State) error) error {
	return r.db.Snapshot(ctx, func(q *query.Queries) error {
		s, err := r.stateAt(ctx, req, q, q.RoomByCode)
		if err != nil {
			return err
		}
		return read(s)
	})
}

// stateAt is the room at the row that a transaction fetches, with the seats
// that the caller's request can concern.
func (r *Rooms) stateAt(ctx context.Context, req *request, q *query.Queries, fetch func(context.Context, string) (query.Room, error)) (*State, error) {
	row, err := fetch(ctx, req.row.Code)
	if err != nil {
		return nil, orGone(err)
	}
	if err := req.restore(row); err != nil {
		return nil, err
	}
	s := r.stateOf(req, q)
	s.Whole = req.seesAll()
	var rows []query.RoomSeat
	if s.Whole {
		rows, err = q.RoomSeats(ctx, row.Code)
	} else {
		rows, err = q.SeatOf(ctx, row.Code, req.who.ID)
	}
	s.Seats = make([]Seat, 0, len(rows))
	for _, row := range rows {
		s.file(SeatOf(row))
	}
	return s, err
}

func orGone(err error) error {
	if db.IsMissing(err) {
		return errNoRoom
	}
	return err
}
