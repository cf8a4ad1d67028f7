package race

import (
	"cmp"
	"context"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/internal/dice"
	"github.com/wordlink/wordlink/handlers/app/internal/nearmiss"
	"github.com/wordlink/wordlink/handlers/app/pairs"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/fault"
	rules "github.com/wordlink/wordlink/rules/race"
)

// maxRounds bounds a report, which is read whole.
const maxRounds = 200

var errNoMoreRounds = fault.New(fault.WrongPhase, "A room holds %d rounds. Open a new one.", maxRounds)

type game struct {
	options Options
	setter  pairs.Setter
	judge   rules.Judge
	filter  rules.Filter
	misses  *nearmiss.Tally
	state
	// prepared is the puzzle that a wildcard brings.
	prepared rules.Puzzle
	// heats are the rounds that a start or a duel's ready brings.
	heats []rules.Heat
	// preparedIn is the state that they were made for.
	preparedIn state
	// ladder is what a contestant's action brings.
	ladder []string
	// drafted is the entry that a draft has just written.
	drafted *query.RaceEntry
	field   field
}

type state struct {
	Settings rules.Settings `json:"settings"`
	Round    rules.Round    `json:"round"`
	Masked   bool           `json:"masked"`
	// NextWildcard was declared ahead of its round.
	NextWildcard string         `json:"next_wildcard,omitempty"`
	Targets      []pairs.Aim    `json:"targets,omitempty"`
	Linkage      *pairs.Linkage `json:"linkage,omitempty"`

	// HostChose says that a host who plays had a hand in the round's pair.
	HostChose   bool `json:"host_chose,omitempty"`
	HasComputer bool `json:"has_computer,omitempty"`
	// Moves are in the order of their times.
	Moves []move     `json:"moves,omitempty"`
	Duel  rules.Duel `json:"duel,omitzero"`
}

func (g *game) Open(ctx context.Context) (err error) {
	o := g.options
	switch o.Preset {
	case YoungClass:
		g.Settings = rules.Settings{Mode: rules.Coached, PlayOn: true}
	case Contest, "":
		g.Settings = rules.Settings{Mode: rules.Strict}
	default:
		return fault.New(fault.InvalidRequest, "The presets are young_class and contest, not %.24q.", o.Preset)
	}
	if err := g.adjust(Details{Mode: o.Mode, PlayOn: o.PlayOn, Seconds: &o.Seconds}); err != nil {
		return err
	}
	if o.Duel {
		return g.openDuel(ctx)
	}
	if g.Targets, err = g.setter.Aim(ctx, o.Targets, dice.New()); err != nil {
		return err
	}
	if !g.setter.Words.IsOwn() {
		return nil
	}
	linkage, err := g.setter.Linkage(ctx)
	g.Linkage = &linkage
	return err
}

// adjust takes over the settings that are given.
func (g *game) adjust(a Details) error {
	g.Settings.Mode = cmp.Or(a.Mode, g.Settings.Mode)
	g.Settings.PlayOn = *cmp.Or(a.PlayOn, &g.Settings.PlayOn)
	g.Settings.Seconds = *cmp.Or(a.Seconds, &g.Settings.Seconds)
	return g.Settings.Check()
}

func (g *game) Stored() any                 { return g.state }
func (g *game) Restore(stored []byte) error { return rooms.Restore(&g.state, stored) }

func (g *game) Status() rooms.Status {
	switch {
	case g.Round.Running():
		status := rooms.Status{Phase: rooms.Playing, Deadline: g.Round.Deadline, Cue: g.nextMove()}
		if g.options.Duel && status.Cue.IsZero() {
			status.Cue = status.Deadline
		}
		return status
	case g.Round.Number == 0:
		return rooms.Status{Phase: rooms.Lobby, Cue: g.Duel.StartsAt}
	default:
		return rooms.Status{Phase: rooms.Finished, Cue: g.Duel.StartsAt}
	}
}

func (g *game) Advance(ctx context.Context, s *rooms.State) error {
	if err := g.moveComputers(ctx, s, s.Now); err != nil {
		return err
	}
	g.Round = g.Round.At(s.Now)
	return g.moderate(ctx, s)
}

func (g *game) start(ctx context.Context, s *rooms.State, details Details) error {
	if g.Round.Number >= maxRounds {
		return errNoMoreRounds
	}
	if g.NextWildcard != g.preparedIn.NextWildcard {
		return fault.New(fault.StaleRevision, "A wildcard has just been declared. Start again.")
	}
	if err := g.adjust(details); err != nil {
		return err
	}
	g.HostChose = g.options.HostPlays && (details.From != "" || details.To != "" || len(g.Targets) > 0)
	return g.begin(ctx, s, g.heats[0], s.Now)
}

