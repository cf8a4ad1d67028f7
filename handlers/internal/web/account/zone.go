package account

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/player"
)

// reportZone hears from a browser whose time zone is new to the site. Since it
// reports only changes, it does not undo a zone that the player chose in a form.
func (s site) reportZone(c echo.Context) error {
	zone, err := player.ParseZone(c.FormValue("zone"))
	if err != nil {
		return err
	}
	if who := kit.Visitor(c); who.Known() {
		if _, err := s.App.Players.Update(c.Request().Context(), who, players.Profile{Zone: new(string(zone))}); err != nil {
			return err
		}
	}
	s.SetCookie(c, kit.ZoneCookie, string(zone), kit.LongLife)
	return c.NoContent(http.StatusNoContent)
}
