package race

import (
	"slices"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/fault"
	rules "github.com/wordlink/wordlink/rules/race"
)

// mostPeers is how many may race where the host plays, and each hears of every other's steps.
const mostPeers = 50

var errHostPlays = fault.New(fault.Forbidden, "The host plays in this race, and so may not do that.")

// Rival is all that a contestant may know of another while a round runs.
type Rival struct {
	Player string       `json:"player" example:"k3v7q2m5x6c4b2zt"`
	Name   string       `json:"name" example:"Brave Otter"`
	Status rules.Status `json:"status" enum:"building,won,finished,disqualified" example:"building"`
	GaveUp bool         `json:"gave_up,omitempty" example:"true"`
	Steps  int          `json:"steps" example:"2"`
}

func (o Options) hostPlays() bool { return o.HostPlays || o.Duel }

func seating(o Options) rooms.Seating {
	switch {
	case o.Duel:
		return rooms.Seating{Seats: duellists, Peers: true}
	case o.HostPlays:
		return rooms.Seating{Seats: mostPeers, Peers: true}
	default:
		return rooms.Seating{NoHostSeat: fault.New(fault.Forbidden, "The host sees the answers, and so cannot race.")}
	}
}

// checkFair refuses a host who plays whatever could turn a round their way.
func (g *game) checkFair(action string) error {
	switch {
	case !g.options.hostPlays():
		return nil
	case g.options.Duel, action == Judge, action == Reinstate, action == Declare && g.Round.Running():
		return errHostPlays
	}
	return nil
}

// showPeer gives nobody, with a seat or without, another's word until the round is over.
func (g *game) showPeer(s *rooms.State, room *rooms.Room, view *View) {
	view.HostPlays, view.HostChose = true, g.HostChose
	if g.options.Duel {
		view.Duel = g.duelView(s)
	}
	seats := slices.Concat(room.Players, room.Wording.OfAll(s.Absent))
	for _, seat := range seats {
		row, entered := g.field.entries[seat.Number]
		if !entered {
			continue
		}
		if row.Place == 1 {
			view.Winner, view.WinnerName = seat.ID, seat.Name
		}
		if room.Me != nil && room.Me.Number == seat.Number {
			view.Mine = new(g.entry(seat, row, row.Ladder))
			view.Entries = append(view.Entries, *view.Mine)
			continue
		}
		steps := len(rules.FromStart(g.Round.From, row.Ladder)) - 1
		view.Rivals = append(view.Rivals, Rival{Player: seat.ID, Name: seat.Name, Status: shownStatus(row), GaveUp: row.Status == rules.GaveUp, Steps: steps})
		if room.Phase == rooms.Finished {
			view.Entries = append(view.Entries, g.filteredEntry(g.Round, seat, row))
		}
	}
	if room.Phase == rooms.Finished {
		finishersFirst(view.Entries)
		view.Table = roomTable(seats, g.field.places)
	}
}
