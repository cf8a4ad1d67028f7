// Package web serves the site's pages and htmx fragments. A handler reads the
// form, calls a use case and renders a view. It serves this program alone.
package web

import (
	"log/slog"
	"net/http"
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

// Site holds the handlers of the pages.
type Site struct {
	app     *app.App
	baseURL string
	limits  *limit.Limits
	live    *live.Hub
	log     *slog.Logger
}

// New makes the site.
func New(a *app.App, cfg Config) *Site {
	return &Site{app: a, baseURL: cfg.BaseURL, limits: cfg.Limits, live: cfg.Live, log: cfg.Log}
}

// Mount adds the pages and the static files to a server.
func (s *Site) Mount(e *echo.Echo) {
	routes{echo: e}.GET(static.Prefix+"*", echo.WrapHandler(static.Handler()))
	s.mountFeatures(routes{echo: e}.with(readForm).with(s.identify))
}

// routes adds handlers that share some middleware. An echo.Group would also
// claim every unknown path, the API's included.
type routes struct {
	echo       *echo.Echo
	middleware []echo.MiddlewareFunc
}

// with gives routes that also pass through the middleware.
func (r routes) with(middleware echo.MiddlewareFunc) routes {
	r.middleware = append(slices.Clip(r.middleware), middleware)
	return r
}

func (r routes) GET(path string, handler echo.HandlerFunc) {
	r.echo.Match([]string{http.MethodGet, http.MethodHead}, path, handler, r.middleware...)
}

func (r routes) POST(path string, handler echo.HandlerFunc) {
	r.echo.POST(path, handler, r.middleware...)
}

// origin is the site's public address, without a final slash.
func (s *Site) origin(c echo.Context) string { return origin.Of(c, s.baseURL) }
