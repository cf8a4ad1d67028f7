package rooms

import (
	"context"

	"github.com/wordlink/wordlink/rules/fault"
)

// The types of action that a host has in a room of any game.
const (
	Start     = "start"
	AddBot    = "add_bot"
	AddPlayer = "add_player"
	Kick      = "kick"
	Rename    = "rename"
	Readmit   = "readmit"
	Lock      = "lock"
	Unlock    = "unlock"
)

// Action is something done in a room. Its type says which fields count.
type Action struct {
	Type     string `json:"type" maxLength:"32" example:"draft"`
	Revision *int   `json:"revision,omitempty" example:"7" doc:"If the room has changed since this revision, the action is refused."`
	Player   string `json:"player,omitempty" example:"k3v7q2m5x6c4b2zt" doc:"For kick, rename and reinstate."`
	Name     string `json:"name,omitempty" example:"Sam" doc:"For rename, add_player and judge."`
	Level    string `json:"level,omitempty" example:"easy" doc:"For add_bot: easy, medium or hard."`
	Letter   string `json:"letter,omitempty" example:"e" doc:"For a race's wildcard, and Ghost's letter."`
	Word     string `json:"word,omitempty" example:"dot" doc:"For the grid's place, and Ghost's witness. A witness without one gives up the round."`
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
