package handlers

import (
	"crypto/sha256"
	"net/http"
	"sync/atomic"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/db"
)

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
