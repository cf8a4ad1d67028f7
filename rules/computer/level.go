// Package computer names the strengths of the computer players, which every
// game shares. It serves this program alone.
package computer

import (
	"slices"

	"github.com/wordlink/wordlink/rules/fault"
)

// Level is how well a computer player plays.
type Level string

// The levels. The easier ones know fewer words and look less far ahead.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
)

// Levels lists the levels, the weakest first.
func Levels() []Level { return []Level{Easy, Medium, Hard} }

// ParseLevel reads the name of a level.
func ParseLevel(name string) (Level, error) {
	if !slices.Contains(Levels(), Level(name)) {
		return "", fault.New(fault.InvalidRequest, "The computer plays at easy, medium or hard, not at %.24q.", name)
	}
	return Level(name), nil
}
