// Package admin serves the admins' pages.
package admin

import (
	"net/http"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/views/admin"
	"github.com/wordlink/wordlink/views/ui"
)

type site struct{ *kit.Site }

// Mount adds the routes.
func Mount(shared *kit.Site, r kit.Routes) {
	s := site{shared}
	r = r.With(s.adminsOnly)
	s.mountDictionaries(r)
	s.mountImports(r)
	s.mountCalendar(r)
	s.mountModeration(r)
}

func (s site) adminsOnly(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		switch {
		case kit.Visitor(c).Admin:
			return next(c)
		case kit.IsHTMX(c):
			return fault.New(fault.Forbidden, "Only an admin may do this. Sign in again.")
		}
		return s.Render(c, http.StatusForbidden, admin.RefusedPage(c.Request().URL.RequestURI()))
	}
}

// bareForm is the form of a page that has no field to fill in again.
type bareForm = ui.Form[struct{}]

// actions are what a page's forms do, by the value of their field "do".
type actions map[string]echo.HandlerFunc

// mountPage adds a page and its forms, which are all of an admin's writes.
func mountPage[V any](s site, r kit.Routes, path string, page kit.Page[V], forms actions) {
	r.GET(path, kit.Show(s.Site, page))
	if forms != nil {
		r.POST(path, kit.Submit(s.Site, func(c echo.Context, _ V) error { return kit.Takes(forms.run)(c) }, page))
	}
}

func (a actions) run(c echo.Context, sent admin.Action) error {
	if act, ok := a[sent.Do]; ok {
		return act(c)
	}
	return echo.ErrBadRequest
}

// finish ends an action: unless it failed, it goes to a page that confirms it.
func (s site) finish(c echo.Context, err error, path, confirmation string) error {
	if err != nil {
		return err
	}
	return s.Done(c, path, confirmation)
}

// reload is finish for an action that stays on its page.
func (s site) reload(c echo.Context, err error, confirmation string) error {
	return s.finish(c, err, c.Request().URL.RequestURI(), confirmation)
}

// typedWords gathers the ticked words and those in a box. A space parts none,
// so that "ice cream" is refused rather than taken for two.
func typedWords(sent admin.Words) ([]string, error) {
	boxed := strings.FieldsFunc(sent.Typed, func(r rune) bool { return strings.ContainsRune(",;\t\r\n", r) })
	words := slices.Concat(sent.Ticked, slices.DeleteFunc(boxed, func(word string) bool { return strings.TrimSpace(word) == "" }))
	if len(words) == 0 {
		return nil, fault.New(fault.InvalidRequest, "Tick or type some words first.")
	}
	return words, nil
}
