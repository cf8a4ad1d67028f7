package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/views"
)

func (s *Site) visitorsRooms(c echo.Context) ([]rooms.Listed, error) {
	if !visitor(c).Known() {
		return nil, nil
	}
	return s.app.Rooms.Mine(c.Request().Context(), visitor(c))
}

func (s *Site) joinForm(c echo.Context) error {
	mine, err := s.visitorsRooms(c)
	if err != nil {
		return err
	}
	return s.render(c, http.StatusOK, views.JoinPage(views.JoinForm{Code: c.QueryParam("code"), Name: visitor(c).Name, Rooms: mine}))
}

// door is what a stranger finds at a room's address.
func (s *Site) door(c echo.Context) error {
	door, err := s.app.Rooms.Door(c.Request().Context(), s.roomCaller(c), c.Param("code"))
	if err != nil {
		return err
	}
	return s.render(c, http.StatusOK, views.JoinPage(views.JoinForm{Door: &door, Name: visitor(c).Name}))
}

func (s *Site) join(c echo.Context) error {
	form := views.JoinForm{Code: c.FormValue("code"), Name: c.FormValue("name")}
	// Looked up first, so that a wrong code makes no player.
	door, err := s.app.Rooms.Door(c.Request().Context(), s.roomCaller(c), form.Code)
	if code := fault.CodeOf(err); code == fault.NotFound || code == fault.RateLimited || isRefusal(err) {
		form.CodeError = err.Error()
		return s.render(c, statusOf(err), views.JoinPage(form))
	}
	if err != nil {
		return err
	}
	if door.Closed != "" {
		return redirect(c, views.RoomPath(door.Code))
	}
	if _, err := s.enrol(c); err != nil {
		return err
	}
	_, err = s.app.Rooms.Join(c.Request().Context(), s.roomCaller(c), door.Code, form.Name)
	if isRefusal(err) || isShutOut(err) {
		form.Door, form.NameError = &door, err.Error()
		return s.render(c, statusOf(err), views.JoinPage(form))
	}
	if err != nil {
		return err
	}
	return redirect(c, views.RoomPath(door.Code))
}
