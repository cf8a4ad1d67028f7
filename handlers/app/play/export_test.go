package play

import "context"

// CrowdReader reads the crowd's figures without the rest of a review.
func (p *Play) CrowdReader(ctx context.Context, puzzleID string) (func() (Crowd, error), error) {
	g, err := p.game(ctx, puzzleID)
	return func() (Crowd, error) { return p.crowd(ctx, g) }, err
}
