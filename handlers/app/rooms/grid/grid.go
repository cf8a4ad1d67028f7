// Package grid adapts Do Dot Hot to a room.
package grid

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/rules/fault"
	rules "github.com/wordlink/wordlink/rules/grid"
	"github.com/wordlink/wordlink/rules/ladder"
)

// Game is the game's name.
const Game rooms.Game = "grid"

// The types of a player's actions.
const (
	Place = "place"
	Pass  = "pass"
)

// Details are the fields of the game's own in an action.
type Details struct {
	Seed   string  `json:"seed,omitempty" example:"do" doc:"For the grid's start. Without one, the server picks a suggested seed."`
	Row    *int    `json:"row,omitempty" example:"4" doc:"For the grid's place, and its start, where the default is the middle."`
	Col    *int    `json:"col,omitempty" example:"5" doc:"Goes with row."`
	Target *string `json:"target,omitempty" example:"plant" doc:"For the grid's start: a target in place of the room's, from this game on. An empty one is none."`
}

// Options are the options of Do Dot Hot.
type Options struct {
	Rows           *int   `json:"rows,omitempty" example:"10" doc:"Grid: 3 to 20, and 10 by default."`
	Cols           *int   `json:"cols,omitempty" example:"10" doc:"Grid: 3 to 20, and 10 by default."`
	PluralsAndPast bool   `json:"plurals_and_past,omitempty" example:"true" doc:"Grid: allows pot → pots and cite → cited."`
	Branching      bool   `json:"branching,omitempty" example:"true" doc:"Grid: a word may grow from any word that it touches."`
	Target         string `json:"target,omitempty" example:"plant" doc:"Grid: a word that scores five and ends the game."`
	Series         any    `json:"series,omitempty" example:"true" doc:"Grid: true, or \"fanboys\", plays the seven games of the FANBOYS series."`
}

// Layout is the options as the rules take them, with their sizes checked.
func (o Options) Layout() (rules.Options, error) {
	side := func(chosen *int) int { return *cmp.Or(chosen, new(rules.DefaultSide)) }
	layout := rules.Options{Rows: side(o.Rows), Cols: side(o.Cols), PluralsAndPast: o.PluralsAndPast, Branching: o.Branching, Target: o.Target}
	return layout, layout.CheckSize()
}

func (o Options) fanboys() (bool, error) {
	switch o.Series {
	case nil, false, "":
		return false, nil
	case true, "fanboys", "FANBOYS":
		return true, nil
	default:
		return false, fault.New(fault.InvalidRequest, `The only series is FANBOYS: send true or "fanboys".`)
	}
}

// Kind is the game, for [rooms.Register].
var Kind = rooms.Kind[Options]{Game: Game, Seats: rules.MaxPlayers, Load: func(ctx context.Context, words wordset.Set, o Options) (rooms.Adapter, error) {
	return load(ctx, words, o)
}}

type game struct {
	words  wordset.Set
	table  rules.Table
	series rules.Series
}

func load(ctx context.Context, words wordset.Set, o Options) (*game, error) {
	layout, err := o.Layout()
	if err != nil {
		return nil, err
	}
	fanboys, err := o.fanboys()
	if err != nil {
		return nil, err
	}
	graph, err := words.Graph(ctx, ladder.Rules{Set: ladder.Grow})
	if err != nil {
		return nil, err
	}
	table := rules.Table{
		Graph: graph, Dictionary: words.Title(), Seeds: dicts.ExamplesIn(words.Language).Seeds(), Hidden: words.Hides, IsPluralOrPast: dicts.IsPluralOrPast,
	}
	series, err := table.NewSeries(layout, fanboys)
	return &game{words: words, table: table, series: series}, err
}

func (g *game) Stored() any                 { return g.series }
func (g *game) Restore(stored []byte) error { return rooms.Restore(&g.series, stored) }

func (g *game) Number() int { return g.series.Number() }

func (g *game) Status() rooms.Status {
	switch present := g.series.Game; {
	case present == nil:
		return rooms.Status{Phase: rooms.Lobby}
	case present.Over():
		return rooms.Status{Phase: rooms.Finished}
	default:
		return rooms.Status{Phase: rooms.Playing, Turn: int(present.Turn())}
	}
}

func (g *game) Apply(_ context.Context, s *rooms.State, by rooms.Actor, a rooms.Action) error {
	switch a.Type {
	case rooms.Start:
		return g.start(s, rooms.DetailsOf[Details](a))
	case Pass:
		return g.play(rules.Action{By: rules.Seat(by.Seat), Pass: true})
	case Place:
		return g.place(rules.Seat(by.Seat), a.Word, rooms.DetailsOf[Details](a))
	default:
		return fault.New(fault.InvalidRequest, "Do Dot Hot has no action %q. A player’s are place and pass.", a.Type)
	}
}

func (g *game) start(s *rooms.State, a Details) error {
	if len(s.Seats) == 0 {
		return fault.New(fault.WrongPhase, "Nobody has a seat yet.")
	}
	if g.series.Game == nil {
		// Whoever starts has the advantage, so it goes to a person.
		firstPerson := slices.IndexFunc(s.Seats, func(seat rooms.Seat) bool { return !seat.Bot })
		g.series.Players, g.series.Starter = len(s.Seats), rules.Seat(max(firstPerson, 0))
	}
	return g.plant(a, s.Random)
}

// plant begins the next game of the series.
func (g *game) plant(a Details, random *rand.Rand) (err error) {
	if a.Target != nil {
		aimed := g.series.Options
		aimed.Target = *a.Target
		checked, err := g.table.NewSeries(aimed, g.series.Fanboys)
		if err != nil {
			return err
		}
		g.series.Options = checked.Options
	}
	at := g.series.Options.Middle()
	at = rules.Cell{Row: *cmp.Or(a.Row, &at.Row), Col: *cmp.Or(a.Col, &at.Col)}
	g.series, err = g.table.Next(g.series, a.Seed, at, random)
	return err
}

func (g *game) place(by rules.Seat, word string, a Details) error {
	switch {
	case g.series.Game == nil:
		return rooms.ErrNotStarted
	case a.Row == nil || a.Col == nil:
		// Out of turn a page offers no cell, so the turn is the fault to name.
		return cmp.Or(g.series.Game.CheckTurn(by), fault.New(fault.InvalidRequest, "Choose a cell for the word: it needs a row and a column."))
	default:
		return g.play(rules.Action{By: by, Word: word, Cell: rules.Cell{Row: *a.Row, Col: *a.Col}})
	}
}

func (g *game) Advance(_ context.Context, s *rooms.State) error {
	present := *g.series.Game
	return g.play(g.table.Choose(present, s.Seats[present.Turn()].Level, s.Random))
}

func (g *game) play(action rules.Action) error {
	if g.series.Game == nil {
		return rooms.ErrNotStarted
	}
	next, err := g.table.Apply(*g.series.Game, action)
	g.series.Game = &next
	return err
}
