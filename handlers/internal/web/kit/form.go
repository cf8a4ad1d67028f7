package kit

import (
	"errors"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/internal/problem"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/views/ui"
)

// readForm reports a form that is too large or malformed, which would otherwise
// pass for an empty one. It leaves an import's upload to its handler.
func readForm(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if c.Request().Method == http.MethodPost && strings.HasSuffix(c.Path(), "/import") {
			return next(c)
		}
		if err := c.Request().ParseForm(); err != nil {
			return unreadable(err)
		}
		return next(c)
	}
}

// ReadUpload is readForm for a form that may hold a file of ordinary size.
func ReadUpload(next echo.HandlerFunc) echo.HandlerFunc {
	const wholeBody = 1 << 20 // so that nothing goes to disk
	return func(c echo.Context) error {
		err := c.Request().ParseMultipartForm(wholeBody)
		if err != nil && !errors.Is(err, http.ErrNotMultipart) {
			return unreadable(err)
		}
		return next(c)
	}
}

func unreadable(err error) error {
	if StatusOf(err) == http.StatusInternalServerError {
		return echo.ErrBadRequest
	}
	return err
}

// Bind reads the query and the body into a struct's `form` fields. Those that
// were not sent keep their values.
func Bind[V any](c echo.Context, into *V) error {
	sent := c.Request().Form
	err := bind(c, sent, into)
	if _, ok := errors.AsType[*strconv.NumError](err); !ok {
		return err
	}
	// The binder stops at a bad number and does not name it, but the other
	// fields must come back with the form.
	for _, name := range slices.Sorted(maps.Keys(sent)) {
		if bind(c, url.Values{name: sent[name]}, into) != nil {
			err = fault.New(fault.InvalidRequest, "The %s must be a whole number.", name)
		}
	}
	return err
}

// bind dresses the values as a body, since the binder takes `form` tags from nothing else.
func bind(c echo.Context, values url.Values, into any) error {
	request := &http.Request{Header: http.Header{echo.HeaderContentType: {echo.MIMEApplicationForm}}, ContentLength: -1, Form: values, PostForm: values}
	return new(echo.DefaultBinder).BindBody(c.Echo().NewContext(request, nil), into)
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
		if !s.keepsForm(c, err) {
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
