// Package race adapts the Word Link race to a room. It gives a host pairs,
// advice and a report, and moderates a duel itself.
package race

import (
	"cmp"
	"context"

	"github.com/wordlink/wordlink/handlers/app/internal/dice"
	"github.com/wordlink/wordlink/handlers/app/internal/nearmiss"
	"github.com/wordlink/wordlink/handlers/app/pairs"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	rules "github.com/wordlink/wordlink/rules/race"
)

// Game is the game's name.
const Game rooms.Game = "race"

// The presets of a race. Each fills in what the plan leaves out.
const (
	// YoungClass is coached, with play on, in Kids' English.
	YoungClass = "young_class"
	// Contest is strict, and ends with its winner.
	Contest = "contest"
)

// Options are the options of a race.
type Options struct {
	Preset  string     `json:"preset,omitempty" enum:"young_class,contest" example:"young_class" doc:"Race: young_class is coached, with play_on, in the children's edition of the default dictionary. Other fields override it."`
	Rules   string     `json:"rules,omitempty" example:"link" doc:"Race: link unless given."`
	Mode    rules.Mode `json:"mode,omitempty" enum:"strict,coached" example:"coached" doc:"Race: strict unless given."`
	PlayOn  *bool      `json:"play_on,omitempty" example:"true" doc:"Race: the others may finish after the winner."`
	Seconds int        `json:"seconds,omitempty" minimum:"0" maximum:"86400" example:"180" doc:"Race: the length of a round. 0 is no timer."`
	Targets []string   `json:"targets,omitempty" maxItems:"100" example:"[\"night\",\"coat\"]" doc:"Race: words to aim for, a round each."`

	HostPlays bool `json:"host_plays,omitempty" example:"true" doc:"Race: the host joins like anyone else, and sees what a contestant sees. There is no screen."`
	Duel      bool `json:"duel,omitempty" example:"true" doc:"Race: host_plays for two, in which the server picks the pairs, counts down and keeps a best of three. It is coached and has a timer of 180 seconds, unless others are given."`
}

// Choice fills in what a host's choice of words leaves out.
func Choice(choice wordset.Choice, o Options) wordset.Choice {
	choice.Young = o.Preset == YoungClass
	return choice
}

// Races holds what a race's host can ask for besides an action.
type Races struct {
	rooms  *rooms.Rooms
	pairs  *pairs.Pairs
	misses *nearmiss.Tally
}

// New makes the use cases.
func New(r *rooms.Rooms, p *pairs.Pairs, misses *nearmiss.Tally) *Races {
	return &Races{rooms: r, pairs: p, misses: misses}
}

// Kind is the game, for [rooms.Register].
func (r *Races) Kind() rooms.Kind[Options] {
	return rooms.Kind[Options]{Game: Game, Seats: 1000, Seating: seating, Words: Choice, Load: r.load}
}

func (r *Races) load(_ context.Context, words wordset.Set, o Options) (rooms.Adapter, error) {
	words = words.WithTargets(o.Targets)
	// Only English has dictionaries for children, so elsewhere the preset makes the pairs easier.
	words.Kids = words.Kids || o.Preset == YoungClass && words.Language.Exact() != lexicon.English
	setter, err := r.pairs.Setter(words, o.Rules)
	return &game{
		options: o, setter: setter, misses: r.misses,
		judge:  rules.Judge{Words: words.Words, Dictionary: words.Title(), Rules: setter.Rules},
		filter: rules.Filter{Words: words.Words, Hidden: words.Hides, Offends: words.Offends},
	}, err
}

// Propose shows the host the pair that a start would bring, with its key.
func (r *Races) Propose(ctx context.Context, who rooms.Caller, code string, wish Pairing) (pairs.Proposal, error) {
	g, err := r.watched(ctx, who, code)
	if err != nil {
		return pairs.Proposal{}, err
	}
	return g.propose(ctx, wish, dice.New())
}

// Advise tells the host which wild letters would link a pair or lower its par.
func (r *Races) Advise(ctx context.Context, who rooms.Caller, code, from, to string) (pairs.Advice, error) {
	g, err := r.watched(ctx, who, code)
	if err != nil {
		return pairs.Advice{}, err
	}
	return g.setter.Advise(ctx, from, to)
}

// watched is a race whose host may know the answers.
func (r *Races) watched(ctx context.Context, who rooms.Caller, code string) (*game, error) {
	g, _, err := r.hosted(ctx, who, code)
	if err == nil && g.options.hostPlays() {
		err = errHostPlays
	}
	return g, err
}

func (r *Races) hosted(ctx context.Context, who rooms.Caller, code string) (*game, rooms.Hosted, error) {
	room, err := r.rooms.Hosted(ctx, who, code)
	if g, ok := room.Game.(*game); ok {
		return g, room, nil
	}
	return nil, room, cmp.Or(err, fault.New(fault.NotFound, "This room holds no race."))
}
