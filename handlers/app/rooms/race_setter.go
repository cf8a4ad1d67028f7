package rooms

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
	"github.com/wordlink/wordlink/rules/race"
)

const (
	maxTargets = 100
	// mostToRescue is the largest dictionary whose graphs for every wild letter
	// are built within a few seconds.
	mostToRescue = 100_000
	// rescueTime leaves a busy server time to open the room. After it, no more
	// wild letters are tried.
	rescueTime = 5 * time.Second
	// mostDraws is how often a pair is drawn, in the hope of a new one.
	mostDraws = 8
)

// setter sets pairs on some words, for a race or a worksheet. It may build a
// graph, so it works outside any transaction.
type setter struct {
	words wordSource
	rules ladder.RuleSet
}

func (s setter) wild(typed string) (ladder.Rules, error) {
	rules, err := ladder.ParseRules(string(s.rules), s.words.Language.Normalize(typed))
	if err != nil {
		return rules, fault.From(fault.InvalidRequest, err)
	}
	return rules, nil
}

func (s setter) course(ctx context.Context, wildcard string) (race.Course, error) {
	rules, err := s.wild(wildcard)
	if err != nil {
		return race.Course{}, err
	}
	maze, err := s.words.maze(ctx, rules)
	return race.Course{Graph: maze.Graph, Hidden: s.words.Blocklist.Hides, Kids: s.words.Kids}, err
}

// end looks up a word that the host typed for one end of a pair.
func (s setter) end(typed string) (lexicon.ID, error) {
	word := s.words.Language.Normalize(typed)
	switch {
	case word == "":
		return 0, fault.New(fault.InvalidRequest, "A pair needs both its words.")
	case s.words.Blocklist.Blocks(word):
		return 0, fault.New(fault.InvalidRequest, "That word is blocked here. Choose another.")
	}
	return s.words.Find(word)
}

// given solves a pair of the host's choosing.
func (s setter) given(ctx context.Context, from, to, wildcard string) (Proposal, error) {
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
	course, err := s.course(ctx, wildcard)
	if err != nil {
		return Proposal{}, err
	}
	p, found := course.Solve(s.words.Words.Word(start), s.words.Words.Word(target))
	return Proposal{Found: found, Puzzle: p}, nil
}

// draw makes a pair at random: if it can, one that shares no word with the used ones.
func (s setter) draw(ctx context.Context, difficulty, wildcard string, used []race.Puzzle, random *rand.Rand) (p race.Puzzle, err error) {
	level, err := puzzle.ParseDifficulty(cmp.Or(difficulty, string(puzzle.Easy)))
	if err != nil {
		return p, err
	}
	course, err := s.course(ctx, wildcard)
	if err != nil {
		return p, err
	}
	for range mostDraws {
		var found bool
		if p, found = course.Draw(level, random); !found {
			return p, fault.New(fault.NoLadder, "No pair could be made from %s: too few of its words link. Choose two words yourself.", s.words.Name)
		}
		if !slices.ContainsFunc(used, func(old race.Puzzle) bool {
			return old.From == p.From || old.From == p.To || old.To == p.From || old.To == p.To
		}) {
			break
		}
	}
	return p, nil
}

// approach finds a start for a target.
func (s setter) approach(ctx context.Context, to, wildcard string, random *rand.Rand) (race.Puzzle, error) {
	target, err := s.end(to)
	if err != nil {
		return race.Puzzle{}, err
	}
	course, err := s.course(ctx, wildcard)
	if err != nil {
		return race.Puzzle{}, err
	}
	p, found := course.Approach(target, random)
	if !found {
		return p, fault.New(fault.NoLadder, "No word is two or three easy steps from ‘%s’.", s.words.Words.Word(target))
	}
	return p, nil
}

// targets finds a start for each of a host's words, or says why it has none.
func (s setter) targets(ctx context.Context, typed []string, random *rand.Rand) ([]Target, error) {
	if len(typed) > maxTargets {
		return nil, fault.New(fault.InvalidRequest, "There can be %d targets at most. A longer list can be the whole dictionary.", maxTargets)
	}
	var targets []Target
	var unreached []int
	for _, text := range typed {
		word := s.words.Language.Normalize(text)
		if err := lexicon.Validate(word); err != nil {
			return nil, fault.New(fault.InvalidRequest, "%.60q cannot be a target: %v.", text, err)
		}
		if slices.ContainsFunc(targets, func(t Target) bool { return t.Word == word }) {
			continue
		}
		p, err := s.approach(ctx, word, "", random)
		target := Target{Word: word, From: p.From, Par: p.Par}
		switch code := fault.CodeOf(err); {
		case code == fault.NoLadder:
			target.Problem, unreached = err.Error(), append(unreached, len(targets))
		case code == fault.UnknownWord || code == fault.InvalidRequest:
			target.Problem = err.Error()
		case err != nil:
			return nil, err
		}
		targets = append(targets, target)
	}
	deadline := s.words.rooms.now().Add(rescueTime)
	for _, i := range unreached {
		targets[i] = s.rescue(ctx, targets[i], deadline, random)
	}
	return targets, nil
}

// rescue suggests a wild letter for a target that no plain ladder reaches. It
// is only advice, so a graph that cannot be had is passed over.
func (s setter) rescue(ctx context.Context, target Target, deadline time.Time, random *rand.Rand) Target {
	if s.words.Words.Len() > mostToRescue {
		return target
	}
	// A letter that comes twice drops the most of the word.
	letters := lexicon.Letters(target.Word)
	slices.SortStableFunc(letters, func(a, b string) int { return strings.Count(target.Word, b) - strings.Count(target.Word, a) })
	for _, letter := range letters {
		if !s.words.rooms.hasTime(ctx, deadline) {
			break
		}
		if p, err := s.approach(ctx, target.Word, letter, random); err == nil {
			target.From, target.Wildcard, target.Par = p.From, p.Wildcard, p.Par
			target.Problem += fmt.Sprintf(" With ‘%s’ wild, start from ‘%s’.", p.Wildcard, p.From)
			break
		}
	}
	return target
}

func (r *Rooms) setterFor(ctx context.Context, plan Plan) (s setter, err error) {
	if s.rules, err = raceRules(plan.Options.Rules); err != nil {
		return s, err
	}
	s.words, err = r.plannedWords(ctx, plan)
	return s, err
}
