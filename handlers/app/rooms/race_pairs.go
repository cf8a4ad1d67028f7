package rooms

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/wordlink/wordlink/handlers/app/internal/dice"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/race"
)

// adviceTime leaves a request time to answer, on a dictionary so large that a
// graph for each letter takes longer.
const adviceTime = 8 * time.Second

// Propose shows a race's host the pair that a start would bring, with its key.
func (r *Rooms) Propose(ctx context.Context, who Caller, code string, wish Pairing) (Proposal, error) {
	_, g, err := r.hostedRace(ctx, who, code)
	if err != nil {
		return Proposal{}, err
	}
	return g.propose(ctx, wish, dice.New())
}

// Advise tells a race's host which wild letters would link a pair or lower its
// par. There are none unless the rules are link.
func (r *Rooms) Advise(ctx context.Context, who Caller, code, from, to string) (Advice, error) {
	_, g, err := r.hostedRace(ctx, who, code)
	if err != nil {
		return Advice{}, err
	}
	plain, err := g.setter().given(ctx, from, to, "")
	advice := Advice{Letters: []WildLetter{}, Complete: true}
	if err != nil || g.judge.Rules != ladder.Link {
		return advice, err
	}
	// The pair's own letters are the likeliest to help, so they are tried first.
	letters := slices.Clone(g.words.Words.Alphabet())
	slices.SortStableFunc(letters, func(a, b string) int {
		return strings.Count(plain.From+plain.To, b) - strings.Count(plain.From+plain.To, a)
	})
	deadline := r.now().Add(adviceTime)
	for _, letter := range letters {
		if advice.Complete = r.hasTime(ctx, deadline); !advice.Complete {
			break
		}
		wild, err := g.setter().given(ctx, from, to, letter)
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
func (r *Rooms) hasTime(ctx context.Context, deadline time.Time) bool {
	return ctx.Err() == nil && r.now().Before(deadline)
}

func (r *Rooms) hostedRace(ctx context.Context, who Caller, code string) (*visit, *raceGame, error) {
	v, err := r.enter(ctx, who, code)
	if err != nil {
		return nil, nil, err
	}
	if v.role != Host {
		return nil, nil, errHostOnly
	}
	g, ok := v.game.(*raceGame)
	if !ok {
		return nil, nil, fault.New(fault.NotFound, "This room holds no race.")
	}
	return v, g, nil
}

func (g *raceGame) setter() setter { return setter{words: g.words, rules: g.judge.Rules} }

func (g *raceGame) propose(ctx context.Context, wish Pairing, random *rand.Rand) (Proposal, error) {
	wildcard := cmp.Or(g.words.Language.Normalize(wish.Wildcard), g.NextWildcard)
	if g.NextWildcard != "" && wildcard != g.NextWildcard {
		return Proposal{}, race.CheckUndeclared(g.NextWildcard)
	}
	from, to := strings.TrimSpace(wish.From), strings.TrimSpace(wish.To)
	next := slices.IndexFunc(g.Targets, func(t Target) bool { return !t.Played && t.Problem == "" })
	var p race.Puzzle
	var err error
	switch {
	case from != "":
		return g.setter().given(ctx, from, to, wildcard)
	case to != "":
		p, err = g.setter().approach(ctx, to, wildcard, random)
	case next >= 0 && wish.Difficulty == "":
		return g.setter().given(ctx, g.Targets[next].From, g.Targets[next].Word, wildcard)
	default:
		p, err = g.setter().draw(ctx, wish.Difficulty, wildcard, []race.Puzzle{g.Round.Puzzle}, random)
	}
	return Proposal{Found: err == nil, Puzzle: p}, err
}

func (g *raceGame) nextPuzzle(ctx context.Context, wish Pairing, random *rand.Rand) (race.Puzzle, error) {
	p, err := g.propose(ctx, wish, random)
	if err == nil && !p.Found {
		err = fault.New(fault.NoLadder, "No ladder leads from ‘%s’ to ‘%s’ in %s.", p.From, p.To, g.words.Name)
	}
	return p.Puzzle, err
}

// wildPuzzle is the running round's pair with a letter wild. Between rounds it
// has only the letter.
func (g *raceGame) wildPuzzle(ctx context.Context, typed string) (race.Puzzle, error) {
	rules, err := g.setter().wild(typed)
	switch {
	case err != nil:
		return race.Puzzle{}, err
	case rules.Wildcard == "":
		return race.Puzzle{}, fault.New(fault.InvalidRequest, "Say which letter is wild.")
	case !g.Round.Running():
		return race.Puzzle{Wildcard: rules.Wildcard}, nil
	}
	course, err := g.setter().course(ctx, rules.Wildcard)
	if err != nil {
		return race.Puzzle{}, err
	}
	// A wildcard only adds steps, so the pair still has a ladder.
	p, _ := course.Solve(g.Round.From, g.Round.To)
	return p, nil
}
