package rooms

import (
	"context"
	"fmt"
	"slices"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/computer"
	"github.com/wordlink/wordlink/rules/fault"
)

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
