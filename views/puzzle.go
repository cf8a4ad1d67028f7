package views

import (
	"fmt"

	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// PuzzlePath is the address of a puzzle's page.
func PuzzlePath(p schedule.Puzzle) string { return "/puzzles/" + p.ID }

// PuzzleTitle names a puzzle without giving away its words.
func PuzzleTitle(p schedule.Puzzle) string {
	if p.Kind == schedule.Daily {
		return fmt.Sprintf("%s #%d", Capitalized(p.Track), p.Number)
	}
	return Capitalized(string(p.Kind)) + " puzzle"
}

// LongDate writes a date as Saturday 14 March 2026.
func LongDate(date puzzle.Date) string { return date.Time().Format("Monday 2 January 2006") }

func rulesOf(p schedule.Puzzle) ladder.Rules { return ladder.Rules{Set: p.Rules, Wildcard: p.Wildcard} }

// puzzlePage serves the cover, the board and the result alike, since htmx
// turns the board into the result without loading a page.
func puzzlePage(p schedule.Puzzle) Page {
	return Page{
		Title:       PuzzleTitle(p),
		Description: fmt.Sprintf("A word ladder that can be done in %s. %s", Plural(p.Par, "step"), RuleLine(rulesOf(p))),
		Image:       cardPath(p),
		Styles:      []string{"css/cover.css", "css/board.css", "css/result.css", "css/map.css", "css/review.css"},
		Scripts:     []string{"js/board.js", "js/keys.js", "js/share.js", "js/map.js"},
		Width:       Wide,
	}
}
