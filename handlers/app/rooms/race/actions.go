package race

import (
	"context"
	"slices"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/fault"
	rules "github.com/wordlink/wordlink/rules/race"
)

// The types of a contestant's actions. A Step adds one word to their ladder.
const (
	Draft  = "draft"
	Submit = "submit"
	Step   = "step"
)

// The types of the host's actions. The outcome of Judge is the paper's [Entry].
const (
	Declare   = "wildcard"
	Reinstate = "reinstate"
	Judge     = "judge"
	EndRound  = "end_round"
	Mask      = "mask"
	Unmask    = "unmask"
)

// Details are the fields of the race's own in an action.
type Details struct {
	Pairing
	Ladder  []string   `json:"ladder,omitempty" maxItems:"500" example:"[\"cold\",\"cord\"]" doc:"For draft, submit and judge: all the words so far."`
	Round   int        `json:"round,omitempty" example:"1" doc:"In a race: if this is not the present round, the action is refused."`
	Seconds *int       `json:"seconds,omitempty" minimum:"0" maximum:"86400" example:"180" doc:"For a race's start: the timer from this round on. 0 is none."`
	Mode    rules.Mode `json:"mode,omitempty" enum:"strict,coached" example:"coached" doc:"For a race's start: the mode from this round on."`
	PlayOn  *bool      `json:"play_on,omitempty" example:"true" doc:"For a race's start: play on, from this round on."`
	// Next is the word of a Step. The API has none: its clients keep their ladder.
	Next *string `json:"-"`
}

// Pairing asks for a pair. With no words it is the next target's or, if there
// is none or a difficulty is given, one made at random. With only To, a start
// is found for it.
type Pairing struct {
	From       string `json:"from,omitempty" example:"cold"`
	To         string `json:"to,omitempty" example:"warm"`
	Wildcard   string `json:"wildcard,omitempty" example:"e"`
	Difficulty string `json:"difficulty,omitempty" example:"easy" doc:"For a pair made at random: easy, medium or hard."`
}

var errOtherRound = fault.New(fault.WrongPhase, "That round is over.")

func (g *game) Prepare(ctx context.Context, s *rooms.State, by rooms.Actor, a rooms.Action) (done bool, err error) {
	g.Round = g.Round.At(s.Now)
	details := rooms.DetailsOf[Details](a)
	if err := g.allows(by, a.Type, details); err != nil {
		return false, err
	}
	g.preparedIn, g.ladder = g.state, details.Ladder
	switch a.Type {
	case Draft:
		return true, g.draft(ctx, s, s.Seats[by.Seat], g.ladder)
	case Step:
		return g.step(ctx, s, s.Seats[by.Seat], *details.Next)
	case rooms.Start:
		if _, err := g.Round.Next(rules.Puzzle{}, g.Settings, s.Now); err != nil {
			return false, err
		}
		g.prepared, err = g.nextPuzzle(ctx, details.Pairing, s.Random)
	case Declare:
		g.prepared, err = g.wildPuzzle(ctx, a.Letter)
	}
	return false, err
}

// allows checks who sends an action, that it is whole, and its round.
func (g *game) allows(by rooms.Actor, action string, details Details) error {
	switch {
	case action == Draft, action == Submit, action == Step && details.Next != nil:
		if by.Host {
			return fault.New(fault.Forbidden, "The host does not race. To enter somebody's ladder, have it judged.")
		}
	case slices.Contains([]string{rooms.Start, Declare, Reinstate, Judge, EndRound, Mask, Unmask}, action):
		if !by.Host {
			return rooms.ErrHostOnly
		}
	default:
		return fault.New(fault.InvalidRequest, "A race has no action called %.32q.", action)
	}
	if details.Ladder == nil && slices.Contains([]string{Draft, Submit, Judge}, action) {
		return fault.New(fault.InvalidRequest, "A %s action needs a ladder.", action)
	}
	if details.Round != 0 && details.Round != g.Round.Number {
		return errOtherRound
	}
	return nil
}

func (g *game) Apply(ctx context.Context, s *rooms.State, by rooms.Actor, a rooms.Action) (err error) {
	// The action was meant for the round that Prepare saw.
	if g.Round.Number != g.preparedIn.Round.Number {
		return errOtherRound
	}
	switch a.Type {
	case rooms.Start:
		return g.start(ctx, s, rooms.DetailsOf[Details](a))
	case Declare:
		return g.declare()
	case Submit, Step:
		return g.submit(ctx, s, s.Seats[by.Seat])
	case Judge:
		return g.judgePaper(ctx, s, a.Name)
	case Reinstate:
		return g.reinstate(ctx, s, a.Player)
	case EndRound:
		g.Round, err = g.Round.End(rules.Stopped)
	case Mask, Unmask:
		g.Masked, s.Minor = a.Type == Mask, true
	}
	return err
}
