package rooms

import (
	"context"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

var errClassOnly = fault.New(fault.Forbidden, "This room is for a class. Open your card to join.")

// classFor checks that the host may open a room for the plan's class, if it names one.
func (r *Rooms) classFor(ctx context.Context, host player.Player, plan Plan, seating Seating) (*string, error) {
	if plan.Class == "" {
		return nil, nil
	}
	class, err := groups.CheckOwner(ctx, r.db.Queries, host, plan.Class)
	switch {
	case err != nil:
		return nil, err
	case !class.Class:
		return nil, groups.ErrNoClass
	case seating.NoHostSeat == nil:
		return nil, fault.New(fault.InvalidRequest, "A class can only have a race in which the host does not play.")
	}
	return &class.ID, nil
}

func (s *State) forClass() bool { return s.row.ClassID != nil }

// checkInClass refuses an outsider at a class's room.
func (s *State) checkInClass(ctx context.Context, playerID string) error {
	if !s.forClass() {
		return nil
	}
	member, err := s.Q.IsInClass(ctx, *s.row.ClassID, playerID)
	if err == nil && !member {
		return errClassOnly
	}
	return err
}

// joinClass seats a member under their own name. One who is no child cannot have a child's.
func (s *State) joinClass(ctx context.Context, who player.Player) error {
	if kept := slices.IndexFunc(s.Absent, func(seat Seat) bool { return seat.ID == who.ID || seat.Absence == Aside }); kept >= 0 {
		return s.bringBack(ctx, kept)
	}
	add := s.addChildSeat
	if !who.IsChild() {
		add = s.addMemberSeat
	}
	seat, err := add(ctx, who.ID, who.Name)
	if err != nil {
		return err
	}
	return s.game.Joined(ctx, s, seat)
}

// addChildSeat approves the name, since the teacher wrote it.
func (s *State) addChildSeat(ctx context.Context, id, name string) (Seat, error) {
	seat, err := s.addSeat(ctx, query.AddSeatParams{PlayerID: &id, Name: name})
	if err != nil {
		return Seat{}, err
	}
	s.Seats[len(s.Seats)-1].Approved = true
	return seat, s.Q.ApproveName(ctx, s.Code, seat.Number)
}

func (s *State) addMemberSeat(ctx context.Context, id, own string) (Seat, error) {
	children, err := s.Q.ChildNames(ctx, *s.row.ClassID)
	if err != nil {
		return Seat{}, err
	}
	name, err := s.seatName("", own)
	if err != nil {
		return Seat{}, err
	}
	var reserved []string
	for _, child := range children {
		reserved = append(reserved, child.Name)
	}
	if name, err = s.freeName(ctx, name, NoSeat, reserved...); err != nil {
		return Seat{}, err
	}
	return s.addSeat(ctx, query.AddSeatParams{PlayerID: &id, Name: name})
}

// childOnPaper keeps a seat for the class's child of this name, so that their
// paper counts as theirs. It is put aside, or each later round would wait for them.
func (s *State) childOnPaper(ctx context.Context, name string) (_ Seat, found bool, _ error) {
	if !s.forClass() {
		return Seat{}, false, nil
	}
	children, err := s.Q.ChildNames(ctx, *s.row.ClassID)
	i := slices.IndexFunc(children, func(child query.ChildNamesRow) bool { return strings.EqualFold(child.Name, name) })
	if i < 0 {
		return Seat{}, false, err
	}
	// The host may have renamed their seat.
	own, err := s.Q.SeatOf(ctx, s.Code, children[i].ID)
	if err != nil {
		return Seat{}, false, err
	}
	if len(own) > 0 {
		seat, err := s.SeatCalled(ctx, own[0].Name)
		return seat, true, err
	}
	seat, err := s.addChildSeat(ctx, children[i].ID, children[i].Name)
	if err != nil {
		return Seat{}, false, err
	}
	seat.Local = true
	return seat, true, s.vacate(ctx, len(s.Seats)-1, Aside)
}
