package pairs

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/rules/race"
)

const (
	maxTargets = 100
	// mostToRescue is the largest dictionary whose graphs for every wild letter
	// are built within a few seconds.
	mostToRescue = 100_000
	// rescueTime leaves a busy server time to open the room. After it, no more
	// Wild letters are tried.
	rescueTime = 5 * time.Second
)

// Target is one of a host's words, with the start that was found for it.
type Target struct {
	Word     string         `json:"word" example:"night"`
	From     string         `json:"from,omitempty" example:"sigh"`
	Par      int            `json:"par,omitempty" example:"2"`
	Wildcard string         `json:"wildcard,omitempty" example:"e" doc:"For a word with a problem: a wild letter with which from does reach it, in a round that the host starts by hand."`
	Problem  *phrase.Phrase `json:"problem,omitempty" example:"No easy ladder leads to ‘because’." doc:"Why the word gets no round."`
	Played   bool           `json:"played,omitempty" example:"true"`
}

// Aim is a target as it is stored, with a code in place of its problem. Only
// one that an earlier release stored has a problem, in English.
type Aim struct {
	Target
	Obstacle fault.Code `json:"obstacle,omitempty"`
}

// Playable reports whether the target can have a round.
func (a Aim) Playable() bool { return a.Obstacle == "" && a.Problem == nil }

// Explain gives a target its problem, if it has one.
func (s Setter) Explain(a Aim) Target {
	switch {
	case a.Obstacle == fault.NoLadder && a.Wildcard != "":
		a.Problem = new(phrase.Of("No word is two or three easy steps from ‘%s’. With ‘%s’ wild, start from ‘%s’.", a.Word, a.Wildcard, a.From))
	case a.Obstacle == fault.NoLadder:
		a.Problem = new(phrase.OfError(errNoStart(a.Word)))
	case a.Obstacle == fault.InvalidRequest:
		a.Problem = new(phrase.OfError(errBlocked))
	case a.Obstacle == fault.UnknownWord:
		a.Problem = new(phrase.Of("‘%s’ is not in %s.", a.Word, s.Words.Title()))
	}
	return a.Target
}

// Aim finds a start for each of a host's words, or says why it has none.
func (s Setter) Aim(ctx context.Context, typed []string, random *rand.Rand) ([]Aim, error) {
	targets, err := s.aim(typed, func(word string) (race.Puzzle, error) { return s.Approach(ctx, word, "", random) })
	if err != nil {
		return nil, err
	}
	deadline := s.now().Add(rescueTime)
	for i, target := range targets {
		if target.Obstacle == fault.NoLadder {
			targets[i].Target = s.rescue(ctx, target.Target, deadline, random)
		}
	}
	return targets, nil
}

// aim asks for a ladder to each different word, and notes what stands in the way of any.
func (s Setter) aim(typed []string, ladderTo func(word string) (race.Puzzle, error)) ([]Aim, error) {
	if len(typed) > maxTargets {
		return nil, fault.New(fault.InvalidRequest, "There can be %d targets at most. A longer list can be the whole dictionary.", maxTargets)
	}
	var targets []Aim
	for _, text := range typed {
		word := s.Words.Language.Normalize(text)
		if err := lexicon.Validate(word); err != nil {
			return nil, fault.New(fault.InvalidRequest, "%.60q cannot be a target: %v.", text, err)
		}
		if slices.ContainsFunc(targets, func(t Aim) bool { return t.Word == word }) {
			continue
		}
		p, err := ladderTo(word)
		switch code := fault.CodeOf(err); code {
		case "", fault.NoLadder, fault.UnknownWord, fault.InvalidRequest:
			targets = append(targets, Aim{Target: Target{Word: word, From: p.From, Par: p.Par}, Obstacle: code})
		default:
			return nil, err
		}
	}
	return targets, nil
}

// rescue suggests a wild letter for a target that no plain ladder reaches. It
// is only advice, so a graph that cannot be had is passed over.
func (s Setter) rescue(ctx context.Context, target Target, deadline time.Time, random *rand.Rand) Target {
	if s.Words.Words.Len() > mostToRescue {
		return target
	}
	// A letter that comes twice drops the most of the word.
	letters := lexicon.Letters(target.Word)
	slices.SortStableFunc(letters, func(a, b string) int { return strings.Count(target.Word, b) - strings.Count(target.Word, a) })
	for _, letter := range letters {
		if !s.hasTime(ctx, deadline) {
			break
		}
		if p, err := s.Approach(ctx, target.Word, letter, random); err == nil {
			target.From, target.Wildcard, target.Par = p.From, p.Wildcard, p.Par
			break
		}
	}
	return target
}
