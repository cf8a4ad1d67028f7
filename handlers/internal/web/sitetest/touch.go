package sitetest

import (
	"fmt"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// EnterKey selects Enter on the board's own keyboard.
const EnterKey = ".keys [form=entry]"

// Key selects a letter on the board's own keyboard, or Delete for "".
func Key(letter string) string { return fmt.Sprintf(".keys [data-key=%q]", letter) }

// TapStep makes the next word out of the last in two taps, and does not enter it.
func TapStep(page *browsertest.Page, rules ladder.Rules, from, to string) {
	tile := func(i int) string { return fmt.Sprintf(".board [data-end=start] .tile:nth-child(%d)", i+1) }
	gap := func(i int) string { return fmt.Sprintf(".entry-gaps > :nth-child(%d)", i+1) }
	step, letters := apptest.Must(rules.Step(from, to)), lexicon.Letters(to)
	var first, second string
	switch step.Move {
	case ladder.Add:
		first, second = gap(step.To), Key(letters[step.To])
	case ladder.Remove:
		first, second = tile(step.From), Key("")
	case ladder.Swap:
		first, second = tile(step.From), tile(step.To)
	case ladder.Shift:
		first, second = tile(step.From), gap(step.To)
		if step.To > step.From {
			second = gap(step.To + 1)
		}
	default:
		first, second = tile(step.From), Key(letters[step.To])
	}
	page.Tap(first)
	page.Tap(second)
}
