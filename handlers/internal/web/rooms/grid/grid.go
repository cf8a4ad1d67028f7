// Package grid serves the pages of Do Dot Hot.
package grid

import (
	"net/http"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/handlers/internal/web/rooms/turns"
	"github.com/wordlink/wordlink/rules/fault"
	rules "github.com/wordlink/wordlink/rules/grid"
	views "github.com/wordlink/wordlink/views/rooms/grid"
)

type site struct{ *turns.Site }

// Mount offers the game, and adds its routes.
func Mount(shared *turns.Site, r kit.Routes) {
	turns.Game[views.Fields]{Pages: views.Pages, Setup: views.SetupPage, Replay: views.ReplayPage, Sheets: sheets, Options: options, Details: details}.Mount(shared, r)
	r.GET("/rooms/:code/print", site{shared}.record)
}

func options(f views.Fields) (o rooms.TurnOptions) {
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
	action.Word, action.Seed = sent.Word, sent.Seed
	if strings.TrimSpace(sent.Cell) == "" {
		return nil
	}
	cell, err := rules.ParseCell(sent.Cell)
	action.Row, action.Col = &cell.Row, &cell.Col
	return err
}

func sheets(_ echo.Context, plan rooms.Plan) (templ.Component, error) {
	layout, err := plan.Options.Layout()
	return views.Sheets(layout, plan.Options.Series == true), err
}

func (s site) record(c echo.Context) error {
	view, err := s.StartedGame(c)
	if err != nil {
		return err
	}
	if view.Game != rooms.Grid {
		return fault.New(fault.NotFound, "This room is not playing Do Dot Hot.")
	}
	return s.Render(c, http.StatusOK, views.Record(view.Room, view.Path()))
}
