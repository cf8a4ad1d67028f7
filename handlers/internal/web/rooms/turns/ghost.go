package turns

import (
	"net/http"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	views "github.com/wordlink/wordlink/views/rooms/turns"
)

// ghostPageSize is how many of a long list's words a page shows.
const ghostPageSize = 200

// ghostOptions passes over the fields that the form hides, which a browser still sends.
func ghostOptions(c echo.Context) (o rooms.TurnOptions, err error) {
	with := c.FormValue("with")
	o.NameWitness = c.FormValue("name_witness") != "" && (with == views.WithDevice || with == views.WithLink)
	if list := c.FormValue("list"); list != views.StarterList && list != views.OwnList {
		o.MinLength, err = kit.NumberOrZero(c, "min_length")
	}
	return o, err
}

func (s site) ghostSheets(c echo.Context, plan rooms.Plan) (templ.Component, error) {
	if err := s.Charge(c, limit.Making); err != nil {
		return nil, err
	}
	key, err := s.App.Rooms.SolveGhost(c.Request().Context(), plan)
	return views.GhostSheets(key), err
}

func (s site) ghostWords(c echo.Context) error {
	view, err := s.VisitedRoom(c)
	if err != nil {
		return err
	}
	prefix := strings.TrimSpace(c.QueryParam("prefix"))
	words, next, err := view.GhostWords(prefix, ghostPageSize, c.QueryParam("cursor"))
	if err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.GhostWordsPage(view, prefix, words, next))
}
