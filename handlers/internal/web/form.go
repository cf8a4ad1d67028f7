package web

import (
	"errors"
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/rules/fault"
)

// readForm reports a form that is too large or malformed, which FormValue
// would pass off as an empty one. It leaves uploads to their handlers.
func readForm(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if strings.HasSuffix(c.Path(), "/import") {
			return next(c)
		}
		err := c.Request().ParseForm()
		if err == nil {
			return next(c)
		}
		if statusOf(err) == http.StatusInternalServerError {
			return echo.ErrBadRequest
		}
		return err
	}
}

// readUpload is readForm for a form that may hold a file of ordinary size.
func readUpload(next echo.HandlerFunc) echo.HandlerFunc {
	const wholeBody = 1 << 20 // so that nothing goes to disk
	return func(c echo.Context) error {
		err := c.Request().ParseMultipartForm(wholeBody)
		switch {
		case err == nil || errors.Is(err, http.ErrNotMultipart):
			return next(c)
		case statusOf(err) == http.StatusInternalServerError:
			return echo.ErrBadRequest
		default:
			return err
		}
	}
}

// number reads a whole number from the form or the query.
func number(c echo.Context, name string) (int, error) {
	n, err := strconv.Atoi(c.FormValue(name))
	if err != nil {
		return 0, fault.New(fault.InvalidRequest, "The %s must be a whole number.", name)
	}
	return n, nil
}

// optionalNumber is like number, but gives nil if the field is missing or empty.
func optionalNumber(c echo.Context, name string) (*int, error) {
	if c.FormValue(name) == "" {
		return nil, nil
	}
	n, err := number(c, name)
	return &n, err
}

// numberOrZero is like number, but gives 0 if the field is missing or empty.
func numberOrZero(c echo.Context, name string) (int, error) {
	if c.FormValue(name) == "" {
		return 0, nil
	}
	return number(c, name)
}
