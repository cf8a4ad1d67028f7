// Package grid serves the pages of Do Dot Hot.
package grid

import (
	"net/http"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	gridroom "github.com/wordlink/wordlink/handlers/app/rooms/grid"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/handlers/internal/web/rooms/turns"
	"github.com/wordlink/wordlink/rules/fault"
	rules "github.com/wordlink/wordlink/rules/grid"
	views "github.com/wordlink/wordlink/views/rooms/grid"
	turnviews "github.com/wordlink/wordlink/views/rooms/turns"
)

type site struct{ *turns.Site }

// Mount offers the game, and adds its routes.
func Mount(shared *turns.Site, r kit.Routes) {
	s := site{shared}
	turns.Game[views.Fields, gridroom.Options]{
		Pages: views.Pages, Setup: views.SetupPage, Replay: views.ReplayPage, Sheets: s.sheets, Check: s.check, Options: options, Details: details,
		List:          turns.List{Words: gridroom.Words, Page: views.WordsPage},
		FewestPlayers: 1, Miscounted: fault.New(fault.InvalidRequest, "Do Dot Hot takes from 1 to %d players. Type their names, with commas between them.", rules.MaxPlayers),
	}.Mount(shared, r)
	r.GET("/rooms/:code/print", s.record)
}

func options(f views.Fields) (o gridroom.Options) {
	o.Rows, o.Cols, o.Target = f.Rows.Number, f.Cols.Number, strings.TrimSpace(f.Target)
	o.Branching, o.PluralsAndPast, o.Series = bool(f.Branching), bool(f.PluralsAndPast), bool(f.Series)
	return o
}

func details(c echo.Context, action *rooms.Action) error {
	var sent views.Move
	if err := kit.Bind(c, &sent); err != nil {
		return err
	}
	// A series has seeds of its own. The setup form then hides these fields, but still sends them.
	if sent.Series {
		return nil
	}
	given := gridroom.Details{Seed: strings.TrimSpace(sent.Seed)}
	if form := c.Request().Form; form.Has("target") {
		given.Target = new(strings.TrimSpace(form.Get("target")))
	}
	if strings.TrimSpace(sent.Cell) != "" {
		cell, err := rules.ParseCell(sent.Cell)
		if err != nil {
			return err
		}
		given.Row, given.Col = &cell.Row, &cell.Col
	}
	action.Details = append(action.Details, given)
	return nil
}

func (s site) sheets(c echo.Context, paper turnviews.Paper, choice wordset.Choice, o gridroom.Options) (templ.Component, error) {
	var start rooms.Action
	if err := details(c, &start); err != nil {
		return nil, err
	}
	sheet, err := gridroom.NewSheet(c.Request().Context(), s.App.Words, choice, o, rooms.DetailsOf[gridroom.Details](start))
	return views.Sheets(paper, sheet), err
}

func (s site) check(c echo.Context, choice wordset.Choice, o gridroom.Options) error {
	_, err := gridroom.NewSheet(c.Request().Context(), s.App.Words, choice, o, gridroom.Details{})
	return err
}

func (s site) record(c echo.Context) error {
	view, err := s.PlayedGame(c)
	if err != nil {
		return err
	}
	if view.Game != gridroom.Game {
		return fault.New(fault.NotFound, "This room is not playing Do Dot Hot.")
	}
	return s.Render(c, http.StatusOK, views.Record(view.Room, view.Path()))
}
