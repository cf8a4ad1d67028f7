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
var hostActions = map[string]func(context.Context, *State, Action) error{
	AddBot:    addBot,
	AddPlayer: addLocalPlayer,
	Kick:      kick,
	Rename:    rename,
	Readmit:   func(ctx context.Context, s *State, _ Action) error { return s.Q.Readmit(ctx, s.Code) },
	Lock:      func(_ context.Context, s *State, _ Action) error { s.row.Locked = true; return nil },
	Unlock:    func(_ context.Context, s *State, _ Action) error { s.row.Locked = false; return nil },
}

func addBot(ctx context.Context, s *State, a Action) error {
	if err := s.game.CheckAddedSeat(); err != nil {
		return err
	}
	level, err := computer.ParseLevel(cmp.Or(a.Level, string(computer.Medium)))
	if err != nil {
		return err
	}
	_, err = s.addSeat(ctx, query.AddSeatParams{Name: "Computer", Level: string(level)})
	return err
}

func addLocalPlayer(ctx context.Context, s *State, a Action) error {
	if err := s.game.CheckAddedSeat(); err != nil {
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
	seat := &s.Seats[i]
	name, err := s.blocklists.CleanName(a.Name)
	if err != nil {
		return err
	}
	if seat.Name, err = s.freeName(ctx, name, seat.Number); err != nil {
		return err
	}
	return s.Q.RenameSeat(ctx, s.Code, seat.Number, seat.Name)
}

func kick(ctx context.Context, s *State, a Action) error {
	i, err := s.Named(a.Player)
	if err != nil {
		return err
	}
	number := s.Seats[i].Number
	if err := s.Q.KeepOut(ctx, s.Code, number); err != nil {
		return err
	}
	if s.row.SeatsFixed {
		row, err := s.Q.HandSeatToComputer(ctx, s.Code, number)
		s.Seats[i] = SeatOf(row)
		return err
	}
	s.Seats = slices.Delete(s.Seats, i, i+1)
	s.row.PlayerCount--
	if err := s.Q.DeleteSeat(ctx, s.Code, number); err != nil {
		return err
	}
	return s.game.Left(ctx, s)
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
