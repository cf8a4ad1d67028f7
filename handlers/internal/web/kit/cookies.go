package kit

import (
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/views/trouble"
)

// The site's cookies. Hosts share cookies across ports, hence the prefix.
const (
	TokenCookie      = "wordlink_token"
	ZoneCookie       = "wordlink_zone"
	dictionaryCookie = "wordlink_dictionary"
	trackCookie      = "wordlink_track"
	flashCookie      = "wordlink_flash"
	endedCookie      = "wordlink_ended"
	probeCookie      = "wordlink_probe"
)

// LongLife is the longest that browsers keep a cookie.
const LongLife = 400 * 24 * time.Hour

// Cookie is the value of a cookie, or "".
func Cookie(c echo.Context, name string) string {
	found, err := c.Cookie(name)
	if err != nil {
		return ""
	}
	value, _ := url.QueryUnescape(found.Value) // a mangled value counts as none
	return value
}

// SetCookie sets a cookie that scripts cannot read.
func (s *Site) SetCookie(c echo.Context, name, value string, life time.Duration) {
	c.SetCookie(s.cookie(c, name, value, life))
}

func (s *Site) cookie(c echo.Context, name, value string, life time.Duration) *http.Cookie {
	return &http.Cookie{ //nolint:gosec // Secure would lose the cookie on a school's plain HTTP
		Name: name, Value: url.QueryEscape(value), Path: "/", MaxAge: int(life.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(s.Origin(c), "https:"),
	}
}

func (s *Site) ClearCookie(c echo.Context, name string) { s.SetCookie(c, name, "", -time.Second) }

// ErrNoCookies refuses a browser that could not keep a player.
var ErrNoCookies = fault.New(fault.Forbidden,
	"Your browser is blocking cookies, and %s needs one to keep your games. Allow cookies for this site, then try again.", phrase.Site{})

// isBrowser tells a browser's page or htmx request from a program's.
func isBrowser(c echo.Context) bool {
	return IsHTMX(c) || strings.Contains(c.Request().Header.Get(echo.HeaderAccept), echo.MIMETextHTML)
}

// BlocksCookies reports whether a browser sent a form without the cookie that
// came with the form's page. A program need not fetch the page first.
func BlocksCookies(c echo.Context) bool {
	return isBrowser(c) && c.Request().Header.Get(echo.HeaderOrigin) != "" && len(c.Cookies()) == 0
}

// checkingCookies gives each browser a cookie for [blocksCookies] to miss,
// and explains [errNoCookies] where no form has done so.
func (s *Site) checkingCookies(c echo.Context, next echo.HandlerFunc) error {
	if Cookie(c, probeCookie) == "" && isBrowser(c) {
		s.SetCookie(c, probeCookie, "1", LongLife)
	}
	err := next(c)
	if !errors.Is(err, ErrNoCookies) || IsHTMX(c) {
		return err
	}
	return s.Render(c, http.StatusForbidden, trouble.CookiesPage(PageBefore(c)))
}
