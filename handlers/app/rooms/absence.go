package rooms

import (
	"context"
	"slices"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/names"
)

// mostOnADevice is how many people may take turns on one device in a crowd.
const mostOnADevice = 8

// HandOver seats somebody else on the caller's device. The seat that the device
// had keeps its results, and handing over to its name returns to it.
func (r *Rooms) HandOver(ctx context.Context, who Caller, code, name string) (Room, error) {
	if _, err := names.Clean(name); err != nil {
		return Room{}, err
	}
	return r.changeSeat(ctx, who, code, func(s *State) error {
		if amongPeers(s.row) {
			return fault.New(fault.InvalidRequest, "In this race, each player needs a device of their own.")
		}
		if s.forClass() {
			return errClassOnly
		}
		if i := s.indexOf(who.ID); i != NoSeat {
			if AnswersTo(s.Seats[i].Name, name) {
				return errUnchanged
			}
			if err := s.vacate(ctx, i, Aside); err != nil {
				return err
			}
		}
		if err := s.join(ctx, who.Player, name); err != nil {
			return err
		}
		if len(s.Absent) >= mostOnADevice {
			return fault.New(fault.RoomFull, "At most %d players can take turns on one device.", mostOnADevice)
		}
		return s.game.Recount(ctx, s)
	})
}

// Leave gives up the caller's seat among peers, if they have one. A host passes
// the room to the first person who is still in it.
func (r *Rooms) Leave(ctx context.Context, who Caller, code string) error {
	who.ScreenKey = ""
	req, err := r.find(ctx, who, code)
	if err != nil || len(req.own) == 0 {
		return err
	}
	if !amongPeers(req.row) {
		return fault.New(fault.InvalidRequest, "In this game, only the host can take a player out.")
	}
	if err := r.load(ctx, req); err != nil {
		return err
	}
	_, err = r.commit(ctx, req, func(s *State) error {
		i := s.indexOf(who.ID)
		if i == NoSeat {
			return errUnchanged
		}
		if err := s.vacate(ctx, i, Gone); err != nil {
			return err
		}
		if err := s.Q.PassRoomsOn(ctx, who.ID, s.Code); err != nil {
			return err
		}
		return s.game.Recount(ctx, s)
	})
	return err
}

func kick(ctx context.Context, s *State, a Action) error {
	i, err := s.Named(a.Player)
	if err != nil {
		return err
	}
	if amongPeers(s.row) && s.game.Status().Phase == Playing {
		return fault.New(fault.WrongPhase, "Nobody can be removed until this round is over.")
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
	if err := s.vacate(ctx, i, Removed); err != nil {
		return err
	}
	return s.game.Recount(ctx, s)
}

// readmit lets everyone who was removed join again, or else seats the one named.
func readmit(ctx context.Context, s *State, a Action) error {
	if a.Player == "" {
		return s.Q.Readmit(ctx, s.Code)
	}
	if s.indexOf(a.Player) != NoSeat {
		return errUnchanged
	}
	i := slices.IndexFunc(s.Absent, func(seat Seat) bool { return seat.ID == a.Player && seat.Absence == Removed })
	if i < 0 {
		return fault.New(fault.NotFound, "No seat is kept for that player.")
	}
	if err := s.Q.ReadmitSeat(ctx, s.Code, s.Absent[i].Number); err != nil {
		return err
	}
	return s.bringBack(ctx, i)
}

// vacate keeps a seat for its results, unless the game has not begun.
func (s *State) vacate(ctx context.Context, i int, why Absence) error {
	number := s.Seats[i].Number
	s.Seats = slices.Delete(s.Seats, i, i+1)
	s.row.PlayerCount--
	if s.game.Status().Phase == Lobby {
		return s.Q.DeleteSeat(ctx, s.Code, number)
	}
	row, err := s.Q.SetAbsence(ctx, s.Code, number, string(why))
	if err != nil {
		return err
	}
	s.file(SeatOf(row))
	return s.game.Left(ctx, s, SeatOf(row))
}

// bringBack takes an index of [State.Absent].
func (s *State) bringBack(ctx context.Context, i int) error {
	if err := s.checkSpace(); err != nil {
		return err
	}
	row, err := s.Q.SetAbsence(ctx, s.Code, s.Absent[i].Number, "")
	if err != nil {
		return err
	}
	s.Absent = slices.Delete(s.Absent, i, i+1)
	s.file(SeatOf(row))
	s.row.PlayerCount++
	return s.game.Joined(ctx, s, SeatOf(row))
}

// file puts a seat among the present or the absent, in joining order.
func (s *State) file(seat Seat) {
	seats := &s.Seats
	if seat.Absence != "" {
		seats = &s.Absent
	}
	at, _ := slices.BinarySearchFunc(*seats, seat, InJoiningOrder)
	*seats = slices.Insert(*seats, at, seat)
}

// InJoiningOrder compares seats.
func InJoiningOrder(a, b Seat) int { return a.Number - b.Number }
