package web

import (
	"bytes"
	"io"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/views"
)

func (s *Site) mountRooms(r routes) {
	r.GET("/join", s.joinForm)
	r.POST("/join", s.join)
	r.GET("/rooms/:code", s.room)
	// Without JavaScript, a refusal leaves this address in the browser's history.
	r.GET("/rooms/:code/actions", s.room)
	r.POST("/rooms/:code/actions", s.roomAction)
	r.GET("/rooms/:code/events", s.roomEvents)
	r.GET("/rooms/:code/qr.svg", s.roomQR)
	r.POST("/rooms/:code/delete", s.deleteRoom)
	s.mountRace(r)
	s.mountWorksheets(r)
}

// roomCaller is the visitor as the rooms know them.
func (s *Site) roomCaller(c echo.Context) rooms.Caller {
	who := visitor(c)
	return rooms.Caller{Player: who, Guesses: s.limits.Guesses(who.ID, limit.Address(c.RealIP()))}
}

// onlooker is the visitor or, with its key in the address, a big screen.
func (s *Site) onlooker(c echo.Context) rooms.Caller {
	who := s.roomCaller(c)
	who.ScreenKey = c.QueryParam("screen")
	return who
}

// visitedRoom is the room in the address, as the visitor may see it.
func (s *Site) visitedRoom(c echo.Context) (views.RoomView, error) {
	room, err := s.app.Rooms.Get(c.Request().Context(), s.onlooker(c), c.Param("code"))
	return roomView(c, room), err
}

func roomView(c echo.Context, room rooms.Room) views.RoomView {
	page, _ := strconv.Atoi(c.QueryParam("page")) // anything else is the first
	return views.RoomView{Room: room, Keys: letterKeys(room.Alphabet), Secret: c.QueryParam("screen"), Page: max(page, 1) - 1}
}

// room shows the room or, to a stranger, the way in.
func (s *Site) room(c echo.Context) error {
	view, err := s.visitedRoom(c)
	if isShutOut(err) && view.Secret == "" {
		return s.door(c)
	}
	if err != nil {
		return err
	}
	return s.render(c, http.StatusOK, views.RoomPage(view))
}

func isShutOut(err error) bool {
	code := fault.CodeOf(err)
	return code == fault.Forbidden || code == fault.Unauthorized
}

// roomEvents streams the room, rendered for this visitor, at each change.
func (s *Site) roomEvents(c echo.Context) error {
	ctx := views.WithVisit(c.Request().Context(), views.Visit{Origin: s.origin(c)})
	err := s.live.Stream(c.Response(), c.Request(), s.onlooker(c), c.Param("code"), func(w io.Writer, room rooms.Room) error {
		return views.RoomFragment(roomView(c, room)).Render(ctx, w)
	})
	if isShutOut(err) || fault.CodeOf(err) == fault.NotFound {
		// A page cannot read a stream's status, and would try again for ever.
		return c.Blob(http.StatusOK, "text/event-stream", []byte("event: gone\ndata: gone\n\n"))
	}
	return err
}

func (s *Site) roomQR(c echo.Context) error {
	door, err := s.app.Rooms.Door(c.Request().Context(), s.roomCaller(c), c.Param("code"))
	if err != nil {
		return err
	}
	image, err := views.QRCode(s.origin(c) + views.RoomPath(door.Code))
	if err != nil {
		return err
	}
	var svg bytes.Buffer
	if err := image.Render(c.Request().Context(), &svg); err != nil {
		return err
	}
	c.Response().Header().Set("Cache-Control", "private, max-age=3600")
	return c.Blob(http.StatusOK, "image/svg+xml", svg.Bytes())
}

// openRoom makes the visitor the host of a new room.
func (s *Site) openRoom(c echo.Context, plan rooms.Plan) (rooms.Room, error) {
	host, err := s.enrolMaker(c)
	if err != nil {
		return rooms.Room{}, err
	}
	return s.app.Rooms.Create(c.Request().Context(), host, plan)
}

func (s *Site) deleteRoom(c echo.Context) error {
	if err := s.app.Rooms.Delete(c.Request().Context(), s.roomCaller(c), c.Param("code")); err != nil {
		return err
	}
	return s.done(c, "/host", "The room is deleted.")
}
