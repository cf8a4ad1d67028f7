package kit

import (
	"crypto/rand"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

const (
	// childCookie has a child's token. It lies over [TokenCookie], so that whoever
	// lent the device is still there, unmerged, when the child has gone.
	childCookie = "wordlink_child"
	// turnCookie changes whenever the device changes hands. site.js reads it, to close stale pages.
	turnCookie = "wordlink_turn"
	// classCookie has the class's dictionary and track as this browser last saw them.
	classCookie = "wordlink_class"
	// childSuffix names a child's own copy of a cookie that remembers a choice.
	childSuffix = "_child"
)

// ownCookie is the name under which the visitor's choice is remembered.
func ownCookie(c echo.Context, name string) string {
	if Visitor(c).IsChild() {
		return name + childSuffix
	}
	return name
}

// SeatChild lends this browser to a child, who starts on their class's dictionary and track.
func (s *Site) SeatChild(c echo.Context, token, dictionary, track string) {
	s.SetCookie(c, childCookie, token, LongLife)
	s.startChildOn(c, dictionary, track)
	s.changeHands(c)
}

// FollowClass moves a child to their class's dictionary and track if the teacher
// has changed them. Until then, whatever the child chose stands.
func (s *Site) FollowClass(c echo.Context) error {
	who := Visitor(c)
	if !who.IsChild() {
		return nil
	}
	class, err := s.App.Groups.Get(c.Request().Context(), who, who.Class)
	if err == nil && Cookie(c, classCookie) != class.Dictionary+"/"+class.Track {
		s.startChildOn(c, class.Dictionary, class.Track)
	}
	return err
}

func (s *Site) startChildOn(c echo.Context, dictionary, track string) {
	s.keep(c, classCookie, dictionary+"/"+track)
	s.keep(c, dictionaryCookie+childSuffix, dictionary)
	s.keep(c, trackCookie+childSuffix, track)
}

// SignOut forgets the visitor. After a child, the browser is its lender's again.
func (s *Site) SignOut(c echo.Context) {
	if Cookie(c, childCookie) == "" {
		s.ClearCookie(c, TokenCookie)
		return
	}
	for _, name := range []string{childCookie, classCookie, dictionaryCookie + childSuffix, trackCookie + childSuffix} {
		s.ClearCookie(c, name)
	}
	s.changeHands(c)
}

func (s *Site) changeHands(c echo.Context) {
	cookie := s.cookie(c, turnCookie, rand.Text(), LongLife) //nolint:gosec // it is no secret, and scripts read it to find a page stale
	cookie.HttpOnly = false
	c.SetCookie(cookie)
}

// Hands is for [ui.Request].
func Hands(c echo.Context) string { return Cookie(c, turnCookie) }

// fromOtherHands reports whether a form was drawn before the device last changed hands.
func fromOtherHands(c echo.Context) bool {
	sent := c.Request().PostForm
	return sent.Has(ui.HandsField) && sent.Get(ui.HandsField) != Hands(c)
}

// cardEnded reports whether a child whose session has ended is asking for
// anything but another card. They must not play on as a guest, or as the lender.
func cardEnded(c echo.Context) bool {
	opensCard := c.Request().Method == http.MethodPost && strings.HasPrefix(c.Path(), ui.OpenCardPath)
	return sessionEnded(c) && Cookie(c, childCookie) != "" && !opensCard && !strings.HasSuffix(c.Path(), "/events")
}

func (s *Site) askForCard(c echo.Context) error {
	s.SignOut(c)
	return s.Done(c, ui.OpenCardPath, locale.T(c.Request().Context(), "You are signed out. If your card no longer works, ask your teacher for a new one."))
}

// NotForChildren guards the pages of accounts and teachers.
func (s *Site) NotForChildren(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		switch {
		case !Visitor(c).IsChild():
			return next(c)
		case c.Request().Method == http.MethodPost:
			return player.ErrChild
		default:
			return s.Done(c, ui.OpenCardPath, locale.Error(c.Request().Context(), player.ErrChild))
		}
	}
}
