package web

import (
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/internal/limit"
)

// roomCaller is the visitor as the rooms know them.
func (s *Site) roomCaller(c echo.Context) rooms.Caller {
	who := visitor(c)
	return rooms.Caller{Player: who, Guesses: s.limits.Guesses(who.ID, limit.Address(c.RealIP()))}
}
