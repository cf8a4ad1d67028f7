package rooms

import "context"

// driver is a game with all that depends on whether it is played in turns or by
// a crowd, so that nothing else has to ask.
type driver interface {
	CrowdAdapter
	// turn is the seat that is to act, or NoSeat.
	turn() int
	// actor is whom a caller with this role and seat acts for.
	actor(s *State, role Role, seat int) Actor
	// needsSeat reports whether even the host must have a seat for an action.
	needsSeat(a Action) bool
	// seesAll reports whether a role's requests read every seat.
	seesAll(Role) bool
	seatsFixed() bool
}

func driverOf(game Adapter) driver {
	if game, ok := game.(CrowdAdapter); ok {
		return crowd{game}
	}
	return turns{game}
}

type crowd struct{ CrowdAdapter }

func (crowd) turn() int                                 { return NoSeat }
func (crowd) actor(_ *State, role Role, seat int) Actor { return Actor{Host: role == Host, Seat: seat} }
func (crowd) needsSeat(Action) bool                     { return false }
func (crowd) seesAll(role Role) bool                    { return role == Host || role == Screen }
func (crowd) seatsFixed() bool                          { return false }

// turns keeps a whole game in the room's row, and so has no rows to tend.
type turns struct{ Adapter }

func (turns) Open(context.Context) error                                   { return nil }
func (turns) Prepare(context.Context, *State, Actor, Action) (bool, error) { return false, nil }
func (turns) CheckAddedSeat() error                                        { return nil }
func (turns) Joined(context.Context, *State, Seat) error                   { return nil }
func (turns) Left(context.Context, *State) error                           { return nil }
func (turns) Read(context.Context, *State) (int64, error)                  { return 0, nil }
func (turns) needsSeat(a Action) bool                                      { return a.Type != Start }
func (turns) seesAll(Role) bool                                            { return true }
func (g turns) seatsFixed() bool                                           { return g.Status().Phase != Lobby }

func (g turns) turn() int {
	if status := g.Status(); status.Phase == Playing {
		return status.Turn
	}
	return NoSeat
}

// actor lets the host act for whoever has the turn on their device. While the
// turn is elsewhere, any seat will do.
func (g turns) actor(s *State, role Role, seat int) Actor {
	by := Actor{Host: role == Host, Seat: seat}
	for i, other := range s.Seats {
		if by.Host && other.Local && (by.Seat == NoSeat || g.turn() == i) {
			by.Seat = i
		}
	}
	return by
}
