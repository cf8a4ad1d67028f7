package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/rules/player"
)

func (s *Site) mountZone(r routes) { r.POST("/zone", s.reportZone) }

// reportZone hears from a browser whose time zone is new to the site. Since it
// reports only changes, it does not undo a zone that the player chose in a form.
func (s *Site) reportZone(c echo.Context) error {
	zone, err := player.ParseZone(c.FormValue("zone"))
	if err != nil {
		return err
	}
	if who := visitor(c); who.Known() {
		if _, err := s.app.Players.Update(c.Request().Context(), who, players.Profile{Zone: new(string(zone))}); err != nil {
			return err
		}
	}
	s.setCookie(c, zoneCookie, string(zone), longLife)
	return c.NoContent(http.StatusNoContent)
}
