// Package explore serves Explore, the solver, definitions and appeals.
package explore

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/explore"
	"github.com/wordlink/wordlink/handlers/app/moderation"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	views "github.com/wordlink/wordlink/views/explore"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

// firstWord is where Explore opens if the dictionary has it, so that a
// newcomer sees a map at once.
const firstWord = "word"

type site struct{ *kit.Site }

// question is the query of Explore, the solver or a definition.
type question struct {
	Dictionary string  `form:"dictionary"`
	Version    int     `form:"version"`
	Rules      string  `form:"rules"`
	Wildcard   string  `form:"wildcard"`
	Word       string  `form:"word"`
	From       string  `form:"from"`
	To         string  `form:"to"`
	Via        string  `form:"via"`
	At         string  `form:"at"`
	Spoil      ui.Tick `form:"spoil"`
}

// Mount adds the routes.
func Mount(shared *kit.Site, r kit.Routes) {
	s := site{shared}
	r.GET("/define", kit.Takes(s.define))
	r.GET("/explore", kit.Takes(s.explore))
	r.GET("/solver", kit.Takes(s.solver))
	r.POST("/dictionaries/:slug/appeals", s.dispute(moderation.Appeal))
	r.POST("/dictionaries/:slug/reports", s.dispute(moderation.Report))
}

func (s site) define(c echo.Context, q question) error {
	edition, err := s.App.Catalog.Edition(c.Request().Context(), cmp.Or(q.Dictionary, s.RememberedDictionary(c)), q.Version)
	if err != nil {
		return err
	}
	word, err := edition.LookUp(q.Word)
	if err != nil {
		return err
	}
	if kit.IsHTMX(c) {
		return s.Render(c, http.StatusOK, views.DefinitionFragment(edition.Dictionary, word))
	}
	return s.Render(c, http.StatusOK, views.DefinitionPage(edition.Dictionary, word))
}

func (s site) explore(c echo.Context, q question) error {
	maze, err := s.maze(c, q)
	if err != nil {
		return err
	}
	page := views.Exploration{Maze: maze}
	route := explore.Route{From: cmp.Or(maze.From, firstWord), To: maze.To, Via: strings.Fields(q.Via), At: q.At}
	page.Walk, err = s.App.Explore.Walk(c.Request().Context(), kit.Visitor(c), maze.Ref, route)
	switch {
	case maze.From == "" && fault.CodeOf(err) == fault.UnknownWord:
		// The dictionary lacks firstWord, and the page asks for another.
	case kit.IsRefusal(err):
		page.Refusal = err
	case err != nil:
		return err
	case kit.IsHTMX(c):
		return s.RenderHeavy(c, http.StatusOK, views.Fragment(page), ui.Announce(page.Spoken(c.Request().Context())))
	default:
		page.From = route.From
	}
	if kit.IsHTMX(c) {
		return kit.Redirect(c, "/explore?"+c.QueryString())
	}
	return s.RenderHeavy(c, kit.StatusOf(page.Refusal), views.Page(page))
}

func (s site) solver(c echo.Context, q question) error {
	maze, err := s.maze(c, q)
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

// maze finds the maze that a question is about, and charges for it as the API does for a pair.
func (s site) maze(c echo.Context, q question) (views.Maze, error) {
	if err := s.Charge(c, limit.Pairs); err != nil {
		return views.Maze{}, err
	}
	ref := catalog.Ref{
		Dictionary: cmp.Or(q.Dictionary, s.RememberedDictionary(c)), Version: q.Version,
		Rules: cmp.Or(q.Rules, string(ladder.Classic)), Wildcard: q.Wildcard,
	}
	dictionary, err := s.App.Catalog.Dictionary(c.Request().Context(), ref.Dictionary)
	return views.Maze{Ref: ref, Dictionary: dictionary, Dictionaries: s.App.Catalog.Dictionaries(), From: q.From, To: q.To, Spoil: bool(q.Spoil)}, err
}

type disputed struct {
	Word string `form:"word"`
}

// dispute takes a player's appeal for a word, or their report of one.
func (s site) dispute(kind moderation.RequestKind) echo.HandlerFunc {
	return kit.Takes(func(c echo.Context, sent disputed) error {
		who, err := s.Enrol(c)
		if err != nil {
			return err
		}
		ctx := c.Request().Context()
		receipt, err := s.App.Moderation.Request(ctx, who, kind, c.Param("slug"), sent.Word)
		switch {
		case kit.IsHTMX(c) && kit.IsRefusal(err):
			return s.Render(c, kit.StatusOf(err), views.DisputeAnswer(locale.Error(ctx, err)))
		case err != nil:
			return err
		case kit.IsHTMX(c):
			return s.Render(c, http.StatusOK, views.DisputeAnswer(locale.Phrase(ctx, receipt.Phrase)))
		}
		return s.Done(c, kit.PageBefore(c), locale.Phrase(ctx, receipt.Phrase))
	})
}
