package views

import (
	"fmt"
	"slices"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// Climb is a ladder to draw, finished or not.
type Climb struct {
	Words    []string
	Target   string
	Rules    ladder.Rules
	Language lexicon.Language
}

// rung is a word of a ladder, with the step that led to it.
type rung struct {
	index int
	word  string
	tiles []Tile
	note  moveNote
}

// moveNote tells a move in brief, as before, icon, after, and in words.
type moveNote struct {
	before, after string
	icon          Drawing
	spoken        string
}

func (c Climb) rung(index int) rung {
	r := rung{index: index, word: c.Words[index], tiles: TilesOf(c.Words[index], c.Target)}
	if index == 0 {
		return r
	}
	// A word shown as blanks makes no legal step, and so gets no marks.
	step, err := c.Rules.Step(c.Words[index-1], r.word)
	if err != nil || slices.ContainsFunc(c.Words[index-1:index+1], isBlanks) {
		return r
	}
	for _, position := range movedPositions(step) {
		r.tiles[position].Moved = true
	}
	r.note = noteOf(step, lexicon.Letters(c.Words[index-1]), lexicon.Letters(r.word))
	return r
}

func isBlanks(word string) bool { return lexicon.Validate(word) != nil }

func (c Climb) last() rung { return c.rung(len(c.Words) - 1) }

// goal is the target, with the letters that the last word already has.
func (c Climb) goal() []Tile {
	tiles := TilesOf(c.Target, c.last().word)
	for i := range tiles {
		tiles[i].Goal = true
	}
	return tiles
}

// widestRow is the most letters that ladder.css has a rule for. Longer words wrap.
const widestRow = 12

func (c Climb) letters() int {
	widest := lexicon.Length(c.Target)
	for _, word := range c.Words {
		widest = max(widest, lexicon.Length(word))
	}
	return min(widest, widestRow)
}

func movedPositions(step ladder.Step) []int {
	switch step.Move {
	case ladder.Change, ladder.Add, ladder.Shift:
		return []int{step.To}
	case ladder.Swap:
		return []int{step.From, step.To}
	default:
		return nil
	}
}

func noteOf(step ladder.Step, from, to []string) moveNote {
	switch step.Move {
	case ladder.Change:
		old, now := from[step.From], to[step.To]
		return moveNote{before: old, icon: IconArrow, after: now, spoken: fmt.Sprintf("changed %s to %s", old, now)}
	case ladder.Add:
		return moveNote{before: "+", after: to[step.To], spoken: "added " + to[step.To]}
	case ladder.Remove:
		return moveNote{before: "−", after: from[step.From], spoken: "removed " + from[step.From]}
	case ladder.Swap:
		left, right := from[step.From], from[step.To]
		return moveNote{before: left, icon: IconSwap, after: right, spoken: fmt.Sprintf("swapped %s and %s", left, right)}
	case ladder.Shift:
		return moveNote{before: to[step.To], icon: iconHop, spoken: "moved " + to[step.To]}
	default:
		return moveNote{before: "wild", spoken: "used the wild letter"}
	}
}

const iconHop Drawing = "M3 17C4 6 17 5 20 16M14 14l6 3 2-6"

// spoken tells what the tiles show to those who cannot see them.
func (r rung) spoken() string {
	matches := 0
	for _, tile := range r.tiles {
		if tile.Match {
			matches++
		}
	}
	inPlace := Plural(matches, "letter") + " in place"
	if r.note.spoken == "" {
		return inPlace
	}
	return r.note.spoken + ", " + inPlace
}
