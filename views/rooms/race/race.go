// Package race draws a Word Link race for its host, its contestants and the big screen.
package race

import (
	"context"
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	raceroom "github.com/wordlink/wordlink/handlers/app/rooms/race"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/rules/race"
	"github.com/wordlink/wordlink/views/locale"
	roomviews "github.com/wordlink/wordlink/views/rooms"
	"github.com/wordlink/wordlink/views/ui"
	"github.com/wordlink/wordlink/views/ui/tiles"
)

// layout leaves the site's menu off the children's and the wall's pages.
func layout(v roomviews.View) ui.Page {
	page := ui.Page{Styles: []string{"css/rooms/race/race.css"}, Scripts: []string{"js/rooms/race/race.js"}, Width: ui.Wide}
	peers := raceOf(v).HostPlays
	switch {
	case v.Role == rooms.Screen:
		page.Bare, page.Width = true, ui.Full
		page.Styles = append(page.Styles, "css/rooms/race/screen.css")
		page.Scripts = append(page.Scripts, "js/rooms/race/screen.js")
	case v.Role == rooms.Member, peers:
		page.Bare = !peers
		page.Styles = append([]string{"css/puzzle/board.css", "css/puzzle/keyboard.css", "css/puzzle/motion.css"}, page.Styles...)
		page.Scripts = append(page.Scripts, "js/puzzle/entry.js", "js/puzzle/board.js", "js/puzzle/pending.js")
	}
	if peers {
		page.Styles = append(page.Styles, "css/rooms/race/duel.css")
	}
	return page
}

func body(v roomviews.View) templ.Component {
	switch {
	case raceOf(v).HostPlays:
		return amongPeers(v)
	case v.Role == rooms.Screen:
		return bigScreen(v)
	case v.Role == rooms.Host:
		return console(v)
	default:
		return contestant(v)
	}
}

func spoken(ctx context.Context, v roomviews.View) string {
	if text := spokenAmongPeers(ctx, v); text != "" {
		return text
	}
	r := raceOf(v)
	switch {
	case v.Phase == rooms.Lobby:
		return locale.T(ctx, "Waiting for the first round.")
	case v.Phase == rooms.Finished && !isBuilding(v):
		return locale.T(ctx, "Round %d is over. %s", r.Round, outcome(r))
	case r.Mine != nil && r.Mine.Status != race.Building:
		title, detail := verdict(ctx, *r.Mine)
		return locale.T(ctx, title) + " " + detail
	}
	number := r.Round
	if r.Duel != nil {
		number = r.Duel.Played + 1
	}
	text := locale.T(ctx, "Round %d: from %s to %s.", number, r.From, r.To)
	if r.Mine != nil && len(r.Mine.Ladder) > 1 {
		text = locale.T(ctx, "Step %d, %s. The target is %s.", stepsOf(*r.Mine), r.Mine.Ladder[stepsOf(*r.Mine)], r.To)
	}
	if r.Mine != nil && r.Mine.Reinstated {
		text += " " + locale.T(ctx, backIn)
	}
	if r.Wildcard != "" {
		text += " " + locale.T(ctx, "The letter %s is wild.", r.Wildcard)
	}
	return text
}

const backIn = "The host has let you back in. Mend your ladder, and hand it in again."

// isBuilding reports whether the visitor is a contestant who may add to their ladder.
func isBuilding(v roomviews.View) bool {
	mine := raceOf(v).Mine
	return mine != nil && mine.Status == race.Building && (v.Phase == rooms.Playing || mine.Overtime)
}

func hasBanner(v roomviews.View) bool {
	return raceOf(v).Wildcard != "" || v.Phase == rooms.Playing && raceOf(v).Deadline != nil
}

// outcome says how the round ended.
func outcome(r *raceroom.View) phrase.Phrase {
	switch {
	case r.WinnerName != "":
		return phrase.Of("%s wins!", r.WinnerName)
	case r.Ending == race.TimeUp:
		return phrase.Of("Time is up!")
	default:
		return phrase.Of("No winner this time.")
	}
}

// verdict is what a contestant is told of their own ladder.
func verdict(ctx context.Context, e raceroom.Entry) (title phrase.Key, detail string) {
	linked := locale.T(ctx, "You linked the words in %d steps.", stepsOf(e))
	switch {
	case e.Status == race.Won:
		return "You won!", linked
	case e.Status == race.Finished:
		return "You did it!", linked + " " + locale.T(ctx, "You came %s.", locale.Ordinal(ctx, e.Place))
	case e.Fault != nil:
		return "Good try!", locale.T(ctx, "Step %d did not work: %s", e.Fault.Index, e.Fault.Detail) + " " +
			locale.T(ctx, "You are out of this round, unless the host lets you back in.")
	default:
		return "Good try!", locale.T(ctx, "The round ended before you got there.")
	}
}

func finishers(ctx context.Context, v roomviews.View) string {
	return locale.T(ctx, "%s of %s finished", locale.Count(ctx, raceOf(v).Finishers), locale.Count(ctx, len(raceOf(v).Entries)))
}

func raceOf(v roomviews.View) *raceroom.View { return raceroom.ViewOf(v.Room) }

func stepsOf(e raceroom.Entry) int { return max(len(e.Ladder)-1, 0) }

func rulesOf(v roomviews.View) ladder.Rules {
	return ladder.Rules{Set: raceOf(v).Rules, Wildcard: raceOf(v).Wildcard}
}

func climb(v roomviews.View, words []string) tiles.Climb {
	return tiles.Climb{Words: words, Target: raceOf(v).To, Rules: rulesOf(v), Language: v.Language}
}

// rungOf marks no move on a strict draft, where a missing mark would give a
// fault away.
func rungOf(v roomviews.View, e raceroom.Entry, index int) tiles.Rung {
	if raceOf(v).Mode == race.Strict && e.Status == race.Building {
		return tiles.Rung{Index: index, Word: e.Ladder[index], Tiles: tiles.TilesOf(e.Ladder[index], raceOf(v).To)}
	}
	rung := climb(v, e.Ladder).Rung(index)
	if isFaultAt(e, index) {
		rung.Note = tiles.MoveNote{Icon: ui.IconClose, Spoken: phrase.Of("this step did not work")}
	}
	return rung
}

func isFaultAt(e raceroom.Entry, index int) bool { return e.Fault != nil && e.Fault.Index == index }

// podium is the first finishers, in order.
func podium(entries []raceroom.Entry) []raceroom.Entry {
	first := slices.DeleteFunc(slices.Clone(entries), func(e raceroom.Entry) bool { return e.Place == 0 || e.Place > race.Podium })
	slices.SortFunc(first, func(a, b raceroom.Entry) int { return a.Place - b.Place })
	return first
}

// situation changes whenever what was said of an action no longer applies.
func situation(v roomviews.View) string {
	situation := fmt.Sprint(raceOf(v).Round, " ", v.Phase)
	if raceOf(v).Mine != nil {
		situation += " " + string(raceOf(v).Mine.Status)
	}
	return situation
}

// Pages shows a race in a room.
var Pages = roomviews.Game{ID: raceroom.Game, Name: "Word Link race", Icon: ui.IconFlag, Setup: "/host", Page: layout, Body: body, Say: spoken}
