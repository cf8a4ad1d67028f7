// Package admin serves the admins' pages.
package admin

import (
	"net/http"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/internal/problem"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/views/admin"
)

type site struct{ *kit.Site }

// Mount adds the routes.
func Mount(shared *kit.Site, r kit.Routes) {
	s := site{shared}
	r = r.With(s.adminsOnly)
	s.mountAdminDictionaries(r)
	s.mountAdminImports(r)
	s.mountAdminPuzzles(r)
	s.mountAdminModeration(r)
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

// adminPage loads what a page shows.
type adminPage func(echo.Context, admin.Request) (templ.Component, error)

// adminActions are what a page's forms do, by the value of their field "do".
type adminActions map[string]echo.HandlerFunc

// mountAdminPage adds a page and its forms. A refused form gets the page
// again, with the reason and what was typed.
func (s site) mountAdminPage(r kit.Routes, path string, page adminPage, actions adminActions) {
	r.GET(path, func(c echo.Context) error { return s.showAdminPage(c, page, nil) })
	if actions == nil {
		return
	}
	r.POST(path, func(c echo.Context) error {
		act, ok := actions[c.FormValue("do")]
		if !ok {
			return echo.ErrBadRequest
		}
		err := act(c)
		if kit.IsRefusal(err) {
			return s.showAdminPage(c, page, err)
		}
		return err
	})
}

func (s site) showAdminPage(c echo.Context, page adminPage, refusal error) error {
	request := admin.Request{Query: c.QueryParams(), Zone: kit.Visitor(c).Zone.Location()}
	if refusal != nil {
		request.Refusal, request.Typed = problem.From(refusal).Detail, c.Request().PostForm
	}
	view, err := page(c, request)
	if err != nil {
		return err
	}
	return s.Render(c, kit.StatusOf(refusal), view)
}

// doneHere ends an action: unless it failed, it reloads the page with a confirmation.
func (s site) doneHere(c echo.Context, err error, confirmation string) error {
	if err != nil {
		return err
	}
	return s.Done(c, c.Request().URL.RequestURI(), confirmation)
}

// typedWords gathers the ticked words and those in a box. A space parts none,
// so that "ice cream" is refused rather than taken for two.
func typedWords(c echo.Context) ([]string, error) {
	words := c.Request().PostForm["word"]
	for word := range strings.FieldsFuncSeq(c.FormValue("words"), func(r rune) bool { return strings.ContainsRune(",;\t\r\n", r) }) {
		if strings.TrimSpace(word) != "" {
			words = append(words, word)
		}
	}
	if len(words) == 0 {
		return nil, fault.New(fault.InvalidRequest, "Tick or type some words first.")
	}
	return words, nil
}
