package kit

import (
	"bytes"
	"context"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/cost"
	"github.com/wordlink/wordlink/views/ui"
)

// IsHTMX reports whether htmx sent the request, and so wants a fragment.
func IsHTMX(c echo.Context) bool { return c.Request().Header.Get("HX-Request") == "true" }

// Render answers with the components, one after another. They are rendered
// first, so that a failure can still become an error page.
func (s *Site) Render(c echo.Context, status int, components ...templ.Component) error {
	// templ stops at an ended context, and that of a failed request has ended.
	ctx := ui.WithRequest(context.WithoutCancel(c.Request().Context()), s.request(c))
	html := templ.GetBuffer()
	defer templ.ReleaseBuffer(html)
	err := cost.Measure(ctx, func(ctx context.Context) error { return templ.Join(components...).Render(ctx, html) })
	if err != nil {
		return err
	}
	return sendPage(c, status, html.Bytes())
}

// RenderHeavy is Render for a page that is slow to draw. It takes its turn in
// a pool, and stops if the visitor has gone.
func (s *Site) RenderHeavy(c echo.Context, status int, components ...templ.Component) error {
	ctx := ui.WithRequest(c.Request().Context(), s.request(c))
	var html bytes.Buffer
	err := s.App.Catalog.Brief(ctx, func() error { return templ.Join(components...).Render(ctx, &html) })
	if err != nil {
		return err
	}
	return sendPage(c, status, html.Bytes())
}

func sendPage(c echo.Context, status int, html []byte) error {
	header := c.Response().Header()
	header.Add("Vary", "HX-Request")
	// Back must show the game as it stands, not as it was.
	header.Set("Cache-Control", "no-store")
	return c.HTMLBlob(status, html)
}

func (s *Site) request(c echo.Context) ui.Request {
	request := ui.Request{
		Site: s.App.Catalog.Site(), Languages: s.App.Catalog.LanguageOf,
		Origin: s.Origin(c), Path: c.Request().URL.Path, Zone: Cookie(c, ZoneCookie), Admin: Visitor(c).Admin, Hands: Hands(c),
	}
	if who := Visitor(c); who.IsChild() {
		request.Child = who.Name
	}
	if flash := Cookie(c, flashCookie); flash != "" && !IsHTMX(c) {
		request.Flash = flash
		s.ClearCookie(c, flashCookie)
	}
	request.SessionEnded = sessionEnded(c)
	if Cookie(c, endedCookie) != "" && !IsHTMX(c) {
		request.SessionEnded = true
		s.ClearCookie(c, endedCookie)
	}
	return request
}
