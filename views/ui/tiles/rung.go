// Package tiles draws words as letter tiles, and ladders of them.
package tiles

import (
	"context"
	"slices"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

// Climb is a ladder to draw, finished or not.
type Climb struct {
	Words    []string
	Target   string
	Rules    ladder.Rules
	Language lexicon.Language
}

// Rung is a word of a ladder, with the step that led to it.
type Rung struct {
	Index int
	Word  string
	Tiles []Tile
	Note  MoveNote
	// aimless says that the target is not known, so no letter can be in place.
	aimless bool
}

// MoveNote tells a move in brief, as before, icon, after, and in words.
type MoveNote struct {
	before, after string
	// label stands in for them where the move has no letters to show.
	label  phrase.Key
	Icon   ui.Drawing
	Spoken phrase.Phrase
}

func (c Climb) Rung(index int) Rung {
	r := Rung{Index: index, Word: c.Words[index], Tiles: TilesOf(c.Words[index], c.Target), aimless: c.Target == ""}
	if index == 0 {
		return r
	}
	// A word shown as blanks makes no legal step, and so gets no marks.
	step, err := c.Rules.Step(c.Words[index-1], r.Word)
	if err != nil || slices.ContainsFunc(c.Words[index-1:index+1], isBlanks) {
		return r
	}
	for _, position := range movedPositions(step) {
		r.Tiles[position].Moved = true
	}
	r.Note = noteOf(step, lexicon.Letters(c.Language.Written(c.Words[index-1])), lexicon.Letters(c.Language.Written(r.Word)))
	return r
}

func isBlanks(word string) bool { return lexicon.Validate(word) != nil }

func (c Climb) Last() Rung { return c.Rung(len(c.Words) - 1) }

// Goal is the target, with the letters that the last word already has.
func (c Climb) Goal() []Tile {
	tiles := TilesOf(c.Target, c.Last().Word)
	for i := range tiles {
		tiles[i].Goal = true
	}
	return tiles
}

// widestRow is the most letters that ladder.css has a rule for. Longer words wrap.
const widestRow = 12

func (c Climb) Letters() int {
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

func noteOf(step ladder.Step, from, to []string) MoveNote {
	switch step.Move {
	case ladder.Change:
		old, now := from[step.From], to[step.To]
		return MoveNote{before: old, Icon: ui.IconArrow, after: now, Spoken: phrase.Of("changed %s to %s", old, now)}
	case ladder.Add:
		return MoveNote{before: "+", after: to[step.To], Spoken: phrase.Of("added %s", to[step.To])}
	case ladder.Remove:
		return MoveNote{before: "−", after: from[step.From], Spoken: phrase.Of("removed %s", from[step.From])}
	case ladder.Swap:
		left, right := from[step.From], from[step.To]
		return MoveNote{before: left, Icon: ui.IconSwap, after: right, Spoken: phrase.Of("swapped %s and %s", left, right)}
	case ladder.Shift:
		return MoveNote{before: to[step.To], Icon: iconHop, Spoken: phrase.Of("moved %s", to[step.To])}
	default:
		return MoveNote{label: "wild", Spoken: phrase.Of("used the wild letter")}
	}
}

const iconHop ui.Drawing = "M3 17C4 6 17 5 20 16M14 14l6 3 2-6"

// Spoken tells what the tiles show to those who cannot see them.
func (r Rung) Spoken(ctx context.Context) string {
	if r.aimless {
		return locale.Phrase(ctx, r.Note.Spoken)
	}
	matches := 0
	for _, tile := range r.Tiles {
		if tile.Match {
			matches++
		}
	}
	inPlace := locale.T(ctx, "%d letters in place", matches)
	if r.Note.Spoken.Key == "" {
		return inPlace
	}
	return locale.Phrase(ctx, r.Note.Spoken) + ", " + inPlace
}
