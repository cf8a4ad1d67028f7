package kit

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
)

// Redirect sends the browser to another page after an action, whether or not
// htmx sent it.
func Redirect(c echo.Context, path string) error {
	if IsHTMX(c) {
		c.Response().Header().Set("HX-Redirect", path)
		return c.NoContent(http.StatusNoContent)
	}
	return c.Redirect(http.StatusSeeOther, path)
}

// Done redirects, and has the next page confirm what was done, if there is anything to say.
func (s *Site) Done(c echo.Context, path, confirmation string) error {
	if confirmation != "" {
		s.SetCookie(c, flashCookie, confirmation, time.Minute)
	}
	return Redirect(c, path)
}

// ownPath matches a path of this site. Browsers drop tabs and line ends, and
// read "//" and "/\" as the start of another host.
var ownPath = regexp.MustCompile(`^/([^/\\\x00-\x20\x7f][^\\\x00-\x20\x7f]*)?$`)

// OwnPath is where the visitor asked to go, if that is on this site.
func OwnPath(asked, otherwise string) string {
	if ownPath.MatchString(asked) {
		return asked
	}
	return otherwise
}

// PageBefore is the page of this site that a form was on.
func PageBefore(c echo.Context) string {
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
