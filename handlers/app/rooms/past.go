package rooms

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/wordlink/wordlink/rules/fault"
)

// keptGames is how many of a room's earlier games can be replayed.
const keptGames = 50

// replayable is an [Adapter] whose ended games are kept when the next one starts.
type replayable interface {
	// Number counts the room's games from 1, up to the present one.
	Number() int
}

func (g turns) Apply(ctx context.Context, s *State, by Actor, a Action) error {
	game, keeps := g.Adapter.(replayable)
	if !keeps || a.Type != Start || g.Status().Phase != Finished {
		return g.Adapter.Apply(ctx, s, by, a)
	}
	state, err := json.Marshal(g.Stored())
	if err != nil {
		return err
	}
	ended := game.Number()
	if err := g.Adapter.Apply(ctx, s, by, a); err != nil {
		return err
	}
	if err := s.Q.DropGamesUpTo(ctx, s.Code, ended-keptGames); err != nil {
		return err
	}
	return s.Q.KeepGame(ctx, s.Code, ended, state)
}

// Played is a room as it was at one of its games in turns.
type Played struct {
	Room
	Number int
	// Numbers are those of all the games that can be replayed, in order.
	Numbers []int
}

// ErrNothingPlayed refuses the replay of a lobby, or of a game that has none.
var ErrNothingPlayed = fault.New(fault.NotFound, "No game in turns has been played in this room.")

// Played is a game as it ended, or the present one as it stands. The number 0
// asks for the present one.
func (r *Rooms) Played(ctx context.Context, who Caller, code string, number int) (played Played, err error) {
	req, err := r.enter(ctx, who, code)
	if err != nil {
		return Played{}, err
	}
	game, keeps := req.adapter.(replayable)
	if !keeps || req.game.Status().Phase == Lobby {
		return Played{}, ErrNothingPlayed
	}
	err = r.reading(ctx, req, func(s *State) error {
		earlier, err := s.Q.KeptGameNumbers(ctx, s.Code)
		if err != nil {
			return err
		}
		played.Numbers = slices.Concat(earlier, []int{game.Number()})
		switch {
		case slices.Contains(earlier, number):
			err = s.rewind(ctx, number)
		case number != 0 && number != game.Number():
			err = fault.New(fault.NotFound, "This room has no game %d. It keeps the %d before its latest.", number, keptGames)
		}
		if err != nil {
			return err
		}
		result, err := req.result(r.snapshot(ctx, req, s))
		played.Room, played.Number = result.Room, game.Number()
		return err
	})
	return played, err
}

// rewind puts the room at the end of an earlier game, for reading only.
func (s *State) rewind(ctx context.Context, number int) error {
	state, err := s.Q.KeptGame(ctx, s.Code, number)
	if err != nil {
		return err
	}
	s.row.Phase = string(Finished)
	return s.game.Restore(state)
}
