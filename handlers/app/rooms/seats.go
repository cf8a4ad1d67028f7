package rooms

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/rules/computer"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/names"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/rules/player"
)

// mostSeats bounds a room's seats, with all that it keeps for the absent.
const mostSeats = 5000

// Door tells anyone who has a room's code what it holds, and whether they can join.
func (r *Rooms) Door(ctx context.Context, who Caller, code string) (Door, error) {
	req, err := r.find(ctx, who, code)
	if err != nil {
		return Door{}, err
	}
	door := Door{Code: req.row.Code, Game: Game(req.row.Game), Role: req.role, Seated: len(req.own) > 0, HostPlays: amongPeers(req.row), ForClass: req.row.ClassID != nil}
	if door.Seated {
		door.Name = req.own[0].Name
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
	return r.changeSeat(ctx, who, code, func(s *State) error {
		if s.indexOf(who.ID) != NoSeat {
			return errUnchanged
		}
		return s.join(ctx, who.Player, name)
	})
}

func (r *Rooms) changeSeat(ctx context.Context, who Caller, code string, change func(*State) error) (Room, error) {
	who.ScreenKey = ""
	req, err := r.find(ctx, who, code)
	if err != nil {
		return Room{}, err
	}
	if err := r.load(ctx, req); err != nil {
		return Room{}, err
	}
	result, err := req.result(r.commit(ctx, req, change))
	return result.Room, err
}

// join seats a player who has no seat: in the one that was kept for them, if any.
func (s *State) join(ctx context.Context, who player.Player, typed string) error {
	if err := s.admits(ctx, who.ID); err != nil {
		return err
	}
	s.Minor = true
	if s.forClass() {
		return s.joinClass(ctx, who)
	}
	kept := slices.IndexFunc(s.Absent, func(seat Seat) bool {
		return seat.ID == who.ID || seat.Absence == Aside && AnswersTo(seat.Name, typed)
	})
	if kept >= 0 {
		return s.bringBack(ctx, kept)
	}
	name, err := s.seatName(typed, who.Name)
	if err != nil {
		return err
	}
	seat, err := s.addSeat(ctx, query.AddSeatParams{PlayerID: &who.ID, Name: name})
	if err != nil {
		return err
	}
	return s.game.Joined(ctx, s, seat)
}

// admits says why a player who has no seat cannot have one.
func (s *State) admits(ctx context.Context, playerID string) error {
	isHost := playerID == s.row.HostID
	if isHost && s.seating().NoHostSeat != nil {
		return s.seating().NoHostSeat
	}
	if err := s.checkInClass(ctx, playerID); err != nil {
		return err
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

func (s *State) seating() Seating { return s.kind.Seating(s.row.Options) }

// checkSpace says why no seat can be added.
func (s *State) checkSpace() error {
	if seats := s.seating().Seats; s.row.PlayerCount >= seats {
		return fault.New(fault.RoomFull, "This room is full: it takes %d players.", seats)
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
	if seat.Level != "" {
		seat.Name = strings.TrimPrefix(seat.Name, computerName)
	}
	row, err := s.Q.AddSeat(ctx, seat)
	if row.Number > mostSeats {
		return Seat{}, fault.New(fault.RoomFull, "This room has had %d players. Open a new one.", mostSeats)
	}
	s.Seats = append(s.Seats, SeatOf(row))
	s.row.PlayerCount++
	return SeatOf(row), err
}

func (s *State) rename(ctx context.Context, seat *Seat, name string) error {
	name, err := s.freeName(ctx, name, seat.Number)
	if err != nil {
		return err
	}
	seat.Name, seat.Approved = name, seat.Approved && name == seat.Name
	return s.Q.RenameSeat(ctx, s.Code, seat.Number, name)
}

func (s *State) indexOf(id string) int {
	return slices.IndexFunc(s.Seats, func(seat Seat) bool { return seat.ID == id })
}

// SeatOf reads a seat from its row.
func SeatOf(row query.RoomSeat) Seat {
	seat := Seat{
		Name: wholeName(row.Name), Bot: row.Level != "", Level: computer.Level(row.Level), Local: row.PlayerID == nil && row.Level == "",
		Absence: Absence(row.Absence), Number: row.Number, Approved: row.Name != "" && row.ApprovedName == row.Name,
	}
	// The player of a seat that is put aside is playing another.
	if row.PlayerID != nil && seat.Absence != Aside {
		seat.ID = *row.PlayerID
	} else {
		seat.ID = fmt.Sprintf("seat-%d", row.Number)
	}
	return seat
}

// seatName checks a typed name. A player's own may have become unfit since they
// chose it, and is then replaced without a word.
func (s *State) seatName(typed, own string) (string, error) {
	switch {
	case strings.TrimSpace(typed) != "":
		return s.blocklists.CleanName(typed)
	case own == "" || s.blocklists.Offends(own):
		return dicts.ExamplesIn(s.language).Names.Invent(s.Random), nil
	default:
		return own, nil
	}
}

// freeName tells the second Sam from the first as Sam 2. The seat with the given
// number does not count, and the reserved names do.
func (s *State) freeName(ctx context.Context, name string, except int, reserved ...string) (string, error) {
	rows, err := s.Q.SeatNames(ctx, s.Code)
	taken := make(map[string]bool, len(rows))
	for _, row := range rows {
		taken[strings.ToLower(wholeName(row.Name))] = row.Number != except
	}
	for _, other := range reserved {
		taken[strings.ToLower(other)] = true
	}
	n := 1
	for taken[strings.ToLower(names.Numbered(name, n))] {
		n++
	}
	return names.Numbered(name, n), err
}

// AnswersTo reports whether a seat's name is a typed one, or that with a number.
func AnswersTo(name, typed string) bool {
	typed, err := names.Clean(typed)
	if err != nil {
		return false
	}
	n, _ := strconv.Atoi(name[strings.LastIndex(name, " ")+1:]) // 0 if it has none
	return strings.EqualFold(name, typed) || n > 1 && strings.EqualFold(name, names.Numbered(typed, n))
}

// SeatCalled finds the seat that has a name, or else adds one that the host acts for.
func (s *State) SeatCalled(ctx context.Context, typed string) (Seat, error) {
	name, err := names.Clean(typed)
	if err != nil {
		return Seat{}, err
	}
	for _, seat := range slices.Concat(s.Seats, s.Absent) {
		switch {
		case !strings.EqualFold(seat.Name, name):
		case seat.Absence == Removed:
			return Seat{}, fault.New(fault.WrongPhase, "%s has been removed. Let them back in first.", seat.Name)
		default:
			return seat, nil
		}
	}
	if seat, found, err := s.childOnPaper(ctx, name); found || err != nil {
		return seat, err
	}
	if name, err = s.blocklists.CleanName(name); err != nil {
		return Seat{}, err
	}
	return s.addSeat(ctx, query.AddSeatParams{Name: name})
}
