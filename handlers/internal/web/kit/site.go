// Package kit has what the handlers of every page share: who the visitor is,
// how a form is read and shown again, and how a page is sent.
package kit

import (
	"log/slog"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/handlers/internal/live"
	"github.com/wordlink/wordlink/handlers/internal/origin"
	"github.com/wordlink/wordlink/static"
)

// Config is what the site needs besides the use cases.
type Config struct {
	// BaseURL is the site's public address. If it is empty, links use the
	// address that each request came to.
	BaseURL string
	Limits  *limit.Limits
	Live    *live.Hub
	Log     *slog.Logger
}

// Site is what the handler of every page needs.
type Site struct {
	App     *app.App
	baseURL string
	Limits  *limit.Limits
	Live    *live.Hub
	log     *slog.Logger
}

// New makes the site.
func New(a *app.App, cfg Config) *Site {
	return &Site{App: a, baseURL: cfg.BaseURL, Limits: cfg.Limits, Live: cfg.Live, log: cfg.Log}
}

// Routes serves the static files, and gives the routes on which to add pages.
func (s *Site) Routes(e *echo.Echo) Routes {
	Routes{echo: e}.GET(static.Prefix+"*", echo.WrapHandler(static.Handler()))
	return Routes{echo: e}.With(readForm).With(s.identify)
}

// Routes adds handlers that share some middleware. An echo.Group would also
// claim every unknown path, the API's included.
type Routes struct {
	echo       *echo.Echo
	middleware []echo.MiddlewareFunc
}

// With gives routes that also pass through the middleware.
func (r Routes) With(middleware echo.MiddlewareFunc) Routes {
	r.middleware = append(slices.Clip(r.middleware), middleware)
	return r
}

func (r Routes) GET(path string, handler echo.HandlerFunc) {
	r.echo.GET(path, handler, r.middleware...)
}

func (r Routes) POST(path string, handler echo.HandlerFunc) {
	r.echo.POST(path, handler, r.middleware...)
}

// Origin is the site's public address, without a final slash.
func (s *Site) Origin(c echo.Context) string { return origin.Of(c, s.baseURL) }
