package rooms

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/wordlink/wordlink/db/query"
)

// kinds has every game that a room can hold.
var kinds = map[Game]kind{
	Race:  raceKind,
	Ghost: ghostKind,
	Grid:  gridKind,
}

// kind is what the mechanism knows of a game before it has a room.
type kind struct {
	// seats is the most players that the game takes.
	seats int
	// starter is the list of a room that names neither words nor a dictionary.
	// If it is nil, such a room gets the default dictionary.
	starter []string
	// load checks the options, fetches what the rules need, and returns the game
	// as it stands in a new room. It runs before every action and every read,
	// outside any transaction, so whatever is costly must come from a cache.
	load func(ctx context.Context, words wordSource, o Options) (game, error)
}

// game joins one game's rules to a room, for one request.
//
// Unless it is also a [crowdGame], it is played in turns. Its players are then
// the indexes of scene.seats, which never change once it has left the lobby:
// nobody else may join, and the computer takes over from anyone who is removed.
type game interface {
	// state points to all that must be kept. It is stored as JSON, and read
	// back into the game that load returned.
	state() any
	status() status
	// apply plays "start", which only the host can send, or an action of the
	// game's own. If it fails, nothing is stored.
	apply(ctx context.Context, s *scene, by actor, a Action) error
	// advance does what nobody has to ask for: the turn of a computer player,
	// or what a deadline brings.
	advance(ctx context.Context, s *scene) error
	// show adds the game to a room whose other fields are filled in. Many
	// viewers call it at once, so it must change nothing else.
	show(s *scene, room *Room)
}

// crowdGame is a game for so many at once that each player has rows of their
// own, and a player's request reads nobody else's.
type crowdGame interface {
	game
	// open makes the state of a new room.
	open(ctx context.Context, o Options) error
	// prepare does the slow part of an action, before the room is locked. If
	// the action concerns its sender alone, prepare does all of it, and says so.
	prepare(ctx context.Context, s *scene, by actor, a Action) (done bool, err error)
	// joined and left follow a change of seats.
	joined(ctx context.Context, s *scene, seat Seat) error
	left(ctx context.Context, s *scene) error
	// read fetches the rows that show needs, and returns a count that rises
	// with each change that leaves the room's revision alone.
	read(ctx context.Context, s *scene) (drafts int64, err error)
}

// status is what the mechanism needs to know of a game's state.
type status struct {
	phase Phase
	// turn is the index of the seat that is to act, while a game in turns is
	// being played.
	turn int
	// deadline, unless it is zero, is when advance is due.
	deadline time.Time
}

// noSeat is the seat of a host who only watches.
const noSeat = -1

// actor is who sent an action.
type actor struct {
	host bool
	// seat is an index of scene.seats, or noSeat. On a shared device it is
	// that of the player whose turn it is.
	seat int
}

// scene is a room as a game finds it.
type scene struct {
	// seats are in joining order. For a player in a crowd, theirs is the only one.
	seats  []Seat
	now    time.Time
	random *rand.Rand

	q   *query.Queries
	row query.Room
	// whole says that seats has them all.
	whole bool
	// minor marks a change that a crowd need not hear of at once.
	minor bool
}
