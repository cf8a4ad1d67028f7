package web

import (
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
)

// The site's cookies. Hosts share cookies across ports, hence the prefix.
const (
	tokenCookie      = "wordlink_token"
	zoneCookie       = "wordlink_zone"
	dictionaryCookie = "wordlink_dictionary"
	trackCookie      = "wordlink_track"
	flashCookie      = "wordlink_flash"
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
