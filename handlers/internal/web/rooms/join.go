package rooms

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/fault"
	views "github.com/wordlink/wordlink/views/rooms"
)

func (s *Site) VisitorsRooms(c echo.Context) ([]rooms.Listed, error) {
	if !kit.Visitor(c).Known() {
		return nil, nil
	}
	return s.App.Rooms.Mine(c.Request().Context(), kit.Visitor(c))
}

func (s *Site) joinForm(c echo.Context) error {
	mine, err := s.VisitorsRooms(c)
	if err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.JoinPage(views.JoinForm{Games: s.Games, Code: c.QueryParam("code"), Name: kit.Visitor(c).Name, Rooms: mine}))
}

// door is what a stranger finds at a room's address.
func (s *Site) door(c echo.Context) error {
	door, err := s.App.Rooms.Door(c.Request().Context(), s.RoomCaller(c), c.Param("code"))
	if err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.JoinPage(views.JoinForm{Games: s.Games, Door: &door, Name: kit.Visitor(c).Name}))
}

func (s *Site) join(c echo.Context) error {
	form := views.JoinForm{Games: s.Games, Code: c.FormValue("code"), Name: c.FormValue("name")}
	// Looked up first, so that a wrong code makes no player.
	door, err := s.App.Rooms.Door(c.Request().Context(), s.RoomCaller(c), form.Code)
	if code := fault.CodeOf(err); code == fault.NotFound || code == fault.RateLimited || kit.IsRefusal(err) {
		form.CodeError = err.Error()
		return s.Render(c, kit.StatusOf(err), views.JoinPage(form))
	}
	if err != nil {
		return err
	}
	if door.Closed != "" {
		return kit.Redirect(c, views.Path(door.Code))
	}
	if _, err := s.Enrol(c); err != nil {
		return err
	}
	_, err = s.App.Rooms.Join(c.Request().Context(), s.RoomCaller(c), door.Code, form.Name)
	if kit.IsRefusal(err) || isShutOut(err) {
		form.Door, form.NameError = &door, err.Error()
		return s.Render(c, kit.StatusOf(err), views.JoinPage(form))
	}
	if err != nil {
		return err
	}
	return kit.Redirect(c, views.Path(door.Code))
}
