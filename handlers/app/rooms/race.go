package rooms

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/internal/dice"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/race"
)

const (
	kidsDictionary = "en-kids"
	// maxRounds bounds a report, which is read whole.
	maxRounds = 200
)

var raceKind = kind{seats: 1000, load: loadRace}

var errOtherRound = fault.New(fault.WrongPhase, "That round is over.")

// raceGame joins the race to a room.
type raceGame struct {
	words wordSource
	judge race.Judge
	raceState
	// prepared is the puzzle that a start or a wildcard brings.
	prepared race.Puzzle
	// preparedIn is the state that it was made for.
	preparedIn raceState
	// drafted is the entry that a draft has just written.
	drafted *query.RaceEntry
	field   field
}

type raceState struct {
	Settings race.Settings `json:"settings"`
	Round    race.Round    `json:"round"`
	Masked   bool          `json:"masked"`
	// NextWildcard was declared ahead of its round.
	NextWildcard string   `json:"next_wildcard,omitempty"`
	Targets      []Target `json:"targets,omitempty"`
	Linkage      *Linkage `json:"linkage,omitempty"`
}

func loadRace(_ context.Context, words wordSource, o Options) (game, error) {
	set, err := raceRules(o.Rules)
	return &raceGame{words: words, judge: race.Judge{Words: words.Words, Dictionary: words.Name, Rules: set}}, err
}

func raceRules(name string) (ladder.RuleSet, error) {
	rules, err := ladder.ParseRules(cmp.Or(name, string(ladder.Link)), "")
	if err != nil {
		return "", fault.From(fault.InvalidRequest, err)
	}
	return rules.Set, nil
}

func (g *raceGame) open(ctx context.Context, o Options) (err error) {
	switch o.Preset {
	case YoungClass:
		g.Settings = race.Settings{Mode: race.Coached, PlayOn: true}
	case Contest, "":
		g.Settings = race.Settings{Mode: race.Strict}
	default:
		return fault.New(fault.InvalidRequest, "The presets are young_class and contest, not %.24q.", o.Preset)
	}
	if err := g.adjust(RaceAction{Mode: o.Mode, PlayOn: o.PlayOn, Seconds: &o.Seconds}); err != nil {
		return err
	}
	if g.Targets, err = g.setter().targets(ctx, o.Targets, dice.New()); err != nil || !g.words.isOwn() {
		return err
	}
	linkage, err := g.setter().linkage(ctx)
	g.Linkage = &linkage
	return err
}

// adjust takes over the settings that are given.
func (g *raceGame) adjust(a RaceAction) error {
	g.Settings.Mode = cmp.Or(a.Mode, g.Settings.Mode)
	g.Settings.PlayOn = *cmp.Or(a.PlayOn, &g.Settings.PlayOn)
	g.Settings.Seconds = *cmp.Or(a.Seconds, &g.Settings.Seconds)
	return g.Settings.Check()
}

func (g *raceGame) state() any { return &g.raceState }

func (g *raceGame) status() status {
	switch {
	case g.Round.Running():
		return status{phase: Playing, deadline: g.Round.Deadline}
	case g.Round.Number == 0:
		return status{phase: Lobby}
	default:
		return status{phase: Finished}
	}
}

func (g *raceGame) advance(_ context.Context, s *scene) error {
	g.Round = g.Round.At(s.now)
	return nil
}

func (g *raceGame) prepare(ctx context.Context, s *scene, by actor, a Action) (done bool, err error) {
	g.Round = g.Round.At(s.now)
	if err := g.allows(by, a); err != nil {
		return false, err
	}
	g.preparedIn = g.raceState
	switch a.Type {
	case "draft":
		return true, g.draft(ctx, s, s.seats[by.seat], a.Ladder)
	case "start":
		if _, err := g.Round.Next(race.Puzzle{}, g.Settings, s.now); err != nil {
			return false, err
		}
		g.prepared, err = g.nextPuzzle(ctx, a.Pairing, s.random)
	case "wildcard":
		g.prepared, err = g.wildPuzzle(ctx, a.Letter)
	}
	return false, err
}

// allows checks who sends an action, that it is whole, and its round.
func (g *raceGame) allows(by actor, a Action) error {
	switch a.Type {
	case "draft", "submit":
		if by.host {
			return fault.New(fault.Forbidden, "The host does not race. To enter somebody's ladder, have it judged.")
		}
	case "start", "wildcard", "reinstate", "judge", "end_round", "mask", "unmask":
		if !by.host {
			return errHostOnly
		}
	default:
		return fault.New(fault.InvalidRequest, "A race has no action called %.32q.", a.Type)
	}
	if a.Ladder == nil && slices.Contains([]string{"draft", "submit", "judge"}, a.Type) {
		return fault.New(fault.InvalidRequest, "A %s action needs a ladder.", a.Type)
	}
	if a.Round != 0 && a.Round != g.Round.Number {
		return errOtherRound
	}
	return nil
}

func (g *raceGame) apply(ctx context.Context, s *scene, by actor, a Action) (err error) {
	// The action was meant for the round that prepare saw.
	if g.Round.Number != g.preparedIn.Round.Number {
		return errOtherRound
	}
	switch a.Type {
	case "start":
		return g.start(ctx, s, a)
	case "wildcard":
		return g.declare()
	case "submit":
		return g.submit(ctx, s, s.seats[by.seat], a.Ladder)
	case "judge":
		return g.judgePaper(ctx, s, a)
	case "reinstate":
		return g.reinstate(ctx, s, a.Player)
	case "end_round":
		g.Round, err = g.Round.End(race.Stopped)
	case "mask", "unmask":
		g.Masked, s.minor = a.Type == "mask", true
	}
	return err
}

func (g *raceGame) start(ctx context.Context, s *scene, a Action) error {
	if g.Round.Number >= maxRounds {
		return fault.New(fault.WrongPhase, "A room holds %d rounds. Open a new one.", maxRounds)
	}
	if g.NextWildcard != g.preparedIn.NextWildcard {
		return fault.New(fault.StaleRevision, "A wildcard has just been declared. Start again.")
	}
	if err := g.adjust(a.RaceAction); err != nil {
		return err
	}
	next, err := g.Round.Next(g.prepared, g.Settings, s.now)
	if err != nil {
		return err
	}
	if err := g.keepRound(ctx, s); err != nil {
		return err
	}
	g.Round, g.NextWildcard = next, ""
	if i := slices.IndexFunc(g.Targets, func(t Target) bool { return t.Word == next.To }); i >= 0 {
		g.Targets[i].Played = true
	}
	return s.q.EnterEveryone(ctx, next.Number, []string{next.From}, s.row.Code)
}

func (g *raceGame) keepRound(ctx context.Context, s *scene) error {
	if g.Round.Number == 0 {
		return nil
	}
	state, err := json.Marshal(g.Round)
	if err != nil {
		return err
	}
	return s.q.KeepRound(ctx, s.row.Code, g.Round.Number, state)
}

// declare makes the prepared letter wild, in the round that runs or else in the next.
func (g *raceGame) declare() (err error) {
	if g.preparedIn.Round.Running() {
		g.Round, err = g.Round.Declare(g.prepared)
		return err
	}
	err = race.CheckUndeclared(g.NextWildcard)
	g.NextWildcard = g.prepared.Wildcard
	return err
}
