package rooms

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/computer"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/names"
	"github.com/wordlink/wordlink/rules/phrase"
)

// Door tells anyone who has a room's code what it holds, and whether they can join.
func (r *Rooms) Door(ctx context.Context, who Caller, code string) (Door, error) {
	req, err := r.find(ctx, who, code)
	if err != nil {
		return Door{}, err
	}
	door := Door{Code: req.row.Code, Game: Game(req.row.Game), Role: req.role, Seated: len(req.own) > 0}
	if door.Seated {
		return door, nil
	}
	err = r.stateOf(req, r.db.Queries).admits(ctx, who.ID)
	if code := fault.CodeOf(err); code != "" && code != fault.Internal {
		door.Closed, err = new(phrase.OfError(err)), nil
	}
	return door, err
}

// Join gives the caller a seat, or returns them to the one that they have.
// Without a name they sit under their player's.
func (r *Rooms) Join(ctx context.Context, who Caller, code, name string) (Room, error) {
	who.ScreenKey = ""
	req, err := r.find(ctx, who, code)
	if err != nil {
		return Room{}, err
	}
	if err := r.load(ctx, req); err != nil {
		return Room{}, err
	}
	result, err := req.result(r.commit(ctx, req, func(s *State) error {
		if s.indexOf(who.ID) != NoSeat {
			return errUnchanged
		}
		if err := s.admits(ctx, who.ID); err != nil {
			return err
		}
		name, err := s.seatName(name, who.Name)
		if err != nil {
			return err
		}
		seat, err := s.addSeat(ctx, query.AddSeatParams{PlayerID: &who.ID, Name: name})
		if err != nil {
			return err
		}
		s.Minor = true
		return s.game.Joined(ctx, s, seat)
	}))
	return result.Room, err
}

// admits says why a player who has no seat cannot have one.
func (s *State) admits(ctx context.Context, playerID string) error {
	isHost := playerID == s.row.HostID
	if isHost && s.kind.NoHostSeat != nil {
		return s.kind.NoHostSeat
	}
	keptOut, err := s.Q.IsKeptOut(ctx, s.Code, playerID)
	switch {
	case err != nil:
		return err
	case keptOut:
		return fault.New(fault.Forbidden, "The host has taken you out of this room.")
	case s.row.Locked && !isHost:
		return fault.New(fault.Forbidden, "The host has locked this room.")
	}
	return s.checkSpace()
}

// checkSpace says why no seat can be added.
func (s *State) checkSpace() error {
	if s.row.PlayerCount >= s.kind.Seats {
		return fault.New(fault.RoomFull, "This room is full: it takes %d players.", s.kind.Seats)
	}
	if s.row.SeatsFixed {
		return fault.New(fault.WrongPhase, "This game has begun, and takes no more players.")
	}
	return nil
}

func (s *State) addSeat(ctx context.Context, seat query.AddSeatParams) (_ Seat, err error) {
	if err := s.checkSpace(); err != nil {
		return Seat{}, err
	}
	seat.Room = s.Code
	if seat.Name, err = s.freeName(ctx, seat.Name, NoSeat); err != nil {
		return Seat{}, err
	}
	row, err := s.Q.AddSeat(ctx, seat)
	s.Seats = append(s.Seats, SeatOf(row))
	s.row.PlayerCount++
	return SeatOf(row), err
}

func (s *State) indexOf(id string) int {
	return slices.IndexFunc(s.Seats, func(seat Seat) bool { return seat.ID == id })
}

// SeatOf reads a seat from its row.
func SeatOf(row query.RoomSeat) Seat {
	seat := Seat{Name: row.Name, Bot: row.Level != "", Level: computer.Level(row.Level), Number: row.Number}
	if row.PlayerID != nil {
		seat.ID = *row.PlayerID
	} else {
		seat.ID, seat.Local = fmt.Sprintf("seat-%d", row.Number), !seat.Bot
	}
	return seat
}

func seatsOf(rows []query.RoomSeat, err error) ([]Seat, error) {
	seats := make([]Seat, len(rows))
	for i, row := range rows {
		seats[i] = SeatOf(row)
	}
	return seats, err
}

// seatName checks a typed name. A player's own may have become unfit since they
// chose it, and is then replaced without a word.
func (s *State) seatName(typed, own string) (string, error) {
	switch {
	case strings.TrimSpace(typed) != "":
		return s.blocklists.CleanName(typed)
	case own == "" || s.blocklists.Offends(own):
		return names.Invent(s.Random), nil
	default:
		return own, nil
	}
}

// freeName tells the second Sam from the first as Sam 2. The seat with the given
// number does not count.
func (s *State) freeName(ctx context.Context, name string, except int) (string, error) {
	rows, err := s.Q.SeatsNamedLike(ctx, s.Code, nameStem(name))
	taken := make(map[string]bool, len(rows))
	for _, row := range rows {
		taken[strings.ToLower(row.Name)] = row.Number != except
	}
	n := 1
	for taken[strings.ToLower(numbered(name, n))] {
		n++
	}
	return numbered(name, n), err
}

// numbered is the name of the nth player who asks for it.
func numbered(name string, n int) string {
	if n == 1 {
		return name
	}
	return fmt.Sprintf("%s %d", nameStem(name), n)
}

// nameStem is as much of a name as leaves room for a number.
func nameStem(name string) string {
	runes := []rune(name)
	return strings.TrimSpace(string(runes[:min(len(runes), names.MaxLength-len(" 1000"))]))
}

// LocalSeat finds or adds the seat that the host acts for under a name. It is
// never that of a namesake on a device of their own.
func (s *State) LocalSeat(ctx context.Context, typed string) (Seat, error) {
	name, err := s.blocklists.CleanName(typed)
	if err != nil {
		return Seat{}, err
	}
	for n := 1; ; n++ {
		wanted := numbered(name, n)
		i := slices.IndexFunc(s.Seats, func(seat Seat) bool { return strings.EqualFold(seat.Name, wanted) })
		if i < 0 {
			return s.addSeat(ctx, query.AddSeatParams{Name: name})
		}
		if s.Seats[i].Local {
			return s.Seats[i], nil
		}
	}
}
