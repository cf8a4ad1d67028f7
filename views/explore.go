package views

import (
	"fmt"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"github.com/wordlink/wordlink/handlers/app/explore"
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
func (e Exploration) Spoken() string {
	if e.warns(e.Walk.Spoils) {
		return "This could spoil a game that you are still playing."
	}
	return fmt.Sprintf("At %s. %s one step away. %s", e.Walk.At.Word, Plural(len(e.Walk.Neighbors), "word"), e.bearing())
}

// bearing tells how far the target is, if there is one.
func (e Exploration) bearing() string {
	switch to := e.Walk.Route.To; {
	case to == "":
		return ""
	case e.Walk.StepsLeft == nil:
		return fmt.Sprintf("No way to show from here to ‘%s’.", to)
	case *e.Walk.StepsLeft == 0:
		return "This is the target."
	default:
		return fmt.Sprintf("%s from ‘%s’.", Plural(*e.Walk.StepsLeft, "step"), to)
	}
}

// chooses makes a link walk to a word. Without JavaScript, its fragment brings
// that word into view and gives it the focus.
func (e Exploration) chooses(word string) templ.Attributes {
	path := e.path("/explore", e.Walk.Choosing(word))
	return templ.Attributes{"href": path + "#" + url.PathEscape(mapWordID(word)), "hx-get": path}
}

func (e Exploration) picture() picture {
	p := picture{title: "Map of the words around " + e.Walk.At.Word, language: e.Dictionary.Language, role: e.roleOf, here: e.Walk.At.Word}
	var stages []wordmap.Stage
	for i, stage := range e.Walk.Stages {
		stages = append(stages, wordmap.Stage{Words: stage.Words, Links: stage.Links, Ties: stage.Ties})
		if i > 0 {
			p.draw(roleFar, stage.Links...)
		}
	}
	p.Map = wordmap.Layout(stages)
	p.key = []mapRole{roleChosen, roleNear, roleOpened}
	p.marked, p.crowded = map[string][]Tile{}, len(e.Walk.Neighbors) > mostBent
	for _, next := range e.Walk.Neighbors {
		step := [2]string{e.Walk.At.Word, next}
		p.draw(roleNear, step)
		if e.roleOf(next) == roleNear {
			p.marked[next] = Climb{Words: step[:], Rules: e.Walk.Rules}.last().tiles
		}
	}
	if ladder := e.Walk.Stages[0].Links; len(ladder) > 0 {
		p.draw(roleShortest, ladder...)
		p.key = append(p.key, roleShortest)
	}
	p.draw(roleOpened, e.Walk.Walked...)
	p.link = func(word string) templ.Attributes {
		link := e.chooses(word)
		// Tab passes over the faint words. The arrow keys reach them.
		if e.roleOf(word) == roleFar {
			link["tabindex"] = "-1"
		}
		return link
	}
	return p
}

func (e Exploration) roleOf(word string) mapRole {
	switch {
	case word == e.Walk.At.Word:
		return roleChosen
	case word == e.Walk.Route.From:
		return roleStart
	case word == e.Walk.Route.To:
		return roleTarget
	case slices.Contains(e.Walk.Route.Via, word):
		return roleOpened
	case slices.Contains(e.Walk.Ladder, word):
		return roleShortest
	case slices.Contains(e.Walk.Neighbors, word):
		return roleNear
	default:
		return roleFar
	}
}
