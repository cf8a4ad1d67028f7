package puzzle

import (
	"slices"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
)

// The two ends of the [Lesson].
const (
	LessonFrom = "pig"
	LessonTo   = "pen"
)

var lessonMiddles = []string{"peg", "pin"}

// Lesson is a two-step ladder that teaches the game. It needs no dictionary,
// since it takes only the words that make par. The zero value is its start.
type Lesson struct {
	// Via is the middle word, once it is played.
	Via  string
	Done bool
}

// LessonVia is the lesson after its first step, or at its start if that step is not one of its own.
func LessonVia(word string) Lesson {
	if !slices.Contains(lessonMiddles, word) {
		return Lesson{}
	}
	return Lesson{Via: word}
}

// Ladder is the words so far.
func (l Lesson) Ladder() []string {
	switch {
	case l.Done:
		return []string{LessonFrom, l.Via, LessonTo}
	case l.Via != "":
		return []string{LessonFrom, l.Via}
	default:
		return []string{LessonFrom}
	}
}

// Step plays a normalized word. A refusal names the word that would do.
func (l Lesson) Step(word string) (Lesson, error) {
	last, wanted := LessonFrom, lessonMiddles[0]
	if l.Via != "" {
		last, wanted = l.Via, LessonTo
	}
	_, err := ladder.Rules{}.Step(last, word)
	switch {
	case err != nil:
		return l, fault.New(fault.IllegalMove, "Change exactly one letter of ‘%s’. Try ‘%s’.", last, wanted)
	case word == LessonTo:
		return Lesson{Via: l.Via, Done: true}, nil
	case slices.Contains(lessonMiddles, word):
		return Lesson{Via: word}, nil
	default:
		return l, fault.New(fault.IllegalMove, "That changes one letter, but is no nearer to ‘%s’. Try ‘%s’.", LessonTo, wanted)
	}
}
