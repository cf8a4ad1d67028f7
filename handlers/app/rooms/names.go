package rooms

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/names"
)

// seatName checks a typed name. A player's own may have become unfit since they
// chose it, and is then replaced without a word.
func (s *State) seatName(typed, own string) (string, error) {
	switch {
	case strings.TrimSpace(typed) != "":
		return s.blocklists.CleanName(typed)
	case own == "" || s.blocklists.Offends(own):
		return names.Invent(s.Random), nil
	default:
		return own, nil
	}
}

// freeName tells the second Sam from the first as Sam 2. The seat with the given
// number does not count.
func (s *State) freeName(ctx context.Context, name string, except int) (string, error) {
	rows, err := s.Q.SeatsNamedLike(ctx, s.Code, nameStem(name))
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

// LocalSeat finds or adds the seat that the host acts for under a name. It is
// never that of a namesake on a device of their own.
func (s *State) LocalSeat(ctx context.Context, typed string) (Seat, error) {
	name, err := s.blocklists.CleanName(typed)
	if err != nil {
		return Seat{}, err
	}
	for n := 1; ; n++ {
		wanted := numbered(name, n)
		i := slices.IndexFunc(s.Seats, func(seat Seat) bool { return strings.EqualFold(seat.Name, wanted) })
		if i < 0 {
			return s.addSeat(ctx, query.AddSeatParams{Name: name})
		}
		if s.Seats[i].Local {
			return s.Seats[i], nil
		}
	}
}
