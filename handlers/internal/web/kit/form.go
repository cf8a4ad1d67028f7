package kit

import (
	"errors"
	"net/http"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/internal/problem"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/views/ui"
)

// readForm reports a form that is too large or malformed, which FormValue
// would pass off as an empty one. It leaves uploads to their handlers.
func readForm(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if c.Request().Method == http.MethodPost && strings.HasSuffix(c.Path(), "/import") {
			return next(c)
		}
		err := c.Request().ParseForm()
		if err == nil {
			return next(c)
		}
		if StatusOf(err) == http.StatusInternalServerError {
			return echo.ErrBadRequest
		}
		return err
	}
}

// Bind reads the query and the body into a struct's `form` fields. Those that
// were not sent keep their values.
func Bind[V any](c echo.Context, into *V) error {
	// The binder takes `form` tags only from a body, and would take JSON too.
	sent := c.Request().Form
	request := &http.Request{Header: http.Header{echo.HeaderContentType: {echo.MIMEApplicationForm}}, ContentLength: -1, Form: sent, PostForm: sent}
	err := new(echo.DefaultBinder).BindBody(c.Echo().NewContext(request, nil), into)
	if bad, ok := errors.AsType[*strconv.NumError](err); ok {
		for name := range sent {
			if sent.Get(name) == bad.Num {
				return fault.New(fault.InvalidRequest, "The %s must be a whole number.", name)
			}
		}
	}
	return err
}

// Takes makes a handler of one that takes the request's fields.
func Takes[V any](handle func(echo.Context, V) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		var values V
		if err := Bind(c, &values); err != nil {
			return err
		}
		return handle(c, values)
	}
}

// Page loads whatever a page shows around its form.
type Page[V any] func(echo.Context, ui.Form[V]) (templ.Component, error)

// Show serves a page, with its form filled in from the query.
func Show[V any](s *Site, page Page[V]) echo.HandlerFunc {
	return Takes(func(c echo.Context, values V) error { return page.send(s, c, ui.Form[V]{Values: values}) })
}

// Submit hands a form's fields to act, which answers if it succeeds. If it is
// refused, the page comes back with those fields and the reason.
func Submit[V any](s *Site, act func(echo.Context, V) error, page Page[V]) echo.HandlerFunc {
	return func(c echo.Context) error {
		var form ui.Form[V]
		err := Bind(c, &form.Values)
		if err == nil {
			err = act(c, form.Values)
		}
		if !s.KeepsForm(c, err) {
			return err
		}
		form.Refusal = err
		if fault.CodeOf(err) == fault.Internal {
			// The text of an uncoded error, such as the database's, is not for the page.
			form.Refusal = problem.From(err)
		}
		return page.send(s, c, form)
	}
}

func (page Page[V]) send(s *Site, c echo.Context, form ui.Form[V]) error {
	view, err := page(c, form)
	if err != nil {
		return err
	}
	return s.Render(c, StatusOf(form.Refusal), view)
}

// ReadUpload is readForm for a form that may hold a file of ordinary size.
func ReadUpload(next echo.HandlerFunc) echo.HandlerFunc {
	const wholeBody = 1 << 20 // so that nothing goes to disk
	return func(c echo.Context) error {
		err := c.Request().ParseMultipartForm(wholeBody)
		switch {
		case err == nil || errors.Is(err, http.ErrNotMultipart):
			return next(c)
		case StatusOf(err) == http.StatusInternalServerError:
			return echo.ErrBadRequest
		default:
			return err
		}
	}
}

// Number reads a whole number from the form or the query.
func Number(c echo.Context, name string) (int, error) {
	n, err := strconv.Atoi(c.FormValue(name))
	if err != nil {
		return 0, fault.New(fault.InvalidRequest, "The %s must be a whole number.", name)
	}
	return n, nil
}

// OptionalNumber is like number, but gives nil if the field is missing or empty.
func OptionalNumber(c echo.Context, name string) (*int, error) {
	if c.FormValue(name) == "" {
		return nil, nil
	}
	n, err := Number(c, name)
	return &n, err
}

// NumberOrZero is like number, but gives 0 if the field is missing or empty.
func NumberOrZero(c echo.Context, name string) (int, error) {
	if c.FormValue(name) == "" {
		return 0, nil
	}
	return Number(c, name)
}
