package web

import (
	"bytes"
	"context"
	"net/http"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/views"
)

// isHTMX reports whether htmx sent the request, and so wants a fragment.
func isHTMX(c echo.Context) bool { return c.Request().Header.Get("HX-Request") == "true" }

// render answers with the components, one after another. They are rendered
// first, so that a failure can still become an error page.
func (s *Site) render(c echo.Context, status int, components ...templ.Component) error {
	// templ stops at an ended context, and that of a failed request has ended.
	ctx := views.WithVisit(context.WithoutCancel(c.Request().Context()), s.visit(c))
	var html bytes.Buffer
	if err := templ.Join(components...).Render(ctx, &html); err != nil {
		return err
	}
	header := c.Response().Header()
	header.Add("Vary", "HX-Request")
	// Back must show the game as it stands, not as it was.
	header.Set("Cache-Control", "no-store")
	return c.HTMLBlob(status, html.Bytes())
}

func (s *Site) visit(c echo.Context) views.Visit {
	visit := views.Visit{Origin: s.origin(c), Path: c.Request().URL.Path, Zone: cookie(c, zoneCookie), Admin: visitor(c).Admin}
	if flash := cookie(c, flashCookie); flash != "" && !isHTMX(c) {
		visit.Flash = flash
		s.clearCookie(c, flashCookie)
	}
	return visit
}

// redirect sends the browser to another page after an action, whether or not
// htmx sent it.
func redirect(c echo.Context, path string) error {
	if isHTMX(c) {
		c.Response().Header().Set("HX-Redirect", path)
		return c.NoContent(http.StatusNoContent)
	}
	return c.Redirect(http.StatusSeeOther, path)
}

// done redirects, and has the next page confirm what was done, if there is anything to say.
func (s *Site) done(c echo.Context, path, confirmation string) error {
	if confirmation != "" {
		s.setCookie(c, flashCookie, confirmation, time.Minute)
	}
	return redirect(c, path)
}
