package play

import (
	"context"
	"errors"

	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/player"
)

// Disclose gives a clued puzzle its last word, if the player's attempt at it has ended.
func (p *Play) Disclose(ctx context.Context, who player.Player, found schedule.Puzzle) (schedule.Puzzle, error) {
	if !found.Clued {
		return found, nil
	}
	attempt, err := p.Attempt(ctx, who, found.ID)
	if errors.Is(err, ErrNotStarted) {
		return found, nil
	}
	return attempt.Puzzle, err
}
