package pairs

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
)

// adviceTime leaves a request time to answer, on a dictionary so large that a
// graph for each letter takes longer.
const adviceTime = 8 * time.Second

// Advice says which wild letters would help with a pair.
type Advice struct {
	Letters  []WildLetter `json:"letters" doc:"Those that link the pair or lower its par, the best first."`
	Complete bool         `json:"complete" example:"true" doc:"False if time ran out before every letter was tried."`
}

// WildLetter is a letter, and a pair's par when it is wild.
type WildLetter struct {
	Letter string `json:"letter" example:"e"`
	Par    int    `json:"par" example:"3"`
}

// Advise says which wild letters would link a pair or lower its
// par. There are none unless the rules are link.
func (s Setter) Advise(ctx context.Context, from, to string) (Advice, error) {
	plain, err := s.Given(ctx, from, to, "")
	if err != nil {
		return Advice{}, err
	}
	advice := Advice{Letters: []WildLetter{}, Complete: true}
	if s.Rules != ladder.Link {
		return advice, nil
	}
	// The pair's own letters are the likeliest to help, so they are tried first.
	letters := slices.Clone(s.Words.Words.Alphabet())
	slices.SortStableFunc(letters, func(a, b string) int {
		return strings.Count(plain.From+plain.To, b) - strings.Count(plain.From+plain.To, a)
	})
	deadline := s.now().Add(adviceTime)
	for _, letter := range letters {
		if !s.hasTime(ctx, deadline) {
			advice.Complete = false
			break
		}
		wild, err := s.Given(ctx, from, to, letter)
		if err != nil && fault.CodeOf(err) != fault.TooLarge {
			return Advice{}, err
		}
		if wild.Found && (!plain.Found || wild.Par < plain.Par) {
			advice.Letters = append(advice.Letters, WildLetter{Letter: letter, Par: wild.Par})
		}
	}
	slices.SortStableFunc(advice.Letters, func(a, b WildLetter) int { return a.Par - b.Par })
	return advice, nil
}

// hasTime reports whether another wild letter is worth a graph. The cache
// would build it even for a caller who has gone.
func (s Setter) hasTime(ctx context.Context, deadline time.Time) bool {
	return ctx.Err() == nil && s.now().Before(deadline)
}
