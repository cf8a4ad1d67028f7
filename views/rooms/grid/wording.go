// Package grid has the pages of Do Dot Hot: its setup, board, replay and printables.
package grid

import (
	"context"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	gridroom "github.com/wordlink/wordlink/handlers/app/rooms/grid"
	rules "github.com/wordlink/wordlink/rules/grid"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/rooms/turns"
)

// actionLine tells a line of the log.
func actionLine(ctx context.Context, room rooms.Room, a rules.Action) string {
	switch {
	case a.By == rules.Nobody:
		return locale.T(ctx, "The seed is ‘%s’, in %s.", a.Word, a.Name())
	case a.Pass:
		return turns.Say(ctx, room, a.By, "You passed.", "%s passed.")
	default:
		return turns.Say(ctx, room, a.By, "You put ‘%s’ in %s.", "%s put ‘%s’ in %s.", a.Word, a.Name())
	}
}

// news is the latest turn, with the computers' turns that led up to it, which
// came too quickly to be seen.
func news(ctx context.Context, room rooms.Room) string {
	log := gridroom.ViewOf(room).Series.Game.Log
	from := len(log) - 1
	for from > 1 && len(log)-from < len(room.Players) && room.Players[log[from].By].Bot {
		from--
	}
	var lines []string
	for _, action := range log[from:] {
		lines = append(lines, actionLine(ctx, room, action))
	}
	return strings.Join(lines, " ")
}

var endings = map[rules.Ending]phrase.Key{
	rules.AllPassed:     "Everyone has passed.",
	rules.NoPlay:        "No word can be played.",
	rules.TargetReached: "That is the target, for five points.",
}

func status(ctx context.Context, room rooms.Room) string {
	series := gridroom.ViewOf(room).Series
	switch game := series.Game; {
	case !game.Over():
		return turns.Say(ctx, room, game.Turn(), "Your turn", "%s’s turn")
	case game.Players == 1:
		return turns.Say(ctx, room, 0, "You scored %d points", "%s scored %d points", game.Scores()[0])
	case series.Complete():
		return verdict(ctx, room, series.Totals(), "You won the series", "%s won the series", "%s tied the series")
	case series.Fanboys || len(series.Earlier) > 0:
		return verdict(ctx, room, game.Scores(), "You won game %d", "%s won game %d", "%s tied game %d", len(series.Earlier)+1)
	default:
		return verdict(ctx, room, game.Scores(), "You won the game", "%s won the game", "%s tied the game")
	}
}

// verdict says who has the best score, or lists those who share it, the reader first.
func verdict(ctx context.Context, room rooms.Room, scores []int, you, named, tied phrase.Key, args ...any) string {
	winners := rules.Leaders(scores)
	if len(winners) == 1 {
		return turns.Say(ctx, room, winners[0], you, named, args...)
	}
	var names []string
	for _, seat := range winners {
		at := len(names)
		if turns.IsYou(room, seat) {
			at = 0
		}
		names = slices.Insert(names, at, turns.Name(ctx, room, seat))
	}
	return locale.T(ctx, tied, append([]any{locale.List(ctx, names)}, args...)...)
}

// terms names the dictionary, and whatever else the players agreed on.
func terms(ctx context.Context, room rooms.Room) string {
	g := gridroom.ViewOf(room)
	agreed := []string{locale.Phrase(ctx, room.DictionaryName.Capitalized()), locale.T(ctx, "%d × %d", g.Rows, g.Cols)}
	if g.Fanboys {
		agreed = append(agreed, locale.T(ctx, "%s, game %d of %d", g.Seeds.SeriesName, len(g.Series.Earlier)+1, rules.SeriesGames))
	}
	if g.Branching {
		agreed = append(agreed, locale.T(ctx, "Branching"))
	}
	if g.PluralsAndPast {
		agreed = append(agreed, locale.T(ctx, "Plurals and Past"))
	}
	if g.Target != "" {
		agreed = append(agreed, locale.T(ctx, "Target: %s", g.Target))
	}
	return strings.Join(agreed, " · ")
}

func prompt(ctx context.Context, game rules.Game) string {
	if game.Branching {
		return locale.T(ctx, "Grow a word beside your cell")
	}
	return locale.T(ctx, "Grow ‘%s’: change or add a letter", game.Parents()[0].Word)
}

func listLine(ctx context.Context, dictionary phrase.Phrase, words int) string {
	return locale.T(ctx, "%s: %d words.", dictionary.Capitalized(), words)
}
