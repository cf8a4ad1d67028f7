// Package explore serves Explore, the solver, definitions and appeals.
package explore

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/explore"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	views "github.com/wordlink/wordlink/views/explore"
	"github.com/wordlink/wordlink/views/ui"
)

// firstWord is where Explore opens if the dictionary has it, so that a
// newcomer sees a map at once.
const firstWord = "word"

type site struct{ *kit.Site }

// Mount adds the routes.
func Mount(shared *kit.Site, r kit.Routes) {
	s := site{shared}
	r.GET("/define", s.define)
	r.GET("/explore", s.explore)
	r.GET("/solver", s.solver)
	s.mountAppeals(r)
}

func (s site) define(c echo.Context) error {
	ref, err := s.mazeRef(c)
	if err != nil {
		return err
	}
	edition, err := s.App.Catalog.Edition(c.Request().Context(), ref.Dictionary, ref.Version)
	if err != nil {
		return err
	}
	word, err := edition.LookUp(c.FormValue("word"))
	if err != nil {
		return err
	}
	if kit.IsHTMX(c) {
		return s.Render(c, http.StatusOK, views.DefinitionFragment(edition.Dictionary, word))
	}
	return s.Render(c, http.StatusOK, views.DefinitionPage(edition.Dictionary, word))
}

func (s site) explore(c echo.Context) error {
	maze, err := s.mazeQuestion(c)
	if err != nil {
		return err
	}
	page := views.Exploration{Maze: maze}
	route := explore.Route{From: cmp.Or(maze.From, firstWord), To: maze.To, Via: strings.Fields(c.FormValue("via")), At: c.FormValue("at")}
	page.Walk, err = s.App.Explore.Walk(c.Request().Context(), kit.Visitor(c), maze.Ref, route)
	switch {
	case maze.From == "" && fault.CodeOf(err) == fault.UnknownWord:
		// The dictionary lacks firstWord, and the page asks for another.
	case kit.IsRefusal(err):
		page.Refusal = err
	case err != nil:
		return err
	case kit.IsHTMX(c):
		return s.Render(c, http.StatusOK, views.ExploreFragment(page), ui.Announce(page.Spoken()))
	default:
		page.From = route.From
	}
	if kit.IsHTMX(c) {
		return kit.Redirect(c, "/explore?"+c.QueryString())
	}
	return s.Render(c, kit.StatusOf(page.Refusal), views.ExplorePage(page))
}

func (s site) solver(c echo.Context) error {
	maze, err := s.mazeQuestion(c)
	if err != nil {
		return err
	}
	page := views.Solver{Maze: maze}
	if maze.From != "" || maze.To != "" {
		solution, err := s.App.Explore.Solve(c.Request().Context(), kit.Visitor(c), maze.Ref, maze.From, maze.To)
		switch {
		case kit.IsRefusal(err):
			page.Refusal = err
		case err != nil:
			return err
		default:
			page.Solution = &solution
		}
	}
	return s.Render(c, kit.StatusOf(page.Refusal), views.SolverPage(page))
}

// mazeQuestion reads the form of Explore or the solver, and charges for it as the API does for a pair.
func (s site) mazeQuestion(c echo.Context) (views.Maze, error) {
	if err := s.Charge(c, limit.Pairs); err != nil {
		return views.Maze{}, err
	}
	ref, err := s.mazeRef(c)
	if err != nil {
		return views.Maze{}, err
	}
	dictionary, err := s.App.Catalog.Dictionary(c.Request().Context(), ref.Dictionary)
	return views.Maze{
		Ref: ref, Dictionary: dictionary, Dictionaries: s.App.Catalog.Dictionaries(),
		From: c.FormValue("from"), To: c.FormValue("to"), Spoil: c.FormValue("spoil") != "",
	}, err
}

func (s site) mazeRef(c echo.Context) (catalog.Ref, error) {
	version, err := kit.NumberOrZero(c, "version")
	return catalog.Ref{
		Dictionary: cmp.Or(c.FormValue("dictionary"), s.RememberedDictionary(c)), Version: version,
		Rules: cmp.Or(c.FormValue("rules"), string(ladder.Classic)), Wildcard: c.FormValue("wildcard"),
	}, err
}
