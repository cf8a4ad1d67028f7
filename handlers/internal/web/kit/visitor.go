package kit

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/views/locale"
)

const VisitorKey, tokenKey = "web.visitor", "web.token"

// Visitor is who sent the request. One who has stored nothing yet is not
// Known, and has only a zone.
func Visitor(c echo.Context) player.Player {
	who, _ := c.Get(VisitorKey).(player.Player)
	return who
}

// VisitorToken is the token that the browser holds once it has this answer.
func VisitorToken(c echo.Context) string {
	if token, ok := c.Get(tokenKey).(string); ok {
		return token
	}
	return cmp.Or(Cookie(c, childCookie), Cookie(c, TokenCookie))
}

const endedKey = "web.ended"

// sessionEnded reports whether the browser holds a token that no longer works.
func sessionEnded(c echo.Context) bool { return c.Get(endedKey) != nil && !Visitor(c).Known() }

// identify finds the visitor, and charges the request to their rate limit.
func (s *Site) identify(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if fromOtherHands(c) {
			return Redirect(c, "/")
		}
		if !s.presume(c) {
			if _, err := s.lookUp(c); err != nil {
				return err
			}
		}
		if cardEnded(c) {
			return s.askForCard(c)
		}
		if who := Visitor(c); who.Known() {
			if err := s.Limits.Take(limit.PerPlayer, who.ID, 1); err != nil {
				return err
			}
		}
		err := s.checkingCookies(c, next)
		if err != nil && Unchecked(c) != nil {
			// Or a revoked token could use up its last holder's allowance.
			_, _ = s.lookUp(c)
		}
		return err
	}
}

func (s *Site) lookUp(c echo.Context) (player.Player, error) {
	who, err := s.recognize(c)
	c.Set(VisitorKey, who)
	c.Set(uncheckedKey, nil)
	return who, err
}

func (s *Site) recognize(c echo.Context) (player.Player, error) {
	if token := VisitorToken(c); token != "" {
		who, err := s.App.Players.ByToken(c.Request().Context(), token)
		if !errors.Is(err, players.ErrUnknownToken) {
			return who, err
		}
		c.Set(endedKey, true)
	}
	if zone, err := player.ParseZone(Cookie(c, ZoneCookie)); err == nil {
		return player.Player{Zone: zone}, nil
	}
	return player.Player{Zone: player.UTC}, nil
}

// Enrol is the visitor as a stored player, made now if this is their first
// write. It also renews their cookie, so that a regular never loses it.
func (s *Site) Enrol(c echo.Context) (player.Player, error) {
	who := Visitor(c)
	if who.Known() {
		s.SignIn(c, who, VisitorToken(c))
		return who, nil
	}
	if BlocksCookies(c) {
		return who, ErrNoCookies
	}
	if err := s.Limits.Take(limit.NewGuests, limit.Address(c.RealIP()), 1); err != nil {
		return who, err
	}
	ctx := c.Request().Context()
	guest, err := s.App.Players.Create(ctx, players.Profile{Zone: new(string(who.Zone)), Language: locale.Words(ctx)})
	if err != nil {
		return who, err
	}
	if sessionEnded(c) {
		// The page that they pressed may be older than the end.
		s.SetCookie(c, endedCookie, "1", time.Minute)
	}
	s.SignIn(c, guest.Player, guest.Token)
	return guest.Player, nil
}

// SignIn makes this browser the player's, from this request on.
func (s *Site) SignIn(c echo.Context, who player.Player, token string) {
	if who.IsChild() {
		s.SetCookie(c, childCookie, token, LongLife)
		return
	}
	s.SetCookie(c, TokenCookie, token, LongLife)
	s.settleDictionary(c)
	c.Set(VisitorKey, who)
	c.Set(tokenKey, token)
}

// WhileSignedIn is the request's context, which also ends if the visitor's session does.
func (s *Site) WhileSignedIn(c echo.Context) (_ context.Context, release func()) {
	if !Visitor(c).Known() {
		return context.WithCancel(c.Request().Context())
	}
	return s.App.Players.WhileValid(c.Request().Context(), VisitorToken(c))
}

// Charge counts some work against the visitor or, if they are not known yet,
// against their address.
func (s *Site) Charge(c echo.Context, rule *limit.Rule) error {
	return s.Limits.Take(rule, cmp.Or(Visitor(c).ID, limit.Address(c.RealIP())), 1)
}

// EnrolMaker is enrol for somebody who is about to add a puzzle or a group.
func (s *Site) EnrolMaker(c echo.Context) (player.Player, error) {
	who, err := s.Enrol(c)
	if err != nil {
		return who, err
	}
	return who, s.Limits.Take(limit.Making, who.ID, 1)
}
