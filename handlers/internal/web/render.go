package web

import (
	"bytes"
	"context"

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
