package rooms

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/cache"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ghost"
)

// GhostOptions are the options of Ghost.
type GhostOptions struct {
	MinLength   int  `json:"min_length,omitempty" example:"4" doc:"Ghost: shorter words are left off the list. 4 suits a full dictionary."`
	NameWitness bool `json:"name_witness,omitempty" example:"true" doc:"Ghost: a challenged writer must name the witness."`
}

var ghostKind = kind{seats: 2, starter: ghost.StarterWords(), load: loadGhost}

type ghostListKey struct {
	words     string
	minLength int
}

// ghostLists holds the solved lists, so that each is solved once for all its rooms.
var ghostLists = cache.Weighed[ghostListKey](256<<20, (*ghost.List).Bytes)

func ghostTable(ctx context.Context, words wordSource, minLength int) (ghost.Table, error) {
	list, err := ghostLists.Load(ctx, ghostListKey{words.key(), minLength}, func(ctx context.Context) (list *ghost.List, err error) {
		err = words.rooms.catalog.Heavy(ctx, func() (err error) {
			list, err = ghost.NewList(words.Words, minLength)
			return err
		})
		return list, err
	})
	return ghost.Table{List: list, Hidden: words.Blocklist.Hides}, err
}

type ghostGame struct {
	table   ghost.Table
	options GhostOptions
	series  ghost.Series
}

func loadGhost(ctx context.Context, words wordSource, o Options) (game, error) {
	table, err := ghostTable(ctx, words, o.MinLength)
	return &ghostGame{table: table, options: o.GhostOptions}, err
}

func (g *ghostGame) state() any { return &g.series }

func (g *ghostGame) status() status {
	switch m := g.series.Match; {
	case m == nil:
		return status{phase: Lobby}
	case m.Over():
		return status{phase: Finished}
	default:
		return status{phase: Playing, turn: int(m.Turn)}
	}
}

func (g *ghostGame) apply(_ context.Context, s *scene, by actor, a Action) (err error) {
	switch kind := ghost.Kind(a.Type); kind {
	case "start":
		if len(s.seats) < 2 {
			return fault.New(fault.WrongPhase, "Ghost takes two players. Wait for another, or add the computer.")
		}
		g.series, err = g.series.Next(g.options.NameWitness)
		return err
	case ghost.Letter:
		return g.play(ghost.Action{By: ghost.Seat(by.seat), Kind: kind, Text: a.Letter})
	case ghost.Challenge, ghost.Witness:
		return g.play(ghost.Action{By: ghost.Seat(by.seat), Kind: kind, Text: a.Word})
	default:
		return fault.New(fault.InvalidRequest, "Ghost has no action %q. A player’s are letter, challenge and witness.", a.Type)
	}
}

func (g *ghostGame) advance(_ context.Context, s *scene) error {
	m := *g.series.Match
	return g.play(g.table.Choose(m, s.seats[m.Turn].Level, s.random))
}

func (g *ghostGame) play(action ghost.Action) error {
	if g.series.Match == nil {
		return errNotStarted
	}
	m, err := g.table.Apply(*g.series.Match, action)
	g.series.Match = &m
	return err
}
