package explore

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/moderation"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	views "github.com/wordlink/wordlink/views/explore"
	"github.com/wordlink/wordlink/views/locale"
)

func (s site) mountAppeals(r kit.Routes) {
	r.POST("/dictionaries/:slug/appeals", s.dispute(moderation.Appeal))
	r.POST("/dictionaries/:slug/reports", s.dispute(moderation.Report))
}

func (s site) dispute(kind moderation.RequestKind) echo.HandlerFunc {
	return func(c echo.Context) error {
		who, err := s.Enrol(c)
		if err != nil {
			return err
		}
		receipt, err := s.App.Moderation.Request(c.Request().Context(), who, kind, c.Param("slug"), c.FormValue("word"))
		switch {
		case kit.IsHTMX(c) && kit.IsRefusal(err):
			return s.Render(c, kit.StatusOf(err), views.DisputeAnswer(err.Error()))
		case err != nil:
			return err
		case kit.IsHTMX(c):
			return s.Render(c, http.StatusOK, views.DisputeAnswer(locale.Phrase(c.Request().Context(), receipt.Phrase)))
		}
		return s.Done(c, kit.PageBefore(c), locale.Phrase(c.Request().Context(), receipt.Phrase))
	}
}
