package explore

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/a-h/templ"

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

var ruleOptions = []ui.Option{
	{Value: string(ladder.Classic), Label: "Classic: change a letter"},
	{Value: string(ladder.Flex), Label: "Flex: change, add or remove"},
	{Value: string(ladder.Link), Label: "Link: also swap or move"},
	{Value: string(ladder.Grow), Label: "Grow: change or add"},
}

// warns reports whether a warning must stand in for the answer.
func (m Maze) warns(spoils *schedule.Puzzle) bool { return spoils != nil && !m.Spoil }

func (m Maze) spoiling() Maze {
	m.Spoil = true
	return m
}

func (m Maze) defines(word string) templ.Attributes { return Defines(m.Ref, word) }

// path is the address of a page that keeps the maze, and asks about a route through it.
func (m Maze) path(page string, route explore.Route) string {
	query := url.Values{}
	for name, value := range map[string]string{
		"dictionary": m.Ref.Dictionary, "rules": m.Ref.Rules, "wildcard": m.Ref.Wildcard,
		"from": route.From, "to": route.To, "via": strings.Join(route.Via, " "), "at": route.At,
	} {
		if value != "" {
			query.Set(name, value)
		}
	}
	if m.Ref.Version > 0 {
		query.Set("version", strconv.Itoa(m.Ref.Version))
	}
	if m.Spoil {
		query.Set("spoil", "yes")
	}
	return page + "?" + query.Encode()
}

func (m Maze) ExplorePath(from, to string) string {
	return m.path("/explore", explore.Route{From: from, To: to})
}

func (m Maze) solverPath(from, to string) string {
	return m.path("/solver", explore.Route{From: from, To: to})
}

func mazePage(title, description string) ui.Page {
	return ui.Page{Title: title, Description: description, Width: ui.Wide, Styles: []string{"css/ui/map.css", "css/explore/maze.css"}, Scripts: []string{"js/ui/map.js"}}
}
