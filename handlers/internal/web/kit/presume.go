package kit

import (
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/rules/player"
)

const presumingKey, uncheckedKey = "web.presuming", "web.unchecked"

// Presuming gives routes on which the [Visitor] may be only presumed. Their
// handlers must pass on [Unchecked].
func (r Routes) Presuming() Routes {
	mark := func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			c.Set(presumingKey, true)
			return next(c)
		}
	}
	r.middleware = append([]echo.MiddlewareFunc{mark}, r.middleware...)
	return r
}

// Unchecked is nil, unless the visitor is only presumed.
func Unchecked(c echo.Context) *play.Unchecked {
	unchecked, _ := c.Get(uncheckedKey).(*play.Unchecked)
	return unchecked
}

// presume takes the visitor for their token's last holder, if it may. A whole
// page depends on who they are now, so only a fragment will do.
func (s *Site) presume(c echo.Context) bool {
	if c.Get(presumingKey) == nil || !IsHTMX(c) {
		return false
	}
	token := VisitorToken(c)
	who, seen := s.App.Players.Presume(token)
	if seen {
		c.Set(VisitorKey, who)
		c.Set(uncheckedKey, &play.Unchecked{Token: token, Check: func() (player.Player, error) { return s.lookUp(c) }})
	}
	return seen
}
