package handlers

import (
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"net/http"
	"runtime/debug"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"github.com/wordlink/wordlink/handlers/internal/problem"
)

// allowance is what a request may send, and how long it may take.
type allowance struct {
	body int64
	time time.Duration
}

var (
	ordinary = allowance{body: 1 << 20, time: 15 * time.Second}
	// An upload is a list of 64 MiB, with room for a form around it.
	upload = allowance{body: 65 << 20, time: 5 * time.Minute}
)

// The end of a route's path says whether it is a stream or takes an upload.
func isStream(route string) bool { return strings.HasSuffix(route, "/events") }
func isUpload(route string) bool { return strings.HasSuffix(route, "/import") }

// bound limits a request's body and time. A stream has no end, and sets its
// own deadline on each write.
func bound(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if isStream(c.Path()) {
			return next(c)
		}
		allowed, request := ordinary, c.Request()
		if isUpload(c.Path()) {
			allowed = upload
			control, deadline := http.NewResponseController(c.Response()), time.Now().Add(upload.time)
			if err := errors.Join(control.SetReadDeadline(deadline), control.SetWriteDeadline(deadline)); err != nil {
				return err
			}
		}
		if request.ContentLength > allowed.body {
			return problem.TooLarge(allowed.body)
		}
		ctx, cancel := context.WithTimeout(request.Context(), allowed.time)
		defer cancel()
		request = request.WithContext(ctx)
		if request.ContentLength != 0 {
			request.Body = http.MaxBytesReader(c.Response().Writer, request.Body, allowed.body)
		}
		c.SetRequest(request)
		return next(c)
	}
}

// decodePath routes on the decoded path. Otherwise Echo hands over a parameter
// such as a%c3%b1o still escaped.
func decodePath(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		c.Request().URL.RawPath = ""
		return next(c)
	}
}

func recoverPanics(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) (err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
		}()
		return next(c)
	}
}

// compress gzips what is worth it. Static files come compressed already.
func compress() echo.MiddlewareFunc {
	return middleware.GzipWithConfig(middleware.GzipConfig{
		Level:     gzip.BestSpeed,
		MinLength: 1400,
		Skipper: func(c echo.Context) bool {
			route := c.Path()
			return isStream(route) || strings.HasPrefix(route, "/static/") || strings.HasPrefix(route, "/api/docs")
		},
	})
}
