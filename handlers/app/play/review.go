package play

import (
	"context"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/cost"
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
	Steps      []puzzle.ReviewedStep `json:"steps" doc:"One for each step of the final ladder."`
	Shortest   puzzle.Shortest       `json:"shortest"`
	Crowd      Crowd                 `json:"crowd"`
	SameLadder int64                 `json:"same_ladder" example:"31" doc:"How many solvers ended on the caller's ladder, the caller included."`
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
	var review Review
	cost.Of(ctx, func() {
		review.Steps, review.Advice = g.board.Advise(state.Ladder())
		review.Shortest = g.board.Shortest(shortestBreadth)
	})
	if review.Crowd, err = p.crowd(ctx, g); err != nil {
		return Review{}, err
	}
	standing, err := p.db.Standing(ctx, puzzleID, strings.Join(state.Ladder(), " "), 0)
	review.SameLadder = standing.SameLadder
	return review, err
}

const commonLadders = 3

// Crowd is how everyone did at a puzzle, ranked or not.
type Crowd struct {
	Solved  int64         `json:"solved" example:"120" doc:"How many players have solved the puzzle."`
	Scores  []CrowdScore  `json:"scores" doc:"Best first."`
	Ladders []CrowdLadder `json:"ladders" doc:"The three most common, leaving out any with a blocked or sensitive word."`
}

// CrowdScore is how many players made a score.
type CrowdScore struct {
	Score   int   `json:"score" example:"0"`
	Players int64 `json:"players" example:"48"`
}

// CrowdLadder is how many players ended on a ladder.
type CrowdLadder struct {
	Ladder  []string `json:"ladder" example:"[\"cold\",\"cord\",\"card\",\"ward\",\"warm\"]"`
	Players int64    `json:"players" example:"31"`
}

func (p *Play) crowd(ctx context.Context, g game) (Crowd, error) {
	crowd := Crowd{Scores: []CrowdScore{}}
	err := p.db.Snapshot(ctx, func(q *query.Queries) error {
		scores, err := q.CrowdScores(ctx, g.puzzle.ID)
		if err != nil {
			return err
		}
		for _, row := range scores {
			crowd.Scores = append(crowd.Scores, CrowdScore(row))
			crowd.Solved += row.Players
		}
		ladders, err := q.CrowdLadders(ctx, g.puzzle.ID)
		crowd.Ladders = g.fitToShow(ladders)
		return err
	})
	return crowd, err
}

func (g game) fitToShow(rows []query.CrowdLaddersRow) []CrowdLadder {
	ladders := []CrowdLadder{}
	for _, row := range rows {
		if words := strings.Fields(row.Words); len(ladders) < commonLadders && !slices.ContainsFunc(words, g.withholds) {
			ladders = append(ladders, CrowdLadder{Ladder: words, Players: row.Players})
		}
	}
	return ladders
}
