// Package about serves the directories of pages, How to play, About, the credits, the choice of language, and what robots ask for.
package about

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/static"
	views "github.com/wordlink/wordlink/views/about"
)

// Mount adds the routes.
func Mount(s *kit.Site, r kit.Routes) {
	r.GET("/teachers", func(c echo.Context) error { return s.Render(c, http.StatusOK, views.Teachers()) })
	r.GET("/more", func(c echo.Context) error { return s.Render(c, http.StatusOK, views.More()) })
	r.GET("/how-to-play", func(c echo.Context) error { return s.Render(c, http.StatusOK, views.HowToPlay()) })
	r.GET("/about", func(c echo.Context) error {
		text := s.App.Catalog.Site().About
		if text == "" {
			return echo.ErrNotFound
		}
		return s.Render(c, http.StatusOK, views.Page(text))
	})
	r.GET("/credits", func(c echo.Context) error { return s.Render(c, http.StatusOK, views.Credits()) })
	mountLanguage(s, r)
	r.GET("/favicon.ico", func(c echo.Context) error { return c.Redirect(http.StatusFound, static.URL("icons/logo.svg")) })
	r.GET("/robots.txt", func(c echo.Context) error { return c.String(http.StatusOK, "User-agent: *\nDisallow: /api/v1/\n") })
}
