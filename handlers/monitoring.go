package handlers

import (
	"context"
	"crypto/sha256"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app"
	"github.com/wordlink/wordlink/rules/fault"
)

const readyTimeout = 2 * time.Second

func mountHealth(e *echo.Echo, a *app.App) {
	e.GET("/healthz", func(c echo.Context) error { return c.String(http.StatusOK, "ok\n") })
	e.GET("/readyz", func(c echo.Context) error {
		ctx, cancel := context.WithTimeout(c.Request().Context(), readyTimeout)
		defer cancel()
		if a.Ready(ctx) != nil {
			return fault.New(fault.Unavailable, "The database does not answer.")
		}
		return c.String(http.StatusOK, "ready\n")
	})
}

// mountMetrics answers admins only. While the database is away no token can be
// checked, and that is when metrics matter most, so the last one to pass still does.
func mountMetrics(e *echo.Echo, metrics http.Handler, requireAdmin func(*http.Request) error) {
	var lastToPass atomic.Value
	e.GET("/metrics", func(c echo.Context) error {
		token := sha256.Sum256([]byte(c.Request().Header.Get(echo.HeaderAuthorization)))
		switch err := requireAdmin(c.Request()); {
		case err == nil:
			lastToPass.Store(token)
		case !db.IsAway(err):
			lastToPass.CompareAndSwap(token, [sha256.Size]byte{})
			return err
		case lastToPass.Load() != token:
			return err
		}
		metrics.ServeHTTP(c.Response(), c.Request())
		return nil
	})
}
