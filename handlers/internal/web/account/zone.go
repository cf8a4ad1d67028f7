package account

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/player"
	views "github.com/wordlink/wordlink/views/account"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

// reportZone hears from a browser whose time zone is new to the site. Since it
// reports only changes, it does not undo a zone that the player chose in a form.
func (s site) reportZone(c echo.Context, sent views.Fields) error {
	zone, err := player.ParseZone(sent.Zone)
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

// typedZone forgives spaces and missing capitals, as in "america/new york".
func typedZone(typed string) string {
	words := strings.Fields(strings.ReplaceAll(typed, "_", " "))
	exact := strings.Join(words, "_")
	titled := strings.ReplaceAll(cases.Title(language.Und).String(strings.Join(words, " ")), " ", "_")
	for _, name := range []string{exact, titled, strings.ToUpper(exact)} {
		if _, err := player.ParseZone(name); err == nil {
			return name
		}
	}
	return typed
}

func (s site) chooseZone(c echo.Context, sent views.Fields) error {
	who, err := s.updateSelf(c, players.Profile{Zone: new(typedZone(sent.Zone))})
	if err != nil {
		return err
	}
	if who.NextZone != nil {
		return s.Done(c, views.AccountPath, views.ZoneChange(c.Request().Context(), who, s.App.Now()))
	}
	return s.Done(c, views.AccountPath, locale.T(c.Request().Context(), "Your day runs in %s.", ui.ZoneName(who.Zone)))
}
