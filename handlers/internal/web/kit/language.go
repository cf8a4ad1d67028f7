package kit

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/views/locale"
)

const languageCookie = "wordlink_language"

// ChosenLanguage is the one that the address or the visitor named, or nil.
// An address names it for a program that fetches on somebody's behalf, such as
// a calendar or a link's preview.
func ChosenLanguage(c echo.Context) *locale.Language {
	return cmp.Or(locale.Find(c.QueryParam("lang")), locale.Find(Cookie(c, languageCookie)))
}

// RememberLanguage keeps the visitor's choice.
func (s *Site) RememberLanguage(c echo.Context, language *locale.Language) {
	s.SetCookie(c, languageCookie, language.Code, LongLife)
}
