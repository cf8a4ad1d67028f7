package rooms

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/fault"
	views "github.com/wordlink/wordlink/views/rooms"
	"github.com/wordlink/wordlink/views/ui"
)

// MyRooms are those that the visitor is in.
func (s *Site) MyRooms(c echo.Context) ([]rooms.Listed, error) {
	if !kit.Visitor(c).Known() {
		return nil, nil
	}
	return s.App.Rooms.Mine(c.Request().Context(), kit.Visitor(c))
}

func (s *Site) joinPage(c echo.Context, form ui.Form[views.Join]) (templ.Component, error) {
	form.Values.Name = kit.Visitor(c).Name
	mine, err := s.MyRooms(c)
	return views.JoinPage(form, nil, s.Games, mine), err
}

// door is what a stranger finds at a room's address.
func (s *Site) door(c echo.Context) error {
	door, err := s.App.Rooms.Door(c.Request().Context(), s.RoomCaller(c), c.Param("code"))
	if err != nil {
		return err
	}
	return s.askToJoin(c, views.Join{Name: kit.Visitor(c).Name}, &door, nil)
}

func (s *Site) askToJoin(c echo.Context, join views.Join, door *rooms.Door, refusal error) error {
	return s.Render(c, kit.StatusOf(refusal), views.JoinPage(ui.Form[views.Join]{Values: join, Refusal: refusal}, door, s.Games, nil))
}

// join keeps its form at an unknown code and a closed door, which kit.Submit would not.
func (s *Site) join(c echo.Context, join views.Join) error {
	// Looked up first, so that a wrong code makes no player.
	door, err := s.App.Rooms.Door(c.Request().Context(), s.RoomCaller(c), join.Code)
	if code := fault.CodeOf(err); code == fault.NotFound || code == fault.RateLimited || kit.IsRefusal(err) {
		return s.askToJoin(c, join, nil, err)
	}
	if err != nil {
		return err
	}
	if door.Closed != nil {
		return kit.Redirect(c, views.Path(door.Code))
	}
	if _, err := s.Enrol(c); err != nil {
		return err
	}
	_, err = s.App.Rooms.Join(c.Request().Context(), s.RoomCaller(c), door.Code, join.Name)
	if kit.IsRefusal(err) || isShutOut(err) {
		return s.askToJoin(c, join, &door, err)
	}
	if err != nil {
		return err
	}
	return kit.Redirect(c, views.Path(door.Code))
}
