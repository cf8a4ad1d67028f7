package about

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/fault"
	views "github.com/wordlink/wordlink/views/about"
	"github.com/wordlink/wordlink/views/locale"
)

func mountLanguage(s *kit.Site, r kit.Routes) {
	r.GET("/language", func(c echo.Context) error { return s.Render(c, http.StatusOK, views.Language(kit.PageBefore(c))) })
	r.POST("/language", func(c echo.Context) error {
		chosen := locale.Find(c.FormValue("language"))
		if chosen == nil {
			return fault.New(fault.InvalidRequest, "Choose one of the languages on the list.")
		}
		if kit.BlocksCookies(c) {
			return kit.ErrNoCookies
		}
		s.RememberLanguage(c, chosen)
		return kit.Redirect(c, kit.OwnPath(c.FormValue("next"), "/"))
	})
}
