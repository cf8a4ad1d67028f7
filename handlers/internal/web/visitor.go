package web

import (
	"cmp"
	"errors"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/rules/player"
)

const visitorKey, tokenKey = "web.visitor", "web.token"

// visitor is who sent the request. One who has stored nothing yet is not
// Known, and has only a zone.
func visitor(c echo.Context) player.Player {
	who, _ := c.Get(visitorKey).(player.Player)
	return who
}

// visitorToken is the token that the browser holds once it has this answer.
func visitorToken(c echo.Context) string {
	if token, ok := c.Get(tokenKey).(string); ok {
		return token
	}
	return cookie(c, tokenCookie)
}

// identify finds the visitor, and charges the request to their rate limit.
func (s *Site) identify(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		who, err := s.recognize(c)
		if err != nil {
			return err
		}
		c.Set(visitorKey, who)
		if who.Known() {
			if err := s.limits.Take(limit.PerPlayer, who.ID, 1); err != nil {
				return err
			}
		}
		return s.checkingCookies(c, next)
	}
}

func (s *Site) recognize(c echo.Context) (player.Player, error) {
	if token := cookie(c, tokenCookie); token != "" {
		who, err := s.app.Players.ByToken(c.Request().Context(), token)
		if !errors.Is(err, players.ErrUnknownToken) {
			return who, err
		}
	}
	if zone, err := player.ParseZone(cookie(c, zoneCookie)); err == nil {
		return player.Player{Zone: zone}, nil
	}
	return player.Player{Zone: player.UTC}, nil
}

// enrol is the visitor as a stored player, made now if this is their first
// write. It also renews their cookie, so that a regular never loses it.
func (s *Site) enrol(c echo.Context) (player.Player, error) {
	who := visitor(c)
	if who.Known() {
		s.signIn(c, who, visitorToken(c))
		return who, nil
	}
	if blocksCookies(c) {
		return who, errNoCookies
	}
	if err := s.limits.Take(limit.NewGuests, limit.Address(c.RealIP()), 1); err != nil {
		return who, err
	}
	guest, err := s.app.Players.Create(c.Request().Context(), players.Profile{Zone: new(string(who.Zone))})
	if err != nil {
		return who, err
	}
	s.signIn(c, guest.Player, guest.Token)
	return guest.Player, nil
}

// signIn makes this browser the player's, from this request on.
func (s *Site) signIn(c echo.Context, who player.Player, token string) {
	s.setCookie(c, tokenCookie, token, longLife)
	c.Set(visitorKey, who)
	c.Set(tokenKey, token)
}

// charge counts some work against the visitor or, if they are not known yet,
// against their address.
func (s *Site) charge(c echo.Context, rule *limit.Rule) error {
	return s.limits.Take(rule, cmp.Or(visitor(c).ID, limit.Address(c.RealIP())), 1)
}
