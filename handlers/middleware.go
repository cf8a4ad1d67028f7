package handlers

import (
	"compress/gzip"
	"fmt"
	"net/http"
	"runtime/debug"
	"strings"

	"github.com/klauspost/compress/gzhttp"
	"github.com/labstack/echo/v4"
)

// decodePath routes on the decoded path. Otherwise Echo hands over a parameter
// such as a%c3%b1o still escaped.
func decodePath(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		c.Request().URL.RawPath = ""
		return next(c)
	}
}

// answerHEAD has each GET route that is added to e take HEAD too, as monitors
// and link checkers expect. The HTTP server drops the body.
func answerHEAD(e *echo.Echo) {
	e.OnAddRouteHandler = func(_ string, route echo.Route, handler echo.HandlerFunc, middleware []echo.MiddlewareFunc) {
		if route.Method == http.MethodGet {
			e.HEAD(route.Path, handler, middleware...)
		}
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
	wrap, err := gzhttp.NewWrapper(gzhttp.CompressionLevel(gzip.BestSpeed), gzhttp.MinSize(1400), gzhttp.EnableZstd(false))
	if err != nil {
		panic(err) // the options are constant
	}
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) (err error) {
			if route := c.Path(); isStream(route) || strings.HasPrefix(route, "/static/") || strings.HasPrefix(route, "/api/docs") {
				return next(c)
			}
			response := c.Response()
			plain := response.Writer
			// An error is answered further out, once the compressor has closed.
			defer func() { response.Writer = plain }()
			wrap(http.HandlerFunc(func(compressing http.ResponseWriter, _ *http.Request) {
				response.Writer = compressing
				err = next(c)
			}))(plain, c.Request())
			return err
		}
	}
}
