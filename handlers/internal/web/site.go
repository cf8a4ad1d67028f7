// Package web serves the pages: it reads a form, calls a use case and renders
// a view. It serves this program alone.
package web

import (
	"log/slog"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/handlers/internal/problem"
)

// Config is what the site needs besides the use cases.
type Config struct {
	BaseURL string
	Limits  *limit.Limits
	Log     *slog.Logger
}

// Site is the pages.
type Site struct {
	app *app.App
	cfg Config
}

// New makes the site.
func New(a *app.App, cfg Config) *Site { return &Site{app: a, cfg: cfg} }

// Mount adds the site's routes.
func (s *Site) Mount(*echo.Echo) {}

// Error answers a request that failed.
func (s *Site) Error(c echo.Context, err error) error {
	p := problem.Report(c, s.cfg.Log, err)
	return c.String(p.Status, p.Detail)
}
