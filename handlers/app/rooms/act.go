package rooms

import (
	"cmp"
	"context"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/names"
)

// The types of action that a host has in a room of any game.
const (
	Start       = "start"
	AddBot      = "add_bot"
	AddPlayer   = "add_player"
	Kick        = "kick"
	Rename      = "rename"
	ApproveName = "approve_name"
	Readmit     = "readmit"
	Lock        = "lock"
	Unlock      = "unlock"
)

// Action is something done in a room. Its type says which fields count.
type Action struct {
	Type     string `json:"type" form:"type" maxLength:"32" example:"draft"`
	Revision *int   `json:"revision,omitempty" example:"7" doc:"If the room has changed since this revision, the action is refused."`
	Player   string `json:"player,omitempty" form:"player" example:"k3v7q2m5x6c4b2zt" doc:"For kick, rename, approve_name and reinstate. With readmit, a removed contestant who is to get their seat back at once."`
	Name     string `json:"name,omitempty" form:"name" example:"Sam" doc:"For rename, add_player and judge. With approve_name, a name to give the player though the filter refuses it."`
	Level    string `json:"level,omitempty" form:"level" example:"easy" doc:"For add_bot: easy, medium or hard."`
	Letter   string `json:"letter,omitempty" form:"letter" example:"e" doc:"For a race's wildcard, and Ghost's letter."`
	Word     string `json:"word,omitempty" form:"word" example:"dot" doc:"For the grid's place, and Ghost's witness. A witness without one gives up the round."`
	// Details has the fields that belong to one game, in a type of that game's.
	// A sender who does not know the game gives those of several.
	Details []any `json:"-"`
}

// DetailsOf is the action's details of one type, or else their zero value.
func DetailsOf[Details any](a Action) (none Details) {
	for _, given := range a.Details {
		if details, ok := given.(Details); ok {
			return details
		}
	}
	return none
}

// Result is the room after an action, and after any computer player's reply.
type Result struct {
	Room
	// Outcome is what the game says came of the action, if anything.
	Outcome any
}

// Act does an action.
func (r *Rooms) Act(ctx context.Context, who Caller, code string, a Action) (Result, error) {
	who.ScreenKey = "" // a screen only watches
	req, err := r.enter(ctx, who, code)
	if err != nil {
		return Result{}, err
	}
	hostAction, isHosts := hostActions[a.Type]
	if (isHosts || a.Type == Start) && req.role != Host {
		return Result{}, ErrHostOnly
	}
	s := r.stateOf(req, r.db.Queries)
	if err := a.checkRevision(s); err != nil {
		return Result{}, err
	}
	if !isHosts {
		done, err := req.game.Prepare(ctx, s, req.actor(s), a)
		if err != nil {
			return Result{}, err
		}
		if done && amongPeers(req.row) {
			r.notices.post(s.Code, Everyone)
			return req.result(r.read(ctx, req))
		}
		if done {
			r.notices.post(s.Code, Watchers)
			return req.result(r.snapshot(ctx, req, s))
		}
	}
	return req.result(r.commit(ctx, req, func(s *State) error {
		if err := a.checkRevision(s); err != nil {
			return err
		}
		if isHosts {
			return hostAction(ctx, s, a)
		}
		by := req.actor(s)
		if by.Seat == NoSeat && (!by.Host || req.game.needsSeat(a)) {
			return errStranger
		}
		return req.game.Apply(ctx, s, by, a)
	}))
}

func (a Action) checkRevision(s *State) error {
	if a.Revision != nil && *a.Revision != s.row.Revision {
		return fault.New(fault.StaleRevision, "The room has changed since you last saw it.")
	}
	return nil
}

func (req *request) actor(s *State) Actor { return req.game.actor(s, req.role, s.indexOf(req.who.ID)) }

// result is the caller's view of a snapshot that has just been taken.
func (req *request) result(snapshot *Snapshot, err error) (Result, error) {
	if err != nil {
		return Result{}, err
	}
	room, err := snapshot.For(req.who)
	return Result{Room: room, Outcome: snapshot.state.Outcome}, err
}

// hostActions are what a host may do in a room of any game.
var hostActions = map[string]func(context.Context, *State, Action) error{
	AddBot:      addBot,
	AddPlayer:   addLocalPlayer,
	Kick:        kick,
	Rename:      rename,
	ApproveName: approveName,
	Readmit:     readmit,
	Lock:        func(_ context.Context, s *State, _ Action) error { s.row.Locked = true; return nil },
	Unlock:      func(_ context.Context, s *State, _ Action) error { s.row.Locked = false; return nil },
}

func addLocalPlayer(ctx context.Context, s *State, a Action) error {
	if err := s.game.CheckAddedSeat(s, false); err != nil {
		return err
	}
	name, err := s.seatName(a.Name, "")
	if err != nil {
		return err
	}
	_, err = s.addSeat(ctx, query.AddSeatParams{Name: name})
	return err
}

func rename(ctx context.Context, s *State, a Action) error {
	i, err := s.Named(a.Player)
	if err != nil {
		return err
	}
	name, err := s.blocklists.CleanName(a.Name)
	if err != nil {
		return err
	}
	return s.rename(ctx, &s.Seats[i], name)
}

func approveName(ctx context.Context, s *State, a Action) error {
	i, err := s.Named(a.Player)
	if err != nil {
		return err
	}
	seat := &s.Seats[i]
	name, err := names.Clean(cmp.Or(a.Name, seat.Name))
	if err != nil {
		return err
	}
	if err := s.rename(ctx, seat, name); err != nil {
		return err
	}
	seat.Approved = true
	return s.Q.ApproveName(ctx, s.Code, seat.Number)
}

// Named is the index of the seat that a host's action names.
func (s *State) Named(id string) (int, error) {
	if id == "" {
		return NoSeat, fault.New(fault.InvalidRequest, "Say which player.")
	}
	i := s.indexOf(id)
	if i == NoSeat {
		return i, fault.New(fault.NotFound, "That player is not in this room.")
	}
	return i, nil
}
