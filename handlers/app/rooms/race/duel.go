package race

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/wordlink/wordlink/handlers/app/internal/dice"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/puzzle"
	rules "github.com/wordlink/wordlink/rules/race"
)

const (
	duellists = 2
	// duelSeconds ends a round that nobody can finish, or that both have walked away from.
	duelSeconds = 180
)

var difficulties = [rules.BestOf]puzzle.Difficulty{puzzle.Easy, puzzle.Medium, puzzle.Medium}

// Stage is how far a duel has come.
type Stage string

// The stages. A duel is Waiting for its second player, and then Gathering until both are ready.
const (
	Waiting      Stage = "waiting"
	Gathering    Stage = "gathering"
	CountingDown Stage = "countdown"
	Racing       Stage = "racing"
	Over         Stage = "over"
)

// DuelView is the match in a duel's room.
type DuelView struct {
	Stage     Stage          `json:"stage" enum:"waiting,gathering,countdown,racing,over" example:"countdown" doc:"Each person sends ready while it is gathering or, for a rematch, over."`
	Ready     []string       `json:"ready" example:"[\"k3v7q2m5x6c4b2zt\"]" doc:"Who has asked for the next match."`
	StartsAt  *time.Time     `json:"starts_at,omitempty" example:"2026-03-15T09:30:03Z" doc:"When the countdown ends, and the next pair is shown."`
	Played    int            `json:"played" example:"1" doc:"How many of the match's rounds have ended."`
	Wins      map[string]int `json:"wins" example:"{\"k3v7q2m5x6c4b2zt\":1}" doc:"Rounds won in this match, by player."`
	Winner    string         `json:"winner,omitempty" example:"k3v7q2m5x6c4b2zt" doc:"Of the match. Absent after a draw."`
	RivalLeft bool           `json:"rival_left,omitempty" example:"true" doc:"The duel is waiting because a player has gone."`
}

func (g *game) openDuel(ctx context.Context) error {
	if len(g.options.Targets) > 0 || g.Settings.PlayOn {
		return fault.New(fault.InvalidRequest, "A duel takes neither targets nor play_on.")
	}
	if g.options.Mode == "" && g.options.Preset == "" {
		g.Settings.Mode = rules.Coached
	}
	if g.Settings.Seconds == 0 {
		g.Settings.Seconds = duelSeconds
	}
	// Words that make no pair are refused before anybody is invited.
	_, err := g.setter.Draw(ctx, "", "", nil, dice.New())
	return err
}

// prepareMatch draws all of a match's pairs, since its rounds begin inside
// transactions, where no graph may be fetched.
func (g *game) prepareMatch(ctx context.Context, random *rand.Rand) error {
	if g.Round.Number+rules.BestOf > maxRounds {
		return errNoMoreRounds
	}
	used := []rules.Puzzle{g.Round.Puzzle}
	for _, difficulty := range difficulties {
		p, err := g.setter.Draw(ctx, string(difficulty), "", used, random)
		if err != nil {
			return err
		}
		heat, err := g.heat(ctx, p, random)
		if err != nil {
			return err
		}
		used, g.heats = append(used, p), append(g.heats, heat)
	}
	return nil
}

func (g *game) agree(s *rooms.State, seat rooms.Seat) error {
	if len(s.Seats) < duellists {
		return fault.New(fault.WrongPhase, "Your rival is not here yet.")
	}
	g.Duel = g.Duel.Agree(seat.Number, people(s.Seats), g.heats, s.Now)
	return nil
}

// moderate does for a duel what a host does for a race, after any change.
func (g *game) moderate(ctx context.Context, s *rooms.State) error {
	switch {
	case !g.options.Duel:
		return nil
	case len(s.Seats) < duellists:
		g.Duel = rules.Duel{}
		if g.Round.Running() {
			g.Round.Ending = rules.Stopped
		}
	case g.Duel.Racing() && !g.Round.Running():
		return g.score(ctx, s)
	case !g.Duel.StartsAt.IsZero() && !s.Now.Before(g.Duel.StartsAt):
		at := g.Duel.StartsAt
		var heat rules.Heat
		g.Duel, heat = g.Duel.Start()
		return g.begin(ctx, s, heat, at)
	}
	return nil
}

func (g *game) score(ctx context.Context, s *rooms.State) error {
	first, err := s.Q.FirstFinishers(ctx, s.Code, g.Round.Number, 1)
	winner := rules.Nobody
	if len(first) > 0 {
		winner = first[0].RoomSeat.Number
	}
	g.Duel = g.Duel.Score(winner, s.Now)
	return err
}

// hurryComputer spares a duellist who is out of the round the wait for its end.
func (g *game) hurryComputer(ctx context.Context, s *rooms.State) error {
	if !g.options.Duel || people(s.Seats) == duellists {
		return nil
	}
	if err := g.moveComputers(ctx, s, g.Round.Deadline); err != nil {
		return err
	}
	g.Round = g.Round.At(g.Round.Deadline)
	return nil
}

func (g *game) duelView(s *rooms.State) *DuelView {
	duel := g.Duel
	view := &DuelView{Stage: Gathering, Ready: []string{}, Wins: map[string]int{}}
	switch {
	case len(s.Seats) < duellists:
		view.Stage, view.RivalLeft, duel = Waiting, len(s.Absent) > 0, rules.Duel{}
	case duel.Racing():
		view.Stage = Racing
	case duel.On():
		view.Stage, view.StartsAt = CountingDown, &duel.StartsAt
	case duel.Begun:
		view.Stage = Over
	}
	view.Played = len(duel.Winners)
	for _, seat := range s.Seats {
		view.Wins[seat.ID] = duel.Wins(seat.Number)
		if !duel.Ready[seat.Number].IsZero() {
			view.Ready = append(view.Ready, seat.ID)
		}
		if duel.Over() && duel.Leader() == seat.Number {
			view.Winner = seat.ID
		}
	}
	return view
}

// IsReady reports whether a player has asked for the next match.
func (d *DuelView) IsReady(id string) bool { return slices.Contains(d.Ready, id) }
