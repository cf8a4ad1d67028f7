package web

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
)

// redirect sends the browser to another page after an action, whether or not
// htmx sent it.
func redirect(c echo.Context, path string) error {
	if isHTMX(c) {
		c.Response().Header().Set("HX-Redirect", path)
		return c.NoContent(http.StatusNoContent)
	}
	return c.Redirect(http.StatusSeeOther, path)
}

// done redirects, and has the next page confirm what was done, if there is anything to say.
func (s *Site) done(c echo.Context, path, confirmation string) error {
	if confirmation != "" {
		s.setCookie(c, flashCookie, confirmation, time.Minute)
	}
	return redirect(c, path)
}

// ownPath matches a path of this site. Browsers drop tabs and line ends, and
// read "//" and "/\" as the start of another host.
var ownPath = regexp.MustCompile(`^/([^/\\\x00-\x20\x7f][^\\\x00-\x20\x7f]*)?$`)

// nextPath is where the visitor asked to go afterwards, if that is on this site.
func nextPath(c echo.Context, otherwise string) string {
	if next := c.FormValue("next"); ownPath.MatchString(next) {
		return next
	}
	return otherwise
}

// pageBefore is the page of this site that a form was on.
func pageBefore(c echo.Context) string {
	from, err := url.Parse(c.Request().Referer())
	if err != nil || !ownPath.MatchString(from.RequestURI()) {
		return "/"
	}
	// Without JavaScript, a refused word is shown at the address of its action.
	if id, ok := strings.CutPrefix(from.EscapedPath(), "/puzzles/"); ok {
		id, _, _ = strings.Cut(id, "/")
		return "/puzzles/" + id
	}
	return from.RequestURI()
}
