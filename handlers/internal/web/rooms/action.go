package rooms

import (
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	views "github.com/wordlink/wordlink/views/rooms"
)

// act takes every form of every room. It answers with the room, which
// shows a refusal beside the form that caused it.
func (s *Site) act(c echo.Context) error {
	view, err := s.LoadRoom(c)
	if err != nil {
		return err
	}
	view.Sent = c.Request().PostForm
	err = s.send(c, &view)
	if err != nil && !kit.IsRefusal(err) {
		return err
	}
	view.Refusal = err
	switch {
	case kit.IsHTMX(c):
		return s.Render(c, kit.StatusOf(err), views.Fragment(view))
	case err != nil || view.Answer != nil:
		return s.Render(c, kit.StatusOf(err), views.Page(view))
	default:
		return s.Done(c, view.Path(), view.Confirmation)
	}
}

// send reads the fields that the actions of all games share, and leaves the rest to the game.
func (s *Site) send(c echo.Context, view *views.View) error {
	var sent struct {
		Type     string         `form:"type"`
		Revision views.Optional `form:"revision"`
		Player   string         `form:"player"`
		Name     string         `form:"name"`
		Level    string         `form:"level"`
		Letter   string         `form:"letter"`
	}
	if err := kit.Bind(c, &sent); err != nil {
		return err
	}
	return s.actions[view.Game](c, view, rooms.Action{
		Type: sent.Type, Revision: sent.Revision.Number, Player: sent.Player, Name: sent.Name, Level: sent.Level, Letter: sent.Letter,
	})
}

// ActInRoom sends an action and, if it is taken, brings the view up to date.
func (s *Site) ActInRoom(c echo.Context, view *views.View, action rooms.Action) error {
	room, err := s.App.Rooms.Act(c.Request().Context(), s.Onlooker(c), view.Code, action)
	if err == nil {
		view.Room = room
	}
	return err
}
