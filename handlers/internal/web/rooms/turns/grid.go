package turns

import (
	"net/http"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/fault"
	views "github.com/wordlink/wordlink/views/rooms/turns"
)

func gridOptions(c echo.Context) (o rooms.TurnOptions, err error) {
	o.Branching, o.PluralsAndPast = c.FormValue("branching") != "", c.FormValue("plurals_and_past") != ""
	o.Series, o.Target = c.FormValue("series") != "", strings.TrimSpace(c.FormValue("target"))
	if o.Rows, err = kit.OptionalNumber(c, "rows"); err != nil {
		return o, err
	}
	o.Cols, err = kit.OptionalNumber(c, "cols")
	return o, err
}

func gridSheets(_ echo.Context, plan rooms.Plan) (templ.Component, error) {
	layout, err := plan.Options.Layout()
	return views.GridSheets(layout, plan.Options.Series == true), err
}

func (s site) gridRecord(c echo.Context) error {
	view, err := s.startedGame(c)
	if err != nil {
		return err
	}
	if view.Grid == nil {
		return fault.New(fault.NotFound, "This room is not playing Do Dot Hot.")
	}
	return s.Render(c, http.StatusOK, views.GridRecord(view.Room, view.Path()))
}
