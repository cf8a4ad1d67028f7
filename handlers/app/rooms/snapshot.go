package rooms

import (
	"context"
	"slices"
	"time"

	"github.com/wordlink/wordlink/handlers/app/cost"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/rules/names"
)

// Snapshot is a room at one moment, from which each caller takes their view
// without another query. It is safe for concurrent use.
type Snapshot struct {
	words wordset.Set
	state *State
	// index finds a seat by its ID.
	index   map[string]int
	removed int
	// drafts rises with each change to what watchers see that is no revision.
	drafts int64
}

// Get is the room as the caller may see it.
func (r *Rooms) Get(ctx context.Context, who Caller, code string) (Room, error) {
	req, err := r.enter(ctx, who, code)
	if err != nil {
		return Room{}, err
	}
	result, err := req.result(r.read(ctx, req))
	return result.Room, err
}

// Snapshot reads the whole of a room, for all who follow it. The code is one
// that [Rooms.Admit] gave.
func (r *Rooms) Snapshot(ctx context.Context, code string) (*Snapshot, error) {
	row, err := r.db.RoomByCode(ctx, code)
	if err != nil {
		return nil, orGone(err)
	}
	req := &request{row: row, role: Host}
	if err := r.load(ctx, req); err != nil {
		return nil, err
	}
	return r.read(ctx, req)
}

// read is what brings a deadline or a computer's turn about, so that no process
// has to remember either.
func (r *Rooms) read(ctx context.Context, req *request) (snapshot *Snapshot, err error) {
	if isDue(req.row.DueAt, r.now()) {
		return r.commit(ctx, req, func(*State) error { return errUnchanged })
	}
	if !req.seesAll() {
		// What a player in a crowd sees besides the room's row is too little to disagree.
		return r.snapshot(ctx, req, r.stateOf(req, r.db.Queries))
	}
	err = r.reading(ctx, req, func(s *State) (err error) {
		snapshot, err = r.snapshot(ctx, req, s)
		return err
	})
	return snapshot, err
}

// SeatCost is the processor time that it takes to read a seat, with its part in one round.
const SeatCost = 14 * time.Microsecond

// snapshot reads what views need besides the state.
func (r *Rooms) snapshot(ctx context.Context, req *request, s *State) (_ *Snapshot, err error) {
	cost.Add(ctx, SeatCost*time.Duration(len(s.Seats)))
	snapshot := &Snapshot{words: req.words, state: s, index: make(map[string]int, len(s.Seats))}
	for i, seat := range s.Seats {
		snapshot.index[seat.ID] = i
	}
	if req.role == Host {
		if snapshot.removed, err = s.Q.CountKeptOut(ctx, s.Code); err != nil {
			return nil, err
		}
	}
	snapshot.drafts, err = req.game.Read(ctx, s)
	// An edit to the hidden words changes what is blanked.
	snapshot.drafts += r.catalog.Revision()
	return snapshot, err
}

// For is the room as a caller may see it. For a player in a crowd, its cost does not
// grow with the room.
func (s *Snapshot) For(who Caller) (Room, error) {
	row, words, game := s.state.row, s.words, s.state.game
	seat, seated := s.index[who.ID]
	role := who.roleIn(row, seated)
	if role == "" {
		return Room{}, errStranger
	}
	room := Room{
		Code: row.Code, Game: Game(row.Game), Phase: Phase(row.Phase), Revision: row.Revision, Role: role, Locked: row.Locked, ForClass: row.ClassID != nil,
		DictionaryName: words.Title(), Language: words.Language, Kids: words.Kids, Alphabet: words.Words.Alphabet(),
		PlayerCount: row.PlayerCount, Players: s.state.Seats, Now: s.state.Now, Wording: who.Wording,
	}
	if !words.IsOwn() {
		room.Dictionary = words.Slug
	}
	if !seated || role == Screen {
		seat = NoSeat
	} else {
		room.Me = &s.state.Seats[seat]
	}
	switch role {
	case Host:
		room.ScreenKey, room.Removed = row.ScreenKey, s.removed
		room.Players, room.Absent = slices.Clone(room.Players), s.state.Absent
		for i, seat := range room.Players {
			room.Players[i].Blanked = s.shownName(seat) != seat.Name
		}
	case Screen:
		room.Players, room.Absent = s.onScreen(room.Players), s.onScreen(s.state.Absent)
	}
	// A contestant in a crowd is shown only a few of the seats, and pays for no more.
	if amongPeers(row) || game.seesAll(role) {
		room.Players, room.Absent = who.Wording.OfAll(room.Players), who.Wording.OfAll(room.Absent)
	}
	if turn := game.turn(); turn != NoSeat {
		room.MyTurn = game.actor(s.state, role, seat).Seat == turn
	}
	game.Show(s.state, &room)
	return room, nil
}

func (s *Snapshot) onScreen(seats []Seat) []Seat {
	shown := slices.Clone(seats)
	for i, seat := range seats {
		shown[i].Name = s.shownName(seat)
	}
	return shown
}

func (s *Snapshot) shownName(seat Seat) string {
	if seat.Approved {
		return seat.Name
	}
	return names.OnScreen(seat.Name, s.words.Language, s.words.Blocklist.Hides, s.words.Offends)
}

// Differs reports whether a caller in this role may see something other than
// they did in an earlier snapshot. A member is told of drafts only among peers.
func (s *Snapshot) Differs(earlier Stamp, role Role) bool {
	seesDrafts := role != Member || amongPeers(s.state.row)
	return s.state.row.Revision != earlier.revision || seesDrafts && s.drafts != earlier.drafts
}

// Stamp stands for a snapshot's contents, without keeping them in memory.
type Stamp struct {
	revision int
	drafts   int64
}

// Stamp is what [Snapshot.Differs] compares.
func (s *Snapshot) Stamp() Stamp { return Stamp{s.state.row.Revision, s.drafts} }

// DueIn is how long after the snapshot the room should be read again for its
// game to move on, if there is such a time.
func (s *Snapshot) DueIn() (time.Duration, bool) {
	if s.state.row.DueAt == nil {
		return 0, false
	}
	return s.state.row.DueAt.Sub(s.state.Now), true
}
