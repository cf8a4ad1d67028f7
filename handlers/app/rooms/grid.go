package rooms

import (
	"cmp"
	"context"
	"slices"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/grid"
	"github.com/wordlink/wordlink/rules/ladder"
)

// GridOptions are the options of Do Dot Hot.
type GridOptions struct {
	Rows           *int   `json:"rows,omitempty" example:"10" doc:"Grid: 3 to 20, and 10 by default."`
	Cols           *int   `json:"cols,omitempty" example:"10" doc:"Grid: 3 to 20, and 10 by default."`
	PluralsAndPast bool   `json:"plurals_and_past,omitempty" example:"true" doc:"Grid: allows pot → pots and cite → cited."`
	Branching      bool   `json:"branching,omitempty" example:"true" doc:"Grid: a word may grow from any word that it touches."`
	Target         string `json:"target,omitempty" example:"plant" doc:"Grid: a word that scores five and ends the game."`
	Series         any    `json:"series,omitempty" example:"true" doc:"Grid: true, or \"fanboys\", plays the seven games of the FANBOYS series."`
}

// Layout is the options as the rules take them, with their sizes checked.
func (o GridOptions) Layout() (grid.Options, error) {
	side := func(chosen *int) int {
		if chosen == nil {
			return grid.DefaultSide
		}
		return *chosen
	}
	layout := grid.Options{Rows: side(o.Rows), Cols: side(o.Cols), PluralsAndPast: o.PluralsAndPast, Branching: o.Branching, Target: o.Target}
	return layout, layout.CheckSize()
}

func (o GridOptions) fanboys() (bool, error) {
	switch o.Series {
	case nil, false, "":
		return false, nil
	case true, "fanboys", "FANBOYS":
		return true, nil
	default:
		return false, fault.New(fault.InvalidRequest, `The only series is FANBOYS: send true or "fanboys".`)
	}
}

var gridKind = kind{seats: grid.MaxPlayers, load: loadGrid}

type gridGame struct {
	table  grid.Table
	series grid.Series
}

func loadGrid(ctx context.Context, words wordSource, o Options) (game, error) {
	layout, err := o.Layout()
	if err != nil {
		return nil, err
	}
	fanboys, err := o.fanboys()
	if err != nil {
		return nil, err
	}
	maze, err := words.maze(ctx, ladder.Rules{Set: ladder.Grow})
	if err != nil {
		return nil, err
	}
	table := grid.Table{Graph: maze.Graph, Dictionary: words.Name, Hidden: words.Blocklist.Hides, IsPluralOrPast: dicts.IsPluralOrPast}
	series, err := table.NewSeries(layout, fanboys)
	return &gridGame{table: table, series: series}, err
}

func (g *gridGame) state() any { return &g.series }

func (g *gridGame) status() status {
	switch present := g.series.Game; {
	case present == nil:
		return status{phase: Lobby}
	case present.Over():
		return status{phase: Finished}
	default:
		return status{phase: Playing, turn: int(present.Turn())}
	}
}

func (g *gridGame) apply(_ context.Context, s *scene, by actor, a Action) error {
	switch a.Type {
	case "start":
		return g.start(s, a)
	case "pass":
		return g.play(grid.Action{By: grid.Seat(by.seat), Pass: true})
	case "place":
		return g.place(grid.Seat(by.seat), a)
	default:
		return fault.New(fault.InvalidRequest, "Do Dot Hot has no action %q. A player’s are place and pass.", a.Type)
	}
}

func (g *gridGame) start(s *scene, a Action) (err error) {
	if len(s.seats) == 0 {
		return fault.New(fault.WrongPhase, "Nobody has a seat yet.")
	}
	if g.series.Game == nil {
		// Whoever starts has the advantage, so it goes to a person.
		firstPerson := slices.IndexFunc(s.seats, func(seat Seat) bool { return !seat.Bot })
		g.series.Players, g.series.Starter = len(s.seats), grid.Seat(max(firstPerson, 0))
	}
	at := g.series.Options.Middle()
	if a.Row != nil {
		at.Row = *a.Row
	}
	if a.Col != nil {
		at.Col = *a.Col
	}
	g.series, err = g.table.Next(g.series, a.Seed, at, s.random)
	return err
}

func (g *gridGame) place(by grid.Seat, a Action) error {
	switch {
	case g.series.Game == nil:
		return errNotStarted
	case a.Row == nil || a.Col == nil:
		// Out of turn a page offers no cell, so the turn is the fault to name.
		return cmp.Or(g.series.Game.CheckTurn(by), fault.New(fault.InvalidRequest, "Choose a cell for the word: it needs a row and a column."))
	default:
		return g.play(grid.Action{By: by, Word: a.Word, Cell: grid.Cell{Row: *a.Row, Col: *a.Col}})
	}
}

func (g *gridGame) advance(_ context.Context, s *scene) error {
	present := *g.series.Game
	return g.play(g.table.Choose(present, s.seats[present.Turn()].Level, s.random))
}

func (g *gridGame) play(action grid.Action) error {
	if g.series.Game == nil {
		return errNotStarted
	}
	next, err := g.table.Apply(*g.series.Game, action)
	g.series.Game = &next
	return err
}
