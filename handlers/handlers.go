// Package handlers is the Echo server: the middleware that every request
// passes, and the mounting of the API and the site. It serves this program
// alone.
package handlers

import (
	"log/slog"
	"net/netip"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app"
	"github.com/wordlink/wordlink/handlers/internal/api"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
	"github.com/wordlink/wordlink/handlers/internal/apidocs"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/handlers/internal/live"
	"github.com/wordlink/wordlink/handlers/internal/observe"
	"github.com/wordlink/wordlink/handlers/internal/web"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/views/locale"
)

// Config is what the operator decides about the server.
type Config struct {
	// BaseURL is the site's public address, with no slash at the end. If it
	// is empty, each request's host is used.
	BaseURL string
	// TrustedProxies may say whom they forward a request for.
	TrustedProxies []netip.Prefix
	RateLimit      bool
	// ListenURL reaches the database directly, to hear of other servers' changes.
	ListenURL string
	// Language, if set, words every answer, whatever a request asks for.
	Language *locale.Language
	Log      *slog.Logger
}

// Server answers HTTP requests.
type Server struct {
	handler *echo.Echo
	app     *app.App
	live    *live.Hub
	limits  *limit.Limits
	cfg     Config
}

// New mounts the API and the site.
func New(a *app.App, cfg Config) (*Server, error) {
	var limits *limit.Limits
	if cfg.RateLimit {
		limits = limit.New(a.Now)
	}
	crossOrigin, err := guardCookies(cfg.BaseURL)
	if err != nil {
		return nil, err
	}
	costs, err := parseCosts(costTable)
	if err != nil {
		return nil, err
	}

	streams := live.New(a.Rooms, cfg.Log)
	requests := observe.New(cfg.Log, a.Connections)

	e := echo.New()
	e.IPExtractor = clientAddress(cfg.TrustedProxies)
	answerHEAD(e)
	e.Pre(decodePath)
	language := chooseLanguage(cfg.Language, a.Catalog.Site)
	e.Use(requests.Record, recoverPanics, secureHeaders, language, charge(limits, costs), crossOrigin, bound, compress())

	mountHealth(e, a)
	jsonAPI := &route.Router{App: a, BaseURL: cfg.BaseURL, Limits: limits, Live: streams, Log: cfg.Log}
	api.Mount(e, jsonAPI)
	apidocs.Mount(e)
	site := kit.New(a, kit.Config{BaseURL: cfg.BaseURL, Limits: limits, Live: streams, Log: cfg.Log})
	web.Mount(e, site)
	mountMetrics(e, requests.Metrics(), jsonAPI.RequireAdmin)
	requests.Learn(e.Routes(), isStream)

	e.HTTPErrorHandler = func(err error, c echo.Context) {
		if c.Response().Committed {
			return
		}
		answer := site.Error
		if isForPrograms(c.Request().URL.Path) {
			answer = jsonAPI.Error
		}
		_ = answer(c, err) // it fails only when the client has gone
	}
	return &Server{handler: e, app: a, live: streams, limits: limits, cfg: cfg}, nil
}
