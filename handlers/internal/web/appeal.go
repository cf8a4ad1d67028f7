package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/views"
)

func (s *Site) mountAppeals(r routes) {
	r.POST("/dictionaries/:slug/appeals", s.dispute(curate.Appeal))
	r.POST("/dictionaries/:slug/reports", s.dispute(curate.Report))
}

func (s *Site) dispute(kind curate.RequestKind) echo.HandlerFunc {
	return func(c echo.Context) error {
		who, err := s.enrol(c)
		if err != nil {
			return err
		}
		receipt, err := s.app.Curate.Request(c.Request().Context(), who, kind, c.Param("slug"), c.FormValue("word"))
		switch {
		case isHTMX(c) && isRefusal(err):
			return s.render(c, statusOf(err), views.DisputeAnswer(err.Error()))
		case err != nil:
			return err
		case isHTMX(c):
			return s.render(c, http.StatusOK, views.DisputeAnswer(receipt.Detail))
		}
		return s.done(c, pageBefore(c), receipt.Detail)
	}
}
