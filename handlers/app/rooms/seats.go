package rooms

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/computer"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/names"
)

// hostActions are what a host may do in a room of any game.
var hostActions = map[string]func(context.Context, seating, Action) error{
	"add_bot":    addBot,
	"add_player": addLocalPlayer,
	"kick":       kick,
	"rename":     rename,
	"readmit":    func(ctx context.Context, t seating, _ Action) error { return t.q.Readmit(ctx, t.row.Code) },
	"lock":       func(_ context.Context, t seating, _ Action) error { t.row.Locked = true; return nil },
	"unlock":     func(_ context.Context, t seating, _ Action) error { t.row.Locked = false; return nil },
}

// seating is a locked room whose seats are to change.
type seating struct {
	rooms *Rooms
	visit *visit
	*scene
}

// Door tells anyone who has a room's code what it holds, and whether they can join.
func (r *Rooms) Door(ctx context.Context, who Caller, code string) (Door, error) {
	v, err := r.find(ctx, who, code)
	if err != nil {
		return Door{}, err
	}
	door := Door{Code: v.row.Code, Game: Game(v.row.Game), Role: v.role, Seated: len(v.own) > 0}
	if door.Seated {
		return door, nil
	}
	err = r.sceneOf(v, r.db.Queries).admits(ctx, who.ID)
	if code := fault.CodeOf(err); code != "" && code != fault.Internal {
		door.Closed, err = err.Error(), nil
	}
	return door, err
}

// Join gives the caller a seat, or returns them to the one that they have.
// Without a name they sit under their player's.
func (r *Rooms) Join(ctx context.Context, who Caller, code, name string) (Room, error) {
	who.ScreenKey = ""
	v, err := r.find(ctx, who, code)
	if err != nil {
		return Room{}, err
	}
	if err := r.load(ctx, v); err != nil {
		return Room{}, err
	}
	return r.change(ctx, v, func(s *scene) error {
		if s.indexOf(who.ID) != noSeat {
			return errUnchanged
		}
		if err := s.admits(ctx, who.ID); err != nil {
			return err
		}
		name, err := r.seatName(name, who.Name, s)
		if err != nil {
			return err
		}
		seat, err := s.addSeat(ctx, query.AddSeatParams{PlayerID: &who.ID, Name: name})
		if s.minor = true; err != nil || v.crowd == nil {
			return err
		}
		return v.crowd.joined(ctx, s, seat)
	})
}

// seatName checks a typed name. A player's own may have become unfit since they
// chose it, and is then replaced without a word.
func (r *Rooms) seatName(typed, own string, s *scene) (string, error) {
	switch {
	case strings.TrimSpace(typed) != "":
		return r.catalog.CleanName(typed)
	case own == "" || r.catalog.Offends(own):
		return names.Invent(s.random), nil
	default:
		return own, nil
	}
}

// admits says why a player who has no seat cannot have one.
func (s *scene) admits(ctx context.Context, playerID string) error {
	isHost := playerID == s.row.HostID
	if isHost && Game(s.row.Game) == Race {
		return fault.New(fault.Forbidden, "The host sees the answers, and so cannot race.")
	}
	keptOut, err := s.q.IsKeptOut(ctx, s.row.Code, playerID)
	switch {
	case err != nil:
		return err
	case keptOut:
		return fault.New(fault.Forbidden, "The host has taken you out of this room.")
	case s.row.Locked && !isHost:
		return fault.New(fault.Forbidden, "The host has locked this room.")
	}
	return s.checkRoom()
}

// checkRoom says why no seat can be added.
func (s *scene) checkRoom() error {
	if most := kinds[Game(s.row.Game)].seats; s.row.PlayerCount >= most {
		return fault.New(fault.RoomFull, "This room is full: it takes %d players.", most)
	}
	if s.row.SeatsFixed {
		return fault.New(fault.WrongPhase, "This game has begun, and takes no more players.")
	}
	return nil
}

func (s *scene) addSeat(ctx context.Context, seat query.AddSeatParams) (_ Seat, err error) {
	if err := s.checkRoom(); err != nil {
		return Seat{}, err
	}
	seat.Room = s.row.Code
	if seat.Name, err = s.freeName(ctx, seat.Name, noSeat); err != nil {
		return Seat{}, err
	}
	row, err := s.q.AddSeat(ctx, seat)
	s.seats = append(s.seats, seatOf(row))
	s.row.PlayerCount++
	return seatOf(row), err
}

// freeName tells the second Sam from the first as Sam 2. The seat with the given
// number does not count.
func (s *scene) freeName(ctx context.Context, name string, except int) (string, error) {
	rows, err := s.q.SeatsNamedLike(ctx, s.row.Code, nameStem(name))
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

func (t seating) needTurns() error {
	if t.visit.crowd != nil {
		return fault.New(fault.InvalidRequest, "In a race, each contestant joins on a device or is judged from paper.")
	}
	return nil
}

func addBot(ctx context.Context, t seating, a Action) error {
	if err := t.needTurns(); err != nil {
		return err
	}
	level, err := computer.ParseLevel(cmp.Or(a.Level, string(computer.Medium)))
	if err != nil {
		return err
	}
	_, err = t.addSeat(ctx, query.AddSeatParams{Name: "Computer", Level: string(level)})
	return err
}

func addLocalPlayer(ctx context.Context, t seating, a Action) error {
	if err := t.needTurns(); err != nil {
		return err
	}
	name, err := t.rooms.seatName(a.Name, "", t.scene)
	if err != nil {
		return err
	}
	_, err = t.addSeat(ctx, query.AddSeatParams{Name: name})
	return err
}

func rename(ctx context.Context, t seating, a Action) error {
	i, err := t.named(a.Player)
	if err != nil {
		return err
	}
	seat := &t.seats[i]
	name, err := t.rooms.catalog.CleanName(a.Name)
	if err != nil {
		return err
	}
	if seat.Name, err = t.freeName(ctx, name, seat.number); err != nil {
		return err
	}
	return t.q.RenameSeat(ctx, t.row.Code, seat.number, seat.Name)
}

func kick(ctx context.Context, t seating, a Action) error {
	i, err := t.named(a.Player)
	if err != nil {
		return err
	}
	number := t.seats[i].number
	if err := t.q.KeepOut(ctx, t.row.Code, number); err != nil {
		return err
	}
	if t.row.SeatsFixed {
		row, err := t.q.HandSeatToComputer(ctx, t.row.Code, number)
		t.seats[i] = seatOf(row)
		return err
	}
	t.seats = slices.Delete(t.seats, i, i+1)
	t.row.PlayerCount--
	if err := t.q.DeleteSeat(ctx, t.row.Code, number); err != nil || t.visit.crowd == nil {
		return err
	}
	return t.visit.crowd.left(ctx, t.scene)
}

// named is the index of the seat that a host's action names.
func (s *scene) named(id string) (int, error) {
	if id == "" {
		return noSeat, fault.New(fault.InvalidRequest, "Say which player.")
	}
	i := s.indexOf(id)
	if i == noSeat {
		return i, fault.New(fault.NotFound, "That player is not in this room.")
	}
	return i, nil
}

func (s *scene) indexOf(id string) int {
	return slices.IndexFunc(s.seats, func(seat Seat) bool { return seat.ID == id })
}

func seatOf(row query.RoomSeat) Seat {
	seat := Seat{Name: row.Name, Bot: row.Level != "", Level: computer.Level(row.Level), number: row.Number}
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
		seats[i] = seatOf(row)
	}
	return seats, err
}
