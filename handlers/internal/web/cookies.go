package web

import (
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/views"
)

// The site's cookies. Hosts share cookies across ports, hence the prefix.
const (
	tokenCookie      = "wordlink_token"
	zoneCookie       = "wordlink_zone"
	dictionaryCookie = "wordlink_dictionary"
	trackCookie      = "wordlink_track"
	flashCookie      = "wordlink_flash"
	probeCookie      = "wordlink_probe"
)

// longLife is the longest that browsers keep a cookie.
const longLife = 400 * 24 * time.Hour

// cookie is the value of a cookie, or "".
func cookie(c echo.Context, name string) string {
	found, err := c.Cookie(name)
	if err != nil {
		return ""
	}
	value, _ := url.QueryUnescape(found.Value) // a mangled value counts as none
	return value
}

func (s *Site) setCookie(c echo.Context, name, value string, life time.Duration) {
	c.SetCookie(&http.Cookie{ //nolint:gosec // Secure would lose the cookie on a school's plain HTTP
		Name: name, Value: url.QueryEscape(value), Path: "/", MaxAge: int(life.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(s.origin(c), "https:"),
	})
}

func (s *Site) clearCookie(c echo.Context, name string) { s.setCookie(c, name, "", -time.Second) }

var errNoCookies = fault.New(fault.Forbidden,
	"Your browser is blocking cookies, and Wordlink needs one to keep your games. Allow cookies for this site, then try again.")

// isBrowser tells a browser's page or htmx request from a program's.
func isBrowser(c echo.Context) bool {
	return isHTMX(c) || strings.Contains(c.Request().Header.Get(echo.HeaderAccept), echo.MIMETextHTML)
}

// blocksCookies reports whether a browser sent a form without the cookie that
// came with the form's page. A program need not fetch the page first.
func blocksCookies(c echo.Context) bool {
	return isBrowser(c) && c.Request().Header.Get(echo.HeaderOrigin) != "" && len(c.Cookies()) == 0
}

// checkingCookies gives each browser a cookie for [blocksCookies] to miss,
// and explains [errNoCookies] where no form has done so.
func (s *Site) checkingCookies(c echo.Context, next echo.HandlerFunc) error {
	if cookie(c, probeCookie) == "" && isBrowser(c) {
		s.setCookie(c, probeCookie, "1", longLife)
	}
	err := next(c)
	if !errors.Is(err, errNoCookies) || isHTMX(c) {
		return err
	}
	return s.render(c, http.StatusForbidden, views.CookiesPage(pageBefore(c)))
}
