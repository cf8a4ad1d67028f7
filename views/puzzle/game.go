package puzzle

import (
	"fmt"

	"github.com/a-h/templ"

	"github.com/wordlink/wordlink/handlers/app/boards"
	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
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

	// Keys are the dictionary's letters beyond a to z. Only the board has them.
	Keys []string

	// Review is the look back at the game. Only the result has it.
	Review play.Review
	// Standing is the top of the leaderboard. Only the result has it.
	Standing boards.PuzzleBoard
	// Next is what the player might do now. Only the result has it.
	Next Next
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
	if g.Hint != nil && index == g.Steps && g.Hint.Move != ladder.Add && g.Hint.Position < len(r.Tiles) {
		r.Tiles[g.Hint.Position].Hinted = true
	}
	return r
}

// Spoken is what a screen reader says after an action.
func (g Game) Spoken() string {
	switch {
	case g.Refusal != nil:
		return g.Refusal.Error()
	case g.Confirmation != "":
		return g.Confirmation
	case !g.playing():
		return g.verdict() + " " + g.summary()
	}
	spoken := fmt.Sprintf("At the start, %s.", g.word())
	if g.Steps > 0 {
		spoken = fmt.Sprintf("Step %d, %s: %s.", g.Steps, g.word(), g.rung(g.Steps).Spoken(ctx))
	}
	if g.Hint != nil {
		return "Hint: " + g.hintText() + " " + spoken
	}
	if g.Choices != nil {
		spoken += " " + locale.T(ctx, "%d words", len(g.Choices)) + " to pick from."
	}
	return spoken + " The target is " + g.Puzzle.To + "."
}

func (g Game) hintText() string {
	left := locale.T(ctx, "%d steps", g.Hint.StepsLeft) + " to go."
	if g.Hint.Word == "" {
		return hintedMove(g.Hint.Move, g.Hint.Position, lexicon.Letters(g.word())) + " " + left
	}
	if g.Hint.Definition == "" {
		return fmt.Sprintf("Try ‘%s’. %s", g.Hint.Word, left)
	}
	return fmt.Sprintf("Try ‘%s’ (%s). %s", g.Hint.Word, g.Hint.Definition, left)
}

func hintedMove(move ladder.Move, position int, letters []string) string {
	if move == ladder.Wildcard {
		return "Use the wild letter."
	}
	if position >= len(letters) {
		return "Add a letter at the end."
	}
	wording := map[ladder.Move]string{
		ladder.Change: "Change %s.",
		ladder.Add:    "Add a letter before %s.",
		ladder.Remove: "Remove %s.",
		ladder.Swap:   "Swap %s with another.",
		ladder.Shift:  "Move %s.",
	}
	return fmt.Sprintf(wording[move], fmt.Sprintf("the %s letter (%s)", locale.Ordinal(ctx, position+1), letters[position]))
}

// fork is the index of the first word of a branch that is not on the ladder.
func (g Game) fork(branch []string) int {
	index := 0
	for index < len(branch) && index < len(g.Ladder) && branch[index] == g.Ladder[index] {
		index++
	}
	return index
}

var unrankedReasons = map[puzzle.Unranked]string{
	puzzle.OtherDay:    "Unranked: it was started after the puzzle’s own day.",
	puzzle.TooSlow:     "Unranked: it took more than 24 hours.",
	puzzle.UsedPicker:  "Unranked: the picker was used.",
	puzzle.HiddenScore: "Unranked: an admin has hidden this score.",
}

func (g Game) verdict() string {
	switch {
	case g.Score == nil:
		return "Not this time."
	case *g.Score == 0:
		return "Perfect!"
	case *g.Score <= 2:
		return "Nicely linked!"
	default:
		return "You got there!"
	}
}

func (g Game) summary() string {
	if g.Score == nil {
		return fmt.Sprintf("‘%s’ links to ‘%s’ in %s.", g.Puzzle.From, g.Puzzle.To, locale.T(ctx, "%d steps", g.Puzzle.Par))
	}
	against := "right on par"
	if over := g.Steps - g.Puzzle.Par; over > 0 {
		against = fmt.Sprintf("%d over par", over)
	}
	if g.Hints > 0 {
		against += ", with " + locale.T(ctx, "%d hints", g.Hints)
	}
	return fmt.Sprintf("‘%s’ to ‘%s’ in %s, %s.", g.Puzzle.From, g.Puzzle.To, locale.T(ctx, "%d steps", g.Steps), against)
}

// puzzlePage serves the cover, the board and the result alike, since htmx
// turns the board into the result without loading a page.
func puzzlePage(p schedule.Puzzle) ui.Page {
	return ui.Page{
		Title:       ui.PuzzleTitle(ctx, p),
		Description: fmt.Sprintf("A word ladder that can be done in %s. %s", locale.T(ctx, "%d steps", p.Par), tiles.RuleLine(ctx, ui.RulesOf(p))),
		Image:       ui.CardPath(p),
		Styles:      []string{"css/puzzle/cover.css", "css/puzzle/board.css", "css/puzzle/result.css", "css/ui/map.css", "css/puzzle/review.css"},
		Scripts:     []string{"js/puzzle/board.js", "js/ui/keys.js", "js/ui/share.js", "js/ui/map.js"},
		Width:       ui.Wide,
	}
}

func (g Game) explorePath() string {
	return exploreviews.Maze{Ref: g.Puzzle.Ref()}.ExplorePath(g.Puzzle.From, g.Puzzle.To)
}

func (g Game) defines(word string) templ.Attributes {
	return exploreviews.Defines(g.Puzzle.Ref(), word)
}
