package rooms

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/race"
)

// field is the contestants' rows that a scene's views need.
type field struct {
	// entries are those of the scene's seats in the round, by seat number.
	entries map[int]query.RaceEntry
	// leaders has the winner and, once the round is over, the rest of the podium.
	leaders []query.FirstFinishersRow
	// places has each seat's finishes in all rounds. It is read between rounds.
	places map[int][]int
}

func (g *raceGame) read(ctx context.Context, s *scene) (drafts int64, err error) {
	g.field = field{}
	if g.Round.Number == 0 || len(s.seats) == 0 {
		return 0, nil
	}
	rows, err := g.readEntries(ctx, s)
	if err != nil {
		return 0, err
	}
	g.field.entries = make(map[int]query.RaceEntry, len(rows))
	for _, row := range rows {
		g.field.entries[row.Seat] = row
		drafts += int64(row.Drafts)
	}
	places := 1
	if !g.Round.Running() {
		places = race.Podium
		if g.field.places, err = readPlaces(ctx, s); err != nil {
			return 0, err
		}
	}
	if g.Round.Finishers > 0 {
		g.field.leaders, err = s.q.FirstFinishers(ctx, s.row.Code, g.Round.Number, places)
	}
	return drafts, err
}

func (g *raceGame) readEntries(ctx context.Context, s *scene) ([]query.RaceEntry, error) {
	switch {
	case s.whole:
		return s.q.EntriesOfRounds(ctx, s.row.Code, g.Round.Number, g.Round.Number)
	case g.drafted != nil:
		return []query.RaceEntry{*g.drafted}, nil
	default:
		return s.q.EntryOf(ctx, s.row.Code, s.seats[0].number, g.Round.Number)
	}
}

func readPlaces(ctx context.Context, s *scene) (map[int][]int, error) {
	places := map[int][]int{}
	if len(s.seats) == 0 {
		return places, nil
	}
	rows, err := s.q.PlacesOfSeats(ctx, s.row.Code, s.seats[0].number, s.seats[len(s.seats)-1].number)
	for _, row := range rows {
		places[row.Seat] = append(places[row.Seat], row.Place)
	}
	return places, err
}

func (g *raceGame) show(_ *scene, room *Room) {
	round := g.Round
	view := &RaceView{
		Rules: g.judge.Rules, Mode: g.Settings.Mode, PlayOn: g.Settings.PlayOn, Seconds: g.Settings.Seconds, Masked: g.Masked,
		Round: round.Number, From: round.From, To: round.To, Wildcard: round.Wildcard, NextWildcard: g.NextWildcard,
		Ending: round.Ending, Finishers: round.Finishers, Entries: []Entry{},
	}
	room.Race = view
	if round.Number == 0 {
		view.Wildcard = g.NextWildcard
	}
	if !round.Deadline.IsZero() {
		view.Deadline = &round.Deadline
	}
	if room.Role == Host || room.Phase == Finished {
		view.Par, view.Solution = round.Par, g.words.censor().Ladder(round, round.Solution)
	}
	if room.Role == Host {
		view.Targets, view.Linkage = g.Targets, g.Linkage
	}
	if room.Role == Member {
		g.showContestant(room)
	} else {
		g.showWatcher(room)
	}
}

// showContestant adds nothing of a rival's but the winner's name, until the
// round is over.
func (g *raceGame) showContestant(room *Room) {
	view, me := room.Race, *room.Me
	room.Players = []Seat{me}
	if row, ok := g.field.entries[me.number]; ok {
		view.Entries = append(view.Entries, g.plainEntry(me, row))
	}
	for _, leader := range g.field.leaders {
		seat := seatOf(leader.RoomSeat)
		if leader.RaceEntry.Place == 1 {
			view.Winner, view.WinnerName = seat.ID, seat.Name
		}
		if room.Phase == Finished && seat.ID != me.ID {
			room.Players = append(room.Players, seat)
			view.Entries = append(view.Entries, g.censoredEntry(g.Round, seat, leader.RaceEntry))
		}
	}
	if room.Phase == Finished {
		slices.SortFunc(room.Players, func(a, b Seat) int { return a.number - b.number })
		finishersFirst(view.Entries)
		view.Table = []Standing{standing(me, g.field.places[me.number])}
	}
	if i := slices.IndexFunc(view.Entries, func(e Entry) bool { return e.Player == me.ID }); i >= 0 {
		view.Mine = &view.Entries[i]
	}
}

func (g *raceGame) showWatcher(room *Room) {
	view := room.Race
	view.Entries = make([]Entry, 0, len(g.field.entries))
	for _, seat := range room.Players {
		row, entered := g.field.entries[seat.number]
		if !entered {
			continue
		}
		entry := g.censoredEntry(g.Round, seat, row)
		if room.Role == Screen && room.Phase == Playing {
			entry.Fault = nil // it would be a hint to the others
			if g.Masked {
				entry.Ladder = g.Round.Mask(entry.Ladder)
			}
		}
		if entry.Place == 1 {
			view.Winner, view.WinnerName = seat.ID, seat.Name
		}
		view.Entries = append(view.Entries, entry)
	}
	if room.Phase == Finished {
		finishersFirst(view.Entries)
		view.Table = roomTable(room.Players, g.field.places)
	}
}

// plainEntry is an entry as its own contestant sees it.
func (g *raceGame) plainEntry(seat Seat, row query.RaceEntry) Entry {
	return g.entry(seat, row, row.Ladder)
}

func (g *raceGame) censoredEntry(round race.Round, seat Seat, row query.RaceEntry) Entry {
	return g.entry(seat, row, g.words.censor().Ladder(round, row.Ladder))
}

func (g *raceGame) entry(seat Seat, row query.RaceEntry, shown []string) Entry {
	entry := Entry{
		Player: seat.ID, Name: seat.Name, Status: race.Status(row.Status),
		Ladder: shown, Place: row.Place, ElapsedMS: int(row.ElapsedMs),
	}
	if entry.Status != race.Disqualified {
		return entry
	}
	if wrong := g.judge.Fault(row.Ladder, row.Wildcard); wrong != nil {
		entry.Fault = new(LadderFault(wrong.Beside(row.Ladder, shown)))
	}
	return entry
}

func finishersFirst(entries []Entry) {
	slices.SortStableFunc(entries, func(a, b Entry) int {
		return cmp.Compare(cmp.Or(a.Place, math.MaxInt), cmp.Or(b.Place, math.MaxInt))
	})
}

func standing(seat Seat, places []int) Standing {
	row := Standing{Player: seat.ID, Name: seat.Name, Finishes: len(places)}
	for _, place := range places {
		row.Points += race.Points(place)
		if place == 1 {
			row.Wins++
		}
	}
	return row
}

func roomTable(seats []Seat, places map[int][]int) []Standing {
	table := make([]Standing, len(seats))
	for i, seat := range seats {
		table[i] = standing(seat, places[seat.number])
	}
	slices.SortStableFunc(table, func(a, b Standing) int { return cmp.Or(b.Points-a.Points, b.Wins-a.Wins) })
	for i := range table {
		table[i].Rank = i + 1
		if i > 0 && table[i].Points == table[i-1].Points {
			table[i].Rank = table[i-1].Rank
		}
	}
	return table
}
