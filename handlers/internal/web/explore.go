package web

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/explore"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/views"
)

// firstWord is where Explore opens if the dictionary has it, so that a
// newcomer sees a map at once.
const firstWord = "word"

func (s *Site) mountExplore(r routes) {
	s.mountAction(r, "choices", s.pick)
	r.GET("/define", s.define)
	r.GET("/explore", s.explore)
	r.GET("/solver", s.solver)
}

func (s *Site) define(c echo.Context) error {
	ref, err := s.mazeRef(c)
	if err != nil {
		return err
	}
	edition, err := s.app.Catalog.Edition(c.Request().Context(), ref.Dictionary, ref.Version)
	if err != nil {
		return err
	}
	word, err := edition.LookUp(c.FormValue("word"))
	if err != nil {
		return err
	}
	if isHTMX(c) {
		return s.render(c, http.StatusOK, views.DefinitionFragment(edition.Dictionary, word))
	}
	return s.render(c, http.StatusOK, views.DefinitionPage(edition.Dictionary, word))
}

func (s *Site) explore(c echo.Context) error {
	maze, err := s.mazeQuestion(c)
	if err != nil {
		return err
	}
	page := views.Exploration{Maze: maze}
	route := explore.Route{From: cmp.Or(maze.From, firstWord), To: maze.To, Via: strings.Fields(c.FormValue("via")), At: c.FormValue("at")}
	page.Walk, err = s.app.Explore.Walk(c.Request().Context(), visitor(c), maze.Ref, route)
	switch {
	case maze.From == "" && fault.CodeOf(err) == fault.UnknownWord:
		// The dictionary lacks firstWord, and the page asks for another.
	case isRefusal(err):
		page.Refusal = err
	case err != nil:
		return err
	case isHTMX(c):
		return s.render(c, http.StatusOK, views.ExploreFragment(page), views.Announce(page.Spoken()))
	default:
		page.From = route.From
	}
	if isHTMX(c) {
		return redirect(c, "/explore?"+c.QueryString())
	}
	return s.render(c, statusOf(page.Refusal), views.ExplorePage(page))
}

func (s *Site) solver(c echo.Context) error {
	maze, err := s.mazeQuestion(c)
	if err != nil {
		return err
	}
	page := views.Solver{Maze: maze}
	if maze.From != "" || maze.To != "" {
		solution, err := s.app.Explore.Solve(c.Request().Context(), visitor(c), maze.Ref, maze.From, maze.To)
		switch {
		case isRefusal(err):
			page.Refusal = err
		case err != nil:
			return err
		default:
			page.Solution = &solution
		}
	}
	return s.render(c, statusOf(page.Refusal), views.SolverPage(page))
}

// mazeQuestion reads the form of Explore or the solver, and charges for it as the API does for a pair.
func (s *Site) mazeQuestion(c echo.Context) (views.Maze, error) {
	if err := s.charge(c, limit.Pairs); err != nil {
		return views.Maze{}, err
	}
	ref, err := s.mazeRef(c)
	if err != nil {
		return views.Maze{}, err
	}
	dictionary, err := s.app.Catalog.Dictionary(c.Request().Context(), ref.Dictionary)
	return views.Maze{
		Ref: ref, Dictionary: dictionary, Dictionaries: s.app.Catalog.Dictionaries(),
		From: c.FormValue("from"), To: c.FormValue("to"), Spoil: c.FormValue("spoil") != "",
	}, err
}

func (s *Site) mazeRef(c echo.Context) (catalog.Ref, error) {
	version, err := numberOrZero(c, "version")
	return catalog.Ref{
		Dictionary: cmp.Or(c.FormValue("dictionary"), s.rememberedDictionary(c)), Version: version,
		Rules: cmp.Or(c.FormValue("rules"), string(ladder.Classic)), Wildcard: c.FormValue("wildcard"),
	}, err
}
