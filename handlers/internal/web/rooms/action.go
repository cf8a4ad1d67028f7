package rooms

import (
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	views "github.com/wordlink/wordlink/views/rooms"
)

// roomAction takes every form of every room. It answers with the room, which
// shows a refusal beside the form that caused it.
func (s *Site) roomAction(c echo.Context) error {
	view, err := s.VisitedRoom(c)
	if err != nil {
		return err
	}
	view.Sent = c.Request().PostForm
	action, err := sentAction(c)
	if err == nil {
		err = s.actions[view.Game](c, &view, action)
	}
	if err != nil && !kit.IsRefusal(err) {
		return err
	}
	view.Refusal = err
	switch {
	case kit.IsHTMX(c):
		return s.Render(c, kit.StatusOf(err), views.Fragment(view))
	case err != nil || view.Proposal != nil || view.Advice != nil:
		return s.Render(c, kit.StatusOf(err), views.Page(view))
	default:
		return s.Done(c, view.Path(), view.Confirmation)
	}
}

// sentAction reads the fields that the actions of all games share.
func sentAction(c echo.Context) (rooms.Action, error) {
	revision, err := kit.OptionalNumber(c, "revision")
	return rooms.Action{
		Type: c.FormValue("type"), Revision: revision,
		Player: c.FormValue("player"), Name: c.FormValue("name"), Level: c.FormValue("level"), Letter: c.FormValue("letter"),
	}, err
}

// ActInRoom sends an action and, if it is taken, brings the view up to date.
func (s *Site) ActInRoom(c echo.Context, view *views.View, action rooms.Action) error {
	room, err := s.App.Rooms.Act(c.Request().Context(), s.Onlooker(c), view.Code, action)
	if err == nil {
		view.Room = room
	}
	return err
}
