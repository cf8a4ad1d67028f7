package rooms

import (
	"cmp"
	"context"
	"slices"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/computer"
	"github.com/wordlink/wordlink/rules/fault"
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
	name, err := t.rooms.catalog.Blocklists().CleanName(a.Name)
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
