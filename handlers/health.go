package handlers

import (
	"context"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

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
