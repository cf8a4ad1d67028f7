package puzzle

import (
	"slices"
	"strings"

	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
)

// shareRows keeps a long ladder's grid short enough for a message.
const shareRows = 10

// Share sums up an ended attempt without giving away a word: a line of
// figures, then a row of squares for each step. A filled square is a letter
// that matches the target; the two kinds differ in lightness as well as hue.
func (a Attempt) Share(p Pair) string {
	a.Picked = false // programs read this text, and it has never mentioned the picker
	return a.SharePhrase(p).String()
}

// SharePhrase is [Attempt.Share], to be worded in any language. It also owns up to the picker.
func (a Attempt) SharePhrase(p Pair) phrase.Phrase {
	lines := []phrase.Phrase{a.summary(p.Par)}
	steps := a.Ladder()[1:]
	for i, word := range steps {
		switch {
		case len(steps) <= shareRows || i < shareRows-2 || i == len(steps)-1:
			lines = append(lines, phrase.Of(phrase.Verbatim, squares(word, p.To)))
		case i == shareRows-2:
			lines = append(lines, phrase.Of(phrase.Verbatim, "⋮"))
		}
	}
	return phrase.Join("\n", lines...)
}

// summary has keys of its own for one step and one hint, since [Attempt.Share]
// words it without a catalogue of plurals.
func (a Attempt) summary(par int) phrase.Phrase {
	parts := []phrase.Phrase{phrase.Of("%d steps", a.Steps()), phrase.Of("par %d", par)}
	if a.Status != Solved {
		parts[0] = phrase.Of("Gave up")
	} else if a.Steps() == 1 {
		parts[0] = phrase.Of("1 step")
	}
	if a.Hints() == 1 {
		parts = append(parts, phrase.Of("1 hint"))
	} else if a.Hints() > 1 {
		parts = append(parts, phrase.Of("%d hints", a.Hints()))
	}
	if a.Picked {
		parts = append(parts, phrase.Of("with the picker"))
	} else if score, ok := a.Score(par); ok && score == 0 {
		parts = append(parts, phrase.Of("perfect ⭐"))
	}
	return phrase.Join(" · ", parts...)
}

// squares stand as the tiles do. Having no direction of their own, they are shown from the left.
func squares(word, target string) string {
	goal := lexicon.Letters(target)
	var row []string
	for i, letter := range lexicon.Letters(word) {
		if i < len(goal) && letter == goal[i] {
			row = append(row, "🟦")
		} else {
			row = append(row, "⬜")
		}
	}
	if lexicon.RightToLeft(word) {
		slices.Reverse(row)
	}
	return strings.Join(row, "")
}
