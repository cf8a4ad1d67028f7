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
)

type site struct{ *turns.Site }

// Mount offers the game, and adds its routes.
func Mount(shared *turns.Site, r kit.Routes) {
	turns.Game[views.Fields, gridroom.Options]{Pages: views.Pages, Setup: views.SetupPage, Replay: views.ReplayPage, Sheets: sheets, Options: options, Details: details}.Mount(shared, r)
	r.GET("/rooms/:code/print", site{shared}.record)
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
	given := gridroom.Details{Seed: sent.Seed}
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

func sheets(_ echo.Context, _ wordset.Choice, o gridroom.Options) (templ.Component, error) {
	layout, err := o.Layout()
	return views.Sheets(layout, o.Series == true), err
}

func (s site) record(c echo.Context) error {
	view, err := s.StartedGame(c)
	if err != nil {
		return err
	}
	if view.Game != gridroom.Game {
		return fault.New(fault.NotFound, "This room is not playing Do Dot Hot.")
	}
	return s.Render(c, http.StatusOK, views.Record(view.Room, view.Path()))
}
