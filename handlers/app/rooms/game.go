package rooms

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/blocklist"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// Kind is a game before it has a room. Its options are stored as JSON.
type Kind[Options any] struct {
	Game Game
	// Seats is the most players that the game takes.
	Seats int
	// Seating, if it is not nil, says how a room's options change who sits in it.
	Seating func(Options) Seating
	// Words, if it is not nil, fills in what a host's choice leaves out.
	Words func(wordset.Choice, Options) wordset.Choice
	// Load checks the options, fetches what the rules need, and returns the game
	// as it stands in a new room. It runs before every action and every read,
	// outside any transaction, so whatever is costly must come from a cache.
	Load func(context.Context, wordset.Set, Options) (Adapter, error)
}

// Seating is who may sit in a room.
type Seating struct {
	// Seats, unless it is 0, replaces the game's.
	Seats int
	// NoHostSeat, if it is not nil, is why the host cannot join.
	NoHostSeat error
	// Peers makes a crowd that nobody watches over. The room has no screen, every
	// request reads all of its seats, and everyone hears of a draft.
	Peers bool
}

// amongPeers reports whether a room was opened with [Seating.Peers].
func amongPeers(room query.Room) bool { return room.ScreenKey == "" }

// Register adds a game. Call it before the rooms are used.
func Register[Options any](r *Rooms, k Kind[Options]) {
	r.kinds[k.Game] = Kind[[]byte]{
		Game: k.Game, Seats: k.Seats,
		Seating: func(stored []byte) (seating Seating) {
			var options Options
			if k.Seating != nil && json.Unmarshal(stored, &options) == nil {
				seating = k.Seating(options)
			}
			seating.Seats = cmp.Or(seating.Seats, k.Seats)
			return seating
		},
		Words: func(choice wordset.Choice, stored []byte) wordset.Choice {
			var options Options
			if k.Words == nil || json.Unmarshal(stored, &options) != nil {
				return choice // Load names what is wrong with the options
			}
			return k.Words(choice, options)
		},
		Load: func(ctx context.Context, words wordset.Set, stored []byte) (Adapter, error) {
			var options Options
			if err := json.Unmarshal(stored, &options); err != nil {
				return nil, fmt.Errorf("read the options of a room of %s: %w", k.Game, err)
			}
			return k.Load(ctx, words, options)
		},
	}
}

// Adapter joins one game's rules to a room, for one request.
//
// Unless it is also a [CrowdAdapter], the game is played in turns. Its players
// are then the indexes of [State.Seats], which never change once it has left the
// lobby: nobody else may join, and the computer takes over from anyone removed.
type Adapter interface {
	// Stored is all that must be kept, and Restore replaces it with its JSON.
	Stored() any
	Restore(stored []byte) error
	Status() Status
	// Apply plays [Start], which only the host can send, or an action of the
	// game's own. If it fails, nothing is stored.
	Apply(ctx context.Context, s *State, by Actor, a Action) error
	// Advance does what nobody has to ask for: the turn of a computer player,
	// or what a deadline brings.
	Advance(ctx context.Context, s *State) error
	// Show sets the View of a room whose other fields are filled in. Many
	// viewers call it at once, so it must change nothing but the room.
	Show(s *State, room *Room)
}

// Restore is [Adapter.Restore] for a state of any type. It starts afresh, since
// JSON leaves alone the fields that it omits.
func Restore[T any](state *T, stored []byte) error {
	*state = *new(T)
	return json.Unmarshal(stored, state)
}

// CrowdAdapter is for a game of so many at once that each player has rows of
// their own, and a player's request reads nobody else's.
type CrowdAdapter interface {
	Adapter
	// Open makes the state of a new room.
	Open(ctx context.Context) error
	// Prepare does the slow part of an action, before the room is locked. If
	// the action concerns its sender alone, Prepare does all of it, and says so.
	Prepare(ctx context.Context, s *State, by Actor, a Action) (done bool, err error)
	// CheckAddedSeat may refuse a computer player, or one on the host's device.
	CheckAddedSeat(s *State, bot bool) error
	// Joined follows a seat that is new or back, and Left one that is now absent.
	Joined(ctx context.Context, s *State, seat Seat) error
	Left(ctx context.Context, s *State, seat Seat) error
	// Recount ends whatever was waiting only for players who have gone.
	Recount(ctx context.Context, s *State) error
	// Read fetches the rows that Show needs, and returns a count that rises
	// with each change that leaves the room's revision alone.
	Read(ctx context.Context, s *State) (drafts int64, err error)
}

// Status is what a room needs to know of its game's state.
type Status struct {
	Phase Phase
	// Turn is the index of the seat that is to act, while a game in turns is
	// being played.
	Turn int
	// Deadline, unless it is zero, is when Advance is due.
	Deadline time.Time
	// Cue, unless it is zero, takes the place of Deadline in any phase, for what
	// Prepare could not foresee. Once it has come, Advance precedes any request.
	Cue time.Time
}

// NoSeat is the seat of a host who only watches.
const NoSeat = -1

// Actor is who sent an action.
type Actor struct {
	Host bool
	// Seat is an index of [State.Seats], or NoSeat. On a shared device it is
	// that of the player whose turn it is.
	Seat int
}

// State is a room as a game finds it.
type State struct {
	Code string
	// Seats are in joining order. For a player in a crowd, theirs is the only one.
	Seats []Seat
	// Absent are the seats that a crowd keeps without their players.
	Absent []Seat
	// Whole says that those two have them all.
	Whole  bool
	Now    time.Time
	Random *rand.Rand
	Q      *query.Queries

	// Minor is set for a change that a crowd need not hear of at once.
	Minor bool
	// Outcome is set to become [Result.Outcome].
	Outcome any

	row        query.Room
	kind       Kind[[]byte]
	game       driver
	blocklists blocklist.Lists
	language   lexicon.Language
}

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
func (turns) CheckAddedSeat(*State, bool) error                            { return nil }
func (turns) Joined(context.Context, *State, Seat) error                   { return nil }
func (turns) Left(context.Context, *State, Seat) error                     { return nil }
func (turns) Recount(context.Context, *State) error                        { return nil }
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
