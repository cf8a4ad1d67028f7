package puzzle

import (
	"maps"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
)

// wordLevel is the last level of hint, which tells the next word.
const wordLevel = 2

// Hint is help with the step from the player's present word.
type Hint struct {
	Level     int         `json:"level" example:"1" doc:"1 tells the move, 2 also tells the word."`
	StepsLeft int         `json:"steps_left" example:"4" doc:"Steps from the present word to the target."`
	Move      ladder.Move `json:"move" example:"change"`
	Position  int         `json:"position" example:"2" doc:"The letter that the move concerns, counted from 0."`
	Word      string      `json:"word,omitempty" example:"cord" doc:"The next word, at level 2 only."`
	Meets     string      `json:"meets,omitempty" example:"ward" doc:"With a tail: the word at which the hinted ladder joins it. That is the target if no shortest ladder uses the tail."`
	Letter    string      `json:"letter,omitempty" example:"r" doc:"On a clued puzzle, which never tells the word: its letter at the position."`
	Letters   string      `json:"letters,omitempty" example:"__r_" doc:"On a clued puzzle: the next word, with _ for each letter not yet shown."`
	More      bool        `json:"more,omitempty" example:"false" doc:"On a clued puzzle: another hint would show another letter."`
}

// TakeHint pays for the next level of hint at the present word. Past the last
// level, and at a dead end, it costs nothing.
func (a Attempt) TakeHint(b Board) (Attempt, error) {
	if a.Status != Playing {
		return a, errAttemptOver
	}
	word := a.Word()
	if b.Route(word) == nil {
		if a.At == 0 {
			return a, fault.New(fault.NoLadder, "There is no hint for this puzzle: every ladder needs a word that hints never give.")
		}
		return a, fault.New(fault.NoLadder, "‘%s’ is a dead end. Back up to an earlier word. This hint is free.", word)
	}
	lastLevel := wordLevel
	if b.clued() {
		lastLevel = b.lettersToShow(a.Steps() + 1)
	}
	if a.Hinted[word] == lastLevel {
		return a, nil
	}
	hinted := map[string]int{}
	maps.Copy(hinted, a.Hinted)
	hinted[word]++
	a.Hinted = hinted
	a.Revision++
	return a, nil
}

// Hint is what the player has paid to know at the present word, if anything.
func (a Attempt) Hint(b Board) (Hint, bool) {
	level := a.Hinted[a.Word()]
	if level == 0 || a.Status != Playing {
		return Hint{}, false
	}
	if b.clued() {
		return b.letterHint(a.Steps()+1, level), true
	}
	route, meets := a.hintedRoute(b)
	if route == nil {
		return Hint{}, false
	}
	step, _ := b.Graph.Rules().Step(route[0], route[1]) // a route has only legal steps
	hint := Hint{Level: level, StepsLeft: len(route) - 1, Move: step.Move, Position: step.From}
	if a.TailAt > 0 {
		hint.Meets = meets
	}
	if level == wordLevel {
		hint.Word = route[1]
	}
	return hint, true
}

// HintedWord is the word that [Attempt.Hint] leads to, whatever has been paid
// for. It is "" at a dead end, and on a clued board, whose hints are letters.
func (a Attempt) HintedWord(b Board) string {
	if b.clued() {
		return ""
	}
	route, _ := a.hintedRoute(b)
	if len(route) < 2 {
		return ""
	}
	return route[1]
}

// hintedRoute is a shortest ladder from the present word that keeps as much of
// the tail as it can, and the word at which it joins the tail.
func (a Attempt) hintedRoute(b Board) (route []string, meets string) {
	route, meets = b.Route(a.Word()), b.To
	tail := a.Tail()
	for kept := 2; kept <= len(tail) && kept < len(route); kept++ {
		rest := tail[len(tail)-kept:]
		toTail := b
		toTail.To = rest[0]
		if way := toTail.Route(a.Word()); way != nil && len(way)-1+kept <= len(route) {
			route, meets = append(way, rest[1:]...), rest[0]
		}
	}
	return route, meets
}
