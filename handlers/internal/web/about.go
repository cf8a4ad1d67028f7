package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/static"
	"github.com/wordlink/wordlink/views"
)

func (s *Site) mountAbout(r routes) {
	r.GET("/how-to-play", func(c echo.Context) error { return s.render(c, http.StatusOK, views.HowToPlay()) })
	r.GET("/credits", s.credits)
	r.GET("/favicon.ico", func(c echo.Context) error { return c.Redirect(http.StatusFound, static.URL("icons/logo.svg")) })
	r.GET("/robots.txt", func(c echo.Context) error { return c.String(http.StatusOK, "User-agent: *\nDisallow: /api/v1/\n") })
}

func (s *Site) credits(c echo.Context) error {
	var sources []views.Credit
	for _, credit := range dicts.Credits() {
		sources = append(sources, views.Credit(credit))
	}
	return s.render(c, http.StatusOK, views.Credits(sources))
}
