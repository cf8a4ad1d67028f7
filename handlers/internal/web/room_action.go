package web

import (
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/views"
)

// roomAction takes every form of every room. It answers with the room, which
// shows a refusal beside the form that caused it.
func (s *Site) roomAction(c echo.Context) error {
	view, err := s.visitedRoom(c)
	if err != nil {
		return err
	}
	view.Sent = c.Request().PostForm
	action, err := sentAction(c)
	switch {
	case err != nil:
	case view.Game == rooms.Race:
		err = s.raceAction(c, &view, action)
	default:
		err = s.turnAction(c, &view, action)
	}
	if err != nil && !isRefusal(err) {
		return err
	}
	view.Refusal = err
	switch {
	case isHTMX(c):
		return s.render(c, statusOf(err), views.RoomFragment(view))
	case err != nil || view.Proposal != nil || view.Advice != nil:
		return s.render(c, statusOf(err), views.RoomPage(view))
	default:
		return s.done(c, view.Path(), view.Confirmation)
	}
}

// sentAction reads the fields that the actions of all games share.
func sentAction(c echo.Context) (rooms.Action, error) {
	revision, err := optionalNumber(c, "revision")
	return rooms.Action{
		Type: c.FormValue("type"), Revision: revision,
		Player: c.FormValue("player"), Name: c.FormValue("name"), Level: c.FormValue("level"), Letter: c.FormValue("letter"),
	}, err
}

// actInRoom sends an action and, if it is taken, brings the view up to date.
func (s *Site) actInRoom(c echo.Context, view *views.RoomView, action rooms.Action) error {
	room, err := s.app.Rooms.Act(c.Request().Context(), s.onlooker(c), view.Code, action)
	if err == nil {
		view.Room = room
	}
	return err
}
