// Package pairs sets the two ends of a ladder on a set of words, for a race or
// a worksheet.
package pairs

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/cost"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
	"github.com/wordlink/wordlink/rules/race"
)

var errBlocked = fault.New(fault.InvalidRequest, "That word is blocked here. Choose another.")

// Pairs holds the package's use cases.
type Pairs struct {
	catalog *catalog.Catalog
	sets    *wordset.Sets
	now     func() time.Time
}

// New makes the use cases.
func New(dictionaries *catalog.Catalog, sets *wordset.Sets, now func() time.Time) *Pairs {
	return &Pairs{catalog: dictionaries, sets: sets, now: now}
}

// Setter sets pairs on some words. It may build a graph, so it works outside
// any transaction.
type Setter struct {
	Words wordset.Set
	Rules ladder.RuleSet

	catalog *catalog.Catalog
	now     func() time.Time
}

// Setter sets pairs under the named rules, or else under link.
func (p *Pairs) Setter(words wordset.Set, rules string) (Setter, error) {
	parsed, err := ladder.ParseRules(cmp.Or(rules, string(ladder.Link)), "")
	if err != nil {
		return Setter{}, fault.From(fault.InvalidRequest, err)
	}
	return Setter{Words: words, Rules: parsed.Set, catalog: p.catalog, now: p.now}, nil
}

func (p *Pairs) choose(ctx context.Context, choice wordset.Choice, rules string) (Setter, error) {
	words, err := p.sets.Choose(ctx, choice)
	if err != nil {
		return Setter{}, err
	}
	return p.Setter(words, rules)
}

// Proposal is a pair as the host sees it before the round.
type Proposal struct {
	Found bool `json:"found" example:"true" doc:"If false, no ladder links the two words."`
	race.Puzzle
}

// Wild is the rules with a typed letter wild, or none.
func (s Setter) Wild(typed string) (ladder.Rules, error) {
	rules, err := ladder.ParseRules(string(s.Rules), s.Words.Language.Normalize(typed))
	if err != nil {
		return rules, fault.From(fault.InvalidRequest, err)
	}
	return rules, nil
}

// Course is the words, linked with a letter wild, or none.
func (s Setter) Course(ctx context.Context, wildcard string) (race.Course, error) {
	rules, err := s.Wild(wildcard)
	if err != nil {
		return race.Course{}, err
	}
	graph, err := s.Words.Graph(ctx, rules)
	gone := func() bool { return ctx.Err() != nil }
	return race.Course{Graph: graph, Hidden: s.Words.Hides, Kids: s.Words.Kids, Stop: gone}, err
}

// end looks up a word that the host typed for one end of a pair.
func (s Setter) end(typed string) (lexicon.ID, error) {
	word := s.Words.Language.Normalize(typed)
	switch {
	case word == "":
		return 0, fault.New(fault.InvalidRequest, "A pair needs both its words.")
	case s.Words.Blocklist.Blocks(word):
		return 0, errBlocked
	}
	return s.Words.Find(word)
}

// Given solves a pair of the host's choosing.
func (s Setter) Given(ctx context.Context, from, to, wildcard string) (Proposal, error) {
	start, err := s.end(from)
	if err != nil {
		return Proposal{}, err
	}
	target, err := s.end(to)
	if err != nil {
		return Proposal{}, err
	}
	if start == target {
		return Proposal{}, fault.New(fault.InvalidRequest, "A race needs two different words.")
	}
	course, err := s.Course(ctx, wildcard)
	if err != nil {
		return Proposal{}, err
	}
	var solved Proposal
	cost.Of(ctx, func() {
		solved.Puzzle, solved.Found = course.Solve(s.Words.Words.Word(start), s.Words.Words.Word(target))
	})
	return solved, nil
}

// Draw makes a pair at random: if it can, one that shares no word with the used ones.
func (s Setter) Draw(ctx context.Context, difficulty, wildcard string, used []race.Puzzle, random *rand.Rand) (race.Puzzle, error) {
	level, err := puzzle.ParseDifficulty(cmp.Or(difficulty, string(puzzle.Easy)))
	if err != nil {
		return race.Puzzle{}, err
	}
	course, err := s.Course(ctx, wildcard)
	if err != nil {
		return race.Puzzle{}, err
	}
	var p race.Puzzle
	var found bool
	if err := s.heavy(ctx, func() { p, found = course.Draw(level, random, used...) }); err != nil {
		return p, err
	}
	if !found {
		return p, s.errNoPair()
	}
	return p, nil
}

func (s Setter) errNoPair() error {
	return fault.New(fault.NoLadder, "No pair could be made from %s: too few of its words link. Choose two words yourself.", s.Words.Title())
}

// heavy runs a search in the pool. One whose caller has gone was cut short, and fails.
func (s Setter) heavy(ctx context.Context, search func()) error {
	return s.catalog.Brief(ctx, func() error {
		search()
		return ctx.Err()
	})
}

// Approach finds an easy start for a target.
func (s Setter) Approach(ctx context.Context, to, wildcard string, random *rand.Rand) (race.Puzzle, error) {
	return s.approach(ctx, to, wildcard, func(course race.Course, target lexicon.ID) (race.Puzzle, bool) {
		return course.Approach(target, random)
	})
}

// approach looks up a typed target, and has search find a ladder to it.
func (s Setter) approach(ctx context.Context, to, wildcard string, search func(race.Course, lexicon.ID) (race.Puzzle, bool)) (race.Puzzle, error) {
	target, err := s.end(to)
	if err != nil {
		return race.Puzzle{}, err
	}
	course, err := s.Course(ctx, wildcard)
	if err != nil {
		return race.Puzzle{}, err
	}
	var p race.Puzzle
	var found bool
	if err := s.heavy(ctx, func() { p, found = search(course, target) }); err != nil {
		return p, err
	}
	if !found {
		return p, errNoStart(s.Words.Words.Word(target))
	}
	return p, nil
}

func errNoStart(target string) error {
	return fault.New(fault.NoLadder, "No word is two or three easy steps from ‘%s’.", target)
}
