package race

import (
	"cmp"
	"context"
	"slices"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	rules "github.com/wordlink/wordlink/rules/race"
)

// field is the contestants' rows that the views need.
type field struct {
	// entries are those of the state's seats in the round, by seat number.
	entries map[int]rules.Entry
	// leaders has the winner and, once the round is over, the rest of the podium.
	leaders []query.FirstFinishersRow
	// places has each seat's finishes in all rounds. It is read between rounds.
	places map[int][]int
}

func (g *game) Read(ctx context.Context, s *rooms.State) (drafts int64, err error) {
	g.field = field{}
	if g.Round.Number == 0 || len(s.Seats) == 0 {
		return 0, nil
	}
	rows, err := g.readEntries(ctx, s)
	if err != nil {
		return 0, err
	}
	g.field.entries = make(map[int]rules.Entry, len(rows))
	for _, row := range rows {
		g.field.entries[row.Seat] = readEntry(row)
		drafts += int64(row.Drafts)
	}
	places := 1
	if !g.Round.Running() {
		places = rules.Podium
		if g.field.places, err = readPlaces(ctx, s); err != nil {
			return 0, err
		}
	}
	if g.Round.Finishers > 0 {
		g.field.leaders, err = s.Q.FirstFinishers(ctx, s.Code, g.Round.Number, places)
	}
	return drafts, err
}

func (g *game) readEntries(ctx context.Context, s *rooms.State) ([]query.RaceEntry, error) {
	switch {
	case s.Whole:
		return s.Q.EntriesOfRounds(ctx, s.Code, g.Round.Number, g.Round.Number)
	case g.drafted != nil:
		return []query.RaceEntry{*g.drafted}, nil
	default:
		return s.Q.EntryOf(ctx, s.Code, s.Seats[0].Number, g.Round.Number)
	}
}

func readPlaces(ctx context.Context, s *rooms.State) (map[int][]int, error) {
	places := map[int][]int{}
	if len(s.Seats) == 0 {
		return places, nil
	}
	rows, err := s.Q.PlacesOfSeats(ctx, s.Code, s.Seats[0].Number, s.Seats[len(s.Seats)-1].Number)
	for _, row := range rows {
		places[row.Seat] = append(places[row.Seat], row.Place)
	}
	return places, err
}

// Standing is a row of the room table.
type Standing struct {
	Rank     int    `json:"rank,omitempty" example:"1" doc:"Equal points share a rank."`
	Player   string `json:"player" example:"k3v7q2m5x6c4b2zt"`
	Name     string `json:"name" example:"Brave Otter"`
	Points   int    `json:"points" example:"8" doc:"5 for a win, 3 for second, 2 for third and 1 for any other finish."`
	Wins     int    `json:"wins" example:"1"`
	Finishes int    `json:"finishes" example:"2"`
}

func standing(seat rooms.Seat, places []int) Standing {
	row := Standing{Player: seat.ID, Name: seat.Name, Finishes: len(places)}
	for _, place := range places {
		row.Points += rules.Points(place)
		if place == 1 {
			row.Wins++
		}
	}
	return row
}

func roomTable(seats []rooms.Seat, places map[int][]int) []Standing {
	table := make([]Standing, len(seats))
	for i, seat := range seats {
		table[i] = standing(seat, places[seat.Number])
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
