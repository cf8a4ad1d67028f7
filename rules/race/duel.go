package race

import (
	"maps"
	"slices"
	"time"
)

const (
	// BestOf is the most rounds in a duel. One that nobody wins counts as played.
	BestOf = 3
	// Countdown comes before a duel's first round, and Interval before each other.
	Countdown = 3 * time.Second
	Interval  = 8 * time.Second
	// StaysReady is how long a player is taken to be still there after saying so.
	StaysReady = time.Minute
	// Nobody is the seat that wins a draw.
	Nobody = 0
)

// Heat is a round that is still to come.
type Heat struct {
	Puzzle Puzzle `json:"puzzle"`
	Ways   Ways   `json:"ways,omitzero"`
}

// Duel is a match between two seats. It is a value, and the zero one has not begun.
type Duel struct {
	// Ready has when each seat asked for the next match.
	Ready map[int]time.Time `json:"ready,omitempty"`
	Begun bool              `json:"begun,omitempty"`
	Heats []Heat            `json:"heats,omitempty"`
	// StartsAt is when the next heat begins. It is zero while one runs.
	StartsAt time.Time `json:"starts_at,omitzero"`
	// Winners has a seat for each round that has ended.
	Winners []int `json:"winners,omitempty"`
}

// Wins counts the rounds that a seat has won.
func (d Duel) Wins(seat int) (wins int) {
	for _, winner := range d.Winners {
		if winner == seat && seat != Nobody {
			wins++
		}
	}
	return wins
}

// Leader is the seat that has won more rounds than the other, or Nobody.
func (d Duel) Leader() int {
	for _, seat := range d.Winners {
		if others := len(d.Winners) - d.Wins(seat) - d.draws(); d.Wins(seat) > others {
			return seat
		}
	}
	return Nobody
}

func (d Duel) draws() int {
	return len(slices.DeleteFunc(slices.Clone(d.Winners), func(seat int) bool { return seat != Nobody }))
}

// Over reports whether the match has its result.
func (d Duel) Over() bool { return len(d.Winners) == BestOf || d.Wins(d.Leader()) > BestOf/2 }

// On reports whether a match is being played.
func (d Duel) On() bool { return d.Begun && !d.Over() }

// Racing reports whether a round has begun and is yet to be scored.
func (d Duel) Racing() bool { return d.On() && d.StartsAt.IsZero() }

// IsReady reports whether a seat has nothing more to say before the next match.
func (d Duel) IsReady(seat int) bool { return d.On() || !d.Ready[seat].IsZero() }

// Agree notes that a seat is ready, and begins a match of these heats once all
// the people are. Whoever said so long ago may have gone, and must say so again.
func (d Duel) Agree(seat, people int, heats []Heat, now time.Time) Duel {
	if d.IsReady(seat) {
		return d
	}
	ready := map[int]time.Time{seat: now}
	maps.Copy(ready, d.Ready)
	maps.DeleteFunc(ready, func(_ int, at time.Time) bool { return now.Sub(at) > StaysReady })
	if len(ready) < people {
		d.Ready = ready
		return d
	}
	return Duel{Begun: true, Heats: heats, StartsAt: now.Add(Countdown)}
}

// Start takes the next heat, when its countdown has ended.
func (d Duel) Start() (Duel, Heat) {
	heat := d.Heats[0]
	d.Heats, d.StartsAt = d.Heats[1:], time.Time{}
	return d, heat
}

// Score ends a round. The interval runs from when that is noticed, so a player
// whose phone has slept loses one round, and not the match.
func (d Duel) Score(winner int, now time.Time) Duel {
	d.Winners = append(slices.Clone(d.Winners), winner)
	if d.Over() {
		d.Heats = nil
	} else {
		d.StartsAt = now.Add(Interval)
	}
	return d
}
