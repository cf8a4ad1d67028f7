package rooms

import (
	"context"
	"fmt"
	"strings"

	"github.com/wordlink/wordlink/rules/names"
)

// seatName checks a typed name. A player's own may have become unfit since they
// chose it, and is then replaced without a word.
func (r *Rooms) seatName(typed, own string, s *scene) (string, error) {
	switch {
	case strings.TrimSpace(typed) != "":
		return r.catalog.Blocklists().CleanName(typed)
	case own == "" || r.catalog.Blocklists().Offends(own):
		return names.Invent(s.random), nil
	default:
		return own, nil
	}
}

// freeName tells the second Sam from the first as Sam 2. The seat with the given
// number does not count.
func (s *scene) freeName(ctx context.Context, name string, except int) (string, error) {
	rows, err := s.q.SeatsNamedLike(ctx, s.row.Code, nameStem(name))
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