func (g *game) begin(ctx context.Context, s *rooms.State, heat rules.Heat, at time.Time) error {
	next, err := g.Round.Next(heat.Puzzle, g.Settings, at)
	if err != nil {
		return err
	}
	if err := g.keepRound(ctx, s); err != nil {
		return err
	}
	g.Round, g.NextWildcard = next, ""
	if i := slices.IndexFunc(g.Targets, func(t pairs.Aim) bool { return t.Word == next.To }); i >= 0 {
		g.Targets[i].Played = true
	}
	if err := s.Q.EnterEveryone(ctx, next.Number, []string{next.From}, s.Code); err != nil {
		return err
	}
	return g.enterComputers(ctx, s, heat.Ways)
}

func (g *game) keepRound(ctx context.Context, s *rooms.State) error {
	if g.Round.Number == 0 {
		return nil
	}
	state, err := json.Marshal(g.Round)
	if err != nil {
		return err
	}
	return s.Q.KeepRound(ctx, s.Code, g.Round.Number, state)
}

// declare makes the prepared letter wild, in the round that runs or else in the next.
func (g *game) declare() (err error) {
	if g.preparedIn.Round.Running() {
		g.Round, err = g.Round.Declare(g.prepared)
		return err
	}
	err = rules.CheckUndeclared(g.NextWildcard)
	g.NextWildcard = g.prepared.Wildcard
	return err
}

func (g *game) propose(ctx context.Context, wish Pairing, random *rand.Rand) (pairs.Proposal, error) {
	wildcard := cmp.Or(g.setter.Words.Language.Normalize(wish.Wildcard), g.NextWildcard)
	if g.NextWildcard != "" && wildcard != g.NextWildcard {
		return pairs.Proposal{}, rules.CheckUndeclared(g.NextWildcard)
	}
	from, to := strings.TrimSpace(wish.From), strings.TrimSpace(wish.To)
	next := slices.IndexFunc(g.aims(), func(t pairs.Aim) bool { return !t.Played && t.Playable() })
	var p rules.Puzzle
	var err error
	switch {
	case from != "":
		return g.setter.Given(ctx, from, to, wildcard)
	case to != "":
		p, err = g.approach(ctx, to, wildcard, random)
	case next >= 0 && wish.Difficulty == "" && g.setter.Words.Blocklist.Blocks(g.Targets[next].From):
		p, err = g.approach(ctx, g.Targets[next].Word, wildcard, random)
	case next >= 0 && wish.Difficulty == "":
		return g.setter.Given(ctx, g.Targets[next].From, g.Targets[next].Word, wildcard)
	default:
		p, err = g.setter.Draw(ctx, wish.Difficulty, wildcard, []rules.Puzzle{g.Round.Puzzle}, random)
	}
	return pairs.Proposal{Found: err == nil, Puzzle: p}, err
}

// aims are the targets, of which any that has been blocked since gets no round.
func (g *game) aims() []pairs.Aim {
	aims := slices.Clone(g.Targets)
	for i, aim := range aims {
		if g.setter.Words.Blocklist.Blocks(aim.Word) {
			aims[i].Obstacle, aims[i].Wildcard = fault.InvalidRequest, ""
		}
	}
	return aims
}

// approach finds a start for a target, or says what the host can do instead.
func (g *game) approach(ctx context.Context, to, wildcard string, random *rand.Rand) (rules.Puzzle, error) {
	p, err := g.setter.Approach(ctx, to, wildcard, random)
	if fault.CodeOf(err) == fault.NoLadder {
		err = fault.New(fault.NoLadder, "%v Give a start word too, or clear the target and have a pair picked.", err)
	}
	return p, err
}

func (g *game) prepareRound(ctx context.Context, wish Pairing, random *rand.Rand) error {
	p, err := g.propose(ctx, wish, random)
	if err != nil {
		return err
	}
	if !p.Found {
		return fault.New(fault.NoLadder, "No ladder leads from ‘%s’ to ‘%s’ in %s.", p.From, p.To, g.setter.Words.Title())
	}
	heat, err := g.heat(ctx, p.Puzzle, random)
	g.heats = []rules.Heat{heat}
	return err
}

// wildPuzzle is the running round's pair with a letter wild. Between rounds it
// has only the letter.
func (g *game) wildPuzzle(ctx context.Context, typed string) (rules.Puzzle, error) {
	wild, err := g.setter.Wild(typed)
	switch {
	case err != nil:
		return rules.Puzzle{}, err
	case wild.Wildcard == "":
		return rules.Puzzle{}, fault.New(fault.InvalidRequest, "Say which letter is wild.")
	case !g.Round.Running():
		return rules.Puzzle{Wildcard: wild.Wildcard}, nil
	}
	course, err := g.setter.Course(ctx, wild.Wildcard)
	if err != nil {
		return rules.Puzzle{}, err
	}
	// A wildcard only adds steps, so the pair still has a ladder.
	p, _ := course.Solve(g.Round.From, g.Round.To)
	return p, nil
}
