package puzzle

import (
	"slices"
	"strings"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// Lesson is a two-step ladder that teaches the game. It needs no dictionary,
// since it takes only the words that make par.
type Lesson struct {
	// From and To differ in two letters, and either can be changed first.
	From, To string
	// Via is the middle word, once it is played.
	Via  string
	Done bool
}

// Middles lists the words that can stand between the ends.
func (l Lesson) Middles() (words []string) {
	for place, letter := range lexicon.Letters(l.To) {
		if letters := lexicon.Letters(l.From); letters[place] != letter {
			letters[place] = letter
			words = append(words, strings.Join(letters, ""))
		}
	}
	return words
}

// After is the lesson after its first step, or at its start if that step is not one of its own.
func (l Lesson) After(via string) Lesson {
	if slices.Contains(l.Middles(), via) {
		l.Via = via
	}
	return l
}

// Ladder is the words so far.
func (l Lesson) Ladder() []string {
	switch {
	case l.Done:
		return []string{l.From, l.Via, l.To}
	case l.Via != "":
		return []string{l.From, l.Via}
	default:
		return []string{l.From}
	}
}

// Step plays a normalized word. A refusal names the word that would do.
func (l Lesson) Step(word string) (Lesson, error) {
	last, wanted := l.From, l.Middles()[0]
	if l.Via != "" {
		last, wanted = l.Via, l.To
	}
	_, err := ladder.Rules{}.Step(last, word)
	switch {
	case err != nil:
		return l, fault.New(fault.IllegalMove, "Change exactly one letter of ‘%s’. Try ‘%s’.", last, wanted)
	case word == l.To:
		l.Done = true
		return l, nil
	case slices.Contains(l.Middles(), word):
		return l.After(word), nil
	default:
		return l, fault.New(fault.IllegalMove, "That changes one letter, but is no nearer to ‘%s’. Try ‘%s’.", l.To, wanted)
	}
}
