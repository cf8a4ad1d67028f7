package handlers

import (
	"cmp"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/static"
	"github.com/wordlink/wordlink/views/locale"
)

// chooseLanguage has each answer worded in the visitor's choice, or else their
// browser's language, or else the site's. A fixed language overrides them all.
// The wording also takes the site's name.
func chooseLanguage(fixed *locale.Language, settings func() catalog.Site) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			request := c.Request()
			if strings.HasPrefix(request.URL.Path, static.Prefix) {
				return next(c)
			}
			language, site := fixed, settings()
			if language == nil {
				language = cmp.Or(askedLanguage(c), locale.Find(site.Language), locale.English)
			}
			c.SetRequest(request.WithContext(locale.WithSiteName(locale.With(request.Context(), language), site.Name)))
			return next(c)
		}
	}
}

// askedLanguage is nil if the request asks for none that the site has. It
// tells caches what it looked at.
func askedLanguage(c echo.Context) *locale.Language {
	request, header := c.Request(), c.Response().Header()
	switch path := request.URL.Path; {
	case path == "/admin" || strings.HasPrefix(path, "/admin/"):
		return locale.English
	case isForPrograms(path):
		header.Add(echo.HeaderVary, "Accept-Language")
	default:
		header.Add(echo.HeaderVary, "Accept-Language, Cookie")
		if chosen := kit.ChosenLanguage(c); chosen != nil {
			return chosen
		}
	}
	return locale.Accepted(request.Header.Get("Accept-Language"))
}
