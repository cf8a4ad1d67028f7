package play

import (
	"context"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// shortestBreadth keeps the map of a review to about the width of a phone.
const shortestBreadth = 3

var errStillPlaying = fault.New(fault.WrongPhase, "The review comes once the game is over.")

// Review is what a player may learn once their attempt has ended.
type Review struct {
	Steps    []puzzle.ReviewedStep `json:"steps" doc:"One for each step of the final ladder."`
	Shortest puzzle.Shortest       `json:"shortest"`
	Crowd    Crowd                 `json:"crowd"`
	// Advice has each step's advice, to be worded in any language.
	Advice []phrase.Phrase `json:"-"`
}

// Review looks back on the player's attempt, which must have ended.
func (p *Play) Review(ctx context.Context, who player.Player, puzzleID string) (Review, error) {
	g, err := p.game(ctx, puzzleID)
	if err != nil {
		return Review{}, err
	}
	state, err := load(p.db.GetAttempt(ctx, who.ID, puzzleID))
	if err != nil {
		return Review{}, err
	}
	if state.Status == puzzle.Playing {
		return Review{}, errStillPlaying
	}
	steps, advice := g.board.Advise(state.Ladder())
	crowd, err := p.crowd(ctx, g)
	return Review{Steps: steps, Advice: advice, Shortest: g.board.Shortest(shortestBreadth), Crowd: crowd}, err
}
