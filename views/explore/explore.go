package explore

import (
	"context"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"github.com/wordlink/wordlink/handlers/app/explore"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui/mapview"
	"github.com/wordlink/wordlink/views/ui/tiles"
	"github.com/wordlink/wordlink/views/wordmap"
)

// mostBent is how many neighbours can have their lines bent around other words.
const mostBent = 30

// Exploration is the Explore page. Its walk is empty if the question was refused.
type Exploration struct {
	Maze
	Walk explore.Walk
}

// Spoken is what a screen reader says after a step of the walk.
func (e Exploration) Spoken(ctx context.Context) string {
	if e.warns(e.Walk.Spoils) {
		return locale.T(ctx, "This could spoil a game that you are still playing.")
	}
	return locale.T(ctx, "At %s. %d words one step away.", e.Walk.At.Word, len(e.Walk.Neighbors)) + " " + e.distance(ctx)
}

// distance tells how far the target is, if there is one.
func (e Exploration) distance(ctx context.Context) string {
	switch to := e.Walk.Route.To; {
	case to == "":
		return ""
	case e.Walk.StepsLeft == nil:
		return locale.T(ctx, "No way to show from here to ‘%s’.", to)
	case *e.Walk.StepsLeft == 0:
		return locale.T(ctx, "This is the target.")
	default:
		return locale.T(ctx, "%d steps from ‘%s’.", *e.Walk.StepsLeft, to)
	}
}

// chooses makes a link walk to a word. Without JavaScript, its fragment brings
// that word into view and gives it the focus.
func (e Exploration) chooses(word string) templ.Attributes {
	path := e.path("/explore", e.Walk.Choosing(word))
	return templ.Attributes{"href": path + "#" + url.PathEscape(mapview.MapWordID(word)), "hx-get": path}
}

func (e Exploration) picture(ctx context.Context) mapview.Picture {
	p := mapview.Picture{Title: locale.T(ctx, "Map of the words around %s", e.Walk.At.Word), Language: e.Dictionary.Language, Role: e.roleOf, Here: e.Walk.At.Word}
	var stages []wordmap.Stage
	for i, stage := range e.Walk.Stages {
		stages = append(stages, wordmap.Stage{Words: stage.Words, Links: stage.Links, Ties: stage.Ties})
		if i > 0 {
			p.Draw(mapview.RoleFar, stage.Links...)
		}
	}
	p.Map = wordmap.Layout(stages)
	p.Key = []mapview.MapRole{mapview.RoleChosen, mapview.RoleNear, mapview.RoleOpened}
	p.Marked, p.Crowded = map[string][]tiles.Tile{}, len(e.Walk.Neighbors) > mostBent
	for _, next := range e.Walk.Neighbors {
		step := [2]string{e.Walk.At.Word, next}
		p.Draw(mapview.RoleNear, step)
		if e.roleOf(next) == mapview.RoleNear {
			p.Marked[next] = tiles.Climb{Words: step[:], Rules: e.Walk.Rules}.Last().Tiles
		}
	}
	if ladder := e.Walk.Stages[0].Links; len(ladder) > 0 {
		p.Draw(mapview.RoleShortest, ladder...)
		p.Key = append(p.Key, mapview.RoleShortest)
	}
	p.Draw(mapview.RoleOpened, e.Walk.Walked...)
	p.Link = func(word string) templ.Attributes {
		link := e.chooses(word)
		// Tab passes over the faint words. The arrow keys reach them.
		if e.roleOf(word) == mapview.RoleFar {
			link["tabindex"] = "-1"
		}
		return link
	}
	return p
}

func (e Exploration) roleOf(word string) mapview.MapRole {
	switch {
	case word == e.Walk.At.Word:
		return mapview.RoleChosen
	case word == e.Walk.Route.From:
		return mapview.RoleStart
	case word == e.Walk.Route.To:
		return mapview.RoleTarget
	case slices.Contains(e.Walk.Route.Via, word):
		return mapview.RoleOpened
	case slices.Contains(e.Walk.Ladder, word):
		return mapview.RoleShortest
	case slices.Contains(e.Walk.Neighbors, word):
		return mapview.RoleNear
	default:
		return mapview.RoleFar
	}
}
