package web

import (
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/views"
)

// turnAction sends an action in a game that is played in turns.
func (s *Site) turnAction(c echo.Context, view *views.RoomView, action rooms.Action) error {
	return s.actInRoom(c, view, action)
}
