package rooms

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/computer"
)

// computerName is what the API calls a computer player whom the host has not
// renamed. Its row has only what follows that: nothing, or a space and a number.
const computerName = "Computer"

var unnamed = regexp.MustCompile(`^` + computerName + `( \d+)?$`)

// wholeName relies on no person's name being empty or starting with a space.
func wholeName(stored string) string {
	if stored == "" || stored[0] == ' ' {
		return computerName + stored
	}
	return stored
}

func addBot(ctx context.Context, s *State, a Action) error {
	if err := s.game.CheckAddedSeat(s, true); err != nil {
		return err
	}
	level, err := computer.ParseLevel(cmp.Or(a.Level, string(computer.Medium)))
	if err != nil {
		return err
	}
	seat, err := s.addSeat(ctx, query.AddSeatParams{Name: computerName, Level: string(level)})
	if err != nil {
		return err
	}
	return s.game.Joined(ctx, s, seat)
}

// Wording is the reader's word for a computer player. Empty, it is the API's.
type Wording string

// Of is a seat as the reader calls it.
func (w Wording) Of(seat Seat) Seat {
	if w != "" && seat.Bot && unnamed.MatchString(seat.Name) {
		seat.Name = string(w) + strings.TrimPrefix(seat.Name, computerName)
	}
	return seat
}

// OfAll copies the seats only if that may change one.
func (w Wording) OfAll(seats []Seat) []Seat {
	if w == "" || !slices.ContainsFunc(seats, func(seat Seat) bool { return seat.Bot }) {
		return seats
	}
	worded := make([]Seat, len(seats))
	for i, seat := range seats {
		worded[i] = w.Of(seat)
	}
	return worded
}
