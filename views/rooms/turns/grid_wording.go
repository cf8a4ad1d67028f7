package turns

import (
	"fmt"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/grid"
	"github.com/wordlink/wordlink/views/locale"
	roomviews "github.com/wordlink/wordlink/views/rooms"
	"github.com/wordlink/wordlink/views/ui"
)

// gridActionLine tells a line of the log.
func gridActionLine(room rooms.Room, a grid.Action) string {
	switch {
	case a.By == grid.Nobody:
		return fmt.Sprintf("The seed is ‘%s’, in %s.", a.Word, a.Name())
	case a.Pass:
		return subject(room, a.By) + " passed."
	default:
		return fmt.Sprintf("%s put ‘%s’ in %s.", subject(room, a.By), a.Word, a.Name())
	}
}

// gridNews is the latest turn, with the computers' turns that led up to it, which
// came too quickly to be seen.
func gridNews(room rooms.Room) string {
	log := room.Grid.Series.Game.Log
	from := len(log) - 1
	for from > 1 && len(log)-from < len(room.Players) && room.Players[log[from].By].Bot {
		from--
	}
	var lines []string
	for _, action := range log[from:] {
		lines = append(lines, gridActionLine(room, action))
	}
	return strings.Join(lines, " ")
}

var gridEndings = map[grid.Ending]string{
	grid.AllPassed:     "Everyone has passed.",
	grid.NoPlay:        "No word can be played.",
	grid.TargetReached: "That is the target, for five points.",
}

func gridStatus(room rooms.Room) string {
	series := room.Grid.Series
	switch game := series.Game; {
	case !game.Over():
		return turnLine(room, game.Turn())
	case game.Players == 1:
		return subject(room, 0) + " scored " + locale.T(ctx, "%d points", game.Scores()[0])
	case series.Complete():
		return winLine(room, "the series", grid.Leaders(series.Totals())...)
	case series.Fanboys || len(series.Earlier) > 0:
		return winLine(room, "game "+locale.Count(ctx, len(series.Earlier)+1), grid.Leaders(game.Scores())...)
	default:
		return winLine(room, "the game", grid.Leaders(game.Scores())...)
	}
}

// gridTerms names the dictionary, and whatever else the players agreed on.
func gridTerms(room rooms.Room) string {
	g := room.Grid
	terms := []string{ui.Capitalized(room.DictionaryName), fmt.Sprintf("%d × %d", g.Rows, g.Cols)}
	if g.Fanboys {
		terms = append(terms, fmt.Sprintf("FANBOYS, game %d of %d", len(g.Series.Earlier)+1, len(grid.Fanboys())))
	}
	if g.Branching {
		terms = append(terms, "Branching")
	}
	if g.PluralsAndPast {
		terms = append(terms, "Plurals and Past")
	}
	if g.Target != "" {
		terms = append(terms, "Target: "+g.Target)
	}
	return strings.Join(terms, " · ")
}

func gridPrompt(game grid.Game) string {
	if game.Branching {
		return "Grow a word beside your cell"
	}
	return "Grow ‘" + game.Parents()[0].Word + "’: change or add a letter"
}

// gridChoice is the cell that is chosen already: the one that was sent, or else
// the first that is open.
func gridChoice(v roomviews.View) string {
	var open []string
	for _, spot := range v.Grid.Open {
		open = append(open, grid.Cell(spot).Name())
	}
	if sent := v.Retyped("place", "cell"); slices.Contains(open, sent) {
		return sent
	}
	return open[0]
}
