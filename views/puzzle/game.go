// Package puzzle has the pages of one player's game: Today, the cover, the
// board, the result, and the forms that make a puzzle.
package puzzle

import (
	"context"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/wordlink/wordlink/handlers/app/history"
	"github.com/wordlink/wordlink/handlers/app/homework"
	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/rules/puzzle"
	exploreviews "github.com/wordlink/wordlink/views/explore"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
	"github.com/wordlink/wordlink/views/ui/tiles"
)

// Game is an attempt, with what its board or its result shows around it.
type Game struct {
	play.Attempt
	// Refusal is why the last action was not taken, or nil.
	Refusal error
	// Typed is what goes back into the field that the refused action came from.
	Typed string
	// Confirmation is said after an action that leaves the attempt as it was.
	Confirmation string

	// Keys are the dictionary's letters. Only the board has them.
	Keys []string

	// Review is for the pages that look back on an ended game.
	Review play.Review

	// Only the result has the rest.
	Standing play.Standing
	Onward   history.Onward
	Homework homework.Waiting
	Today    puzzle.Date
	// Rival is the challenge that the player has answered, if any.
	Rival *play.Challenge
	// Name and Private are the player's.
	Name    string
	Private bool
	// AskedPrivacy is the tick on the form for the name, if that has just been sent.
	AskedPrivacy *bool
	// Guest is set for a player with no account.
	Guest bool
}

func (g Game) playing() bool { return g.Status == puzzle.Playing }

func (g Game) word() string { return g.Ladder[len(g.Ladder)-1] }

func (g Game) climb(words []string) tiles.Climb {
	return tiles.Climb{Words: words, Target: g.Puzzle.To, Rules: ui.RulesOf(g.Puzzle), Language: g.Dictionary.Language}
}

// posts makes a form send an action on the puzzle, with or without htmx.
func (g Game) posts(action string) templ.Attributes {
	path := ui.PuzzlePath(g.Puzzle) + "/" + action
	return templ.Attributes{"method": "post", "action": path, "hx-post": path}
}

// wordRefused reports whether the typed word itself is at fault.
func (g Game) wordRefused() bool {
	return g.Typed != "" && fault.CodeOf(g.Refusal) != fault.StaleRevision
}

// rung marks, on the last word, the letter that a hint points at.
func (g Game) rung(index int) tiles.Rung {
	r := g.climb(g.Ladder).Rung(index)
	if g.Hint == nil || index != g.Steps {
		return r
	}
	if g.Hint.Move != ladder.Add && g.Hint.Position < len(r.Tiles) {
		r.Tiles[g.Hint.Position].Hinted = true
	}
	return r
}

// Spoken is what a screen reader says after an action.
func (g Game) Spoken(ctx context.Context) string {
	switch {
	case g.Refusal != nil:
		return locale.Error(ctx, g.Refusal)
	case g.Confirmation != "":
		return g.Confirmation
	case !g.playing():
		return locale.T(ctx, g.verdict()) + " " + g.summary(ctx)
	}
	spoken := locale.T(ctx, "At the start, %s.", g.word())
	if g.Steps > 0 {
		spoken = locale.T(ctx, "Step %d, %s: %s.", g.Steps, g.word(), g.rung(g.Steps).Spoken(ctx))
	}
	if g.TailMovedLast && g.TailSteps() > 0 {
		spoken = locale.T(ctx, "Back from the target, %s: %s.", g.head(), g.tailRung(0).Spoken(ctx))
	}
	if g.Puzzle.Clued {
		return g.cluedSpoken(ctx, spoken)
	}
	if g.Hint != nil {
		return locale.T(ctx, "Hint: %s", g.hintText(ctx)) + " " + spoken
	}
	if g.Choices != nil {
		spoken += " " + locale.T(ctx, "%d words to pick from.", len(g.Choices))
	}
	if g.TailSteps() > 0 {
		return spoken + " " + locale.T(ctx, "Join ‘%s’ to ‘%s’, from either side.", g.word(), g.head())
	}
	return spoken + " " + locale.T(ctx, "The target is %s.", g.Puzzle.To)
}

var hintedMoves = map[ladder.Move]phrase.Key{
	ladder.Change: "Change the %s letter (%s).",
	ladder.Add:    "Add a letter before the %s letter (%s).",
	ladder.Remove: "Remove the %s letter (%s).",
	ladder.Swap:   "Swap the %s letter (%s) with another.",
	ladder.Shift:  "Move the %s letter (%s).",
}

func (g Game) hintText(ctx context.Context) string {
	var advice string
	switch hint, letters := g.Hint, lexicon.Letters(g.written(g.word())); {
	case hint.Definition != "":
		advice = locale.T(ctx, "Try ‘%s’ (%s).", hint.Word, hint.Definition)
	case hint.Word != "":
		advice = locale.T(ctx, "Try ‘%s’.", hint.Word)
	case hint.Move == ladder.Wildcard:
		advice = locale.T(ctx, "Use the wild letter.")
	case hint.Position >= len(letters):
		advice = locale.T(ctx, "Add a letter at the end.")
	default:
		advice = locale.T(ctx, hintedMoves[hint.Move], locale.Ordinal(ctx, hint.Position+1), letters[hint.Position])
	}
	if g.Hint.Word == "" && g.Hint.Clue != "" {
		advice += " " + locale.T(ctx, "Clue: %s.", strings.TrimSuffix(g.Hint.Clue, "."))
	}
	if met := slices.Index(g.Tail, g.Hint.Meets); met >= 0 {
		return advice + " " + locale.T(ctx, "%d steps from ‘%s’ to ‘%s’.", g.Hint.StepsLeft-(g.TailSteps()-met), g.word(), g.Hint.Meets)
	}
	return advice + " " + locale.T(ctx, "%d steps to go.", g.Hint.StepsLeft)
}

var unrankedReasons = map[puzzle.Unranked]phrase.Key{
	puzzle.OtherDay:    "Unranked: it was started after the puzzle’s own day.",
	puzzle.TooSlow:     "Unranked: it took more than 24 hours.",
	puzzle.UsedPicker:  "Unranked: the picker was used.",
	puzzle.HiddenScore: "Unranked: an admin has hidden this score.",
}

// puzzlePage serves the cover, the board and the result alike, since htmx
// turns the board into the result without loading a page.
func puzzlePage(ctx context.Context, p schedule.Puzzle) ui.Page {
	return ui.Page{
		Title:       ui.PuzzleTitle(ctx, p),
		Description: locale.T(ctx, "A word ladder that can be done in %d steps.", p.Par) + " " + tiles.RuleLine(ctx, ui.RulesOf(p)),
		Image:       ui.CardPath(p),
		Styles:      []string{"css/puzzle/cover.css", "css/puzzle/board.css", "css/puzzle/keyboard.css", "css/puzzle/motion.css", "css/puzzle/clued.css", "css/puzzle/result.css", "css/ui/map.css", "css/puzzle/review.css"},
		Scripts:     []string{"js/puzzle/entry.js", "js/puzzle/board.js", "js/puzzle/pending.js", "js/puzzle/presses.js", "js/puzzle/win.js", "js/ui/doubletap.js", "js/ui/keys.js", "js/ui/share.js", "js/ui/map.js"},
		Width:       ui.Wide,
	}
}

func (g Game) defines(word string) templ.Attributes {
	return exploreviews.Defines(g.Puzzle.Ref(), word)
}
