package grid

import (
	"math/rand/v2"
	"slices"

	"github.com/wordlink/wordlink/rules/fault"
)

// Fanboys lists the seeds of the FANBOYS series, in order.
func Fanboys() []string { return []string{"for", "and", "nor", "but", "or", "yet", "so"} }

// Series is the games that the same players have played in a row: the FANBOYS
// series, or rematches. The starter rotates, and the points add up.
type Series struct {
	Options Options `json:"options"`
	Fanboys bool    `json:"fanboys"`
	Players int     `json:"players"`
	// Starter begins the first game.
	Starter Seat     `json:"starter"`
	Earlier []Result `json:"earlier"`
	// Game is the present game, or nil before the first.
	Game *Game `json:"game"`
}

// Result is what a series remembers of a game.
type Result struct {
	Seed   string `json:"seed"`
	Scores []int  `json:"scores"`
}

// NewSeries checks options as they were typed. Its caller seats the players.
func (t Table) NewSeries(o Options, fanboys bool) (Series, error) {
	o, err := t.Prepare(o)
	if err != nil || !fanboys {
		return Series{Options: o}, err
	}
	for _, seed := range Fanboys() {
		if _, err := t.NewGame(o, 1, 0, seed, o.Middle()); err != nil {
			return Series{}, fault.New(fault.CodeOf(err), "The FANBOYS series needs the seed ‘%s’. %v", seed, err)
		}
	}
	return Series{Options: o, Fanboys: true}, nil
}

// Results lists every game so far, the present one last.
func (s Series) Results() []Result {
	if s.Game == nil {
		return nil
	}
	return append(slices.Clip(s.Earlier), Result{Seed: s.Game.Log[0].Word, Scores: s.Game.Scores()})
}

// Totals gives each seat's points over all the games.
func (s Series) Totals() []int {
	totals := make([]int, s.Players)
	for _, result := range s.Results() {
		for seat, score := range result.Scores {
			totals[seat] += score
		}
	}
	return totals
}

// Complete reports whether the last game of FANBOYS is over.
func (s Series) Complete() bool {
	return s.Fanboys && len(s.Results()) == len(Fanboys()) && s.Game.Over()
}

// Next begins the next game, or FANBOYS afresh once it is complete. An empty
// seed leaves the choice to the table.
func (t Table) Next(s Series, seed string, at Cell, random *rand.Rand) (Series, error) {
	if s.Game != nil && !s.Game.Over() {
		return s, fault.New(fault.WrongPhase, "This game is not over yet.")
	}
	next := s
	next.Earlier = s.Results()
	if s.Complete() {
		next.Earlier, next.Starter = nil, s.Game.Starter+1
	}
	seed, err := t.seedOf(next, seed, random)
	if err != nil {
		return s, err
	}
	starter := (next.Starter + Seat(len(next.Earlier))) % Seat(max(s.Players, 1))
	game, err := t.NewGame(s.Options, s.Players, starter, seed, at)
	if err != nil {
		return s, err
	}
	next.Game = &game
	return next, nil
}

func (t Table) seedOf(s Series, typed string, random *rand.Rand) (string, error) {
	typed = t.words().Language().Normalize(typed)
	switch {
	case s.Fanboys:
		seed := Fanboys()[len(s.Earlier)]
		if typed != "" && typed != seed {
			return "", fault.New(fault.InvalidRequest, "This game of the FANBOYS series has the seed ‘%s’.", seed)
		}
		return seed, nil
	case typed == "":
		return t.PickSeed(s.Options, random)
	default:
		return typed, nil
	}
}
