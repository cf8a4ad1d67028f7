// Package explore has the pages that look into the maze of words: Explore, the
// solver and definitions, with the buttons that dispute a word.
package explore

import (
	"context"
	"strconv"
	"strings"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/explore"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/views/ui"
)

// Maze is what Explore and the solver have in common: the question as typed.
type Maze struct {
	Ref          catalog.Ref
	Dictionary   catalog.Dictionary
	Dictionaries []catalog.Dictionary
	From, To     string
	// Spoil is set once the player has chosen to look in spite of an open puzzle.
	Spoil bool
	// Refusal is why the question has no answer, or nil.
	Refusal error
}

func ruleOptions(ctx context.Context) []ui.Option {
	return []ui.Option{
		ui.Choice(ctx, ladder.Classic, "Classic: change a letter"), ui.Choice(ctx, ladder.Flex, "Flex: change, add or remove"),
		ui.Choice(ctx, ladder.Link, "Link: also swap or move"), ui.Choice(ctx, ladder.Grow, "Grow: change or add"),
	}
}

// warns reports whether a warning must stand in for the answer.
func (m Maze) warns(spoils *schedule.Puzzle) bool { return spoils != nil && !m.Spoil }

func (m Maze) spoiling() Maze {
	m.Spoil = true
	return m
}

// linkTo is the address of a page about one maze.
func linkTo(page string, ref catalog.Ref) ui.Link {
	link := ui.Link{Path: page}.With("dictionary", ref.Dictionary).With("rules", ref.Rules).With("wildcard", ref.Wildcard)
	if ref.Version > 0 {
		return link.With("version", strconv.Itoa(ref.Version))
	}
	return link
}

// path is the address of a page that keeps the maze, and asks about a route through it.
func (m Maze) path(page string, route explore.Route) string {
	link := linkTo(page, m.Ref).With("from", route.From).With("to", route.To).With("via", strings.Join(route.Via, " ")).With("at", route.At)
	if m.Spoil {
		link = link.With("spoil", "yes")
	}
	return link.String()
}

// ExplorePath is the address of Explore in this maze. The target may be empty.
func (m Maze) ExplorePath(from, to string) string {
	return m.path("/explore", explore.Route{From: from, To: to})
}

func (m Maze) solverPath() string {
	return m.path("/solver", explore.Route{From: m.From, To: m.To})
}

func mazePage(title, description string) ui.Page {
	return ui.Page{Title: title, Description: description, Width: ui.Wide, Styles: []string{"css/ui/map.css", "css/explore/maze.css"}, Scripts: []string{"js/ui/map.js"}}
}
