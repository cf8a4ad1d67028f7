// Package rooms serves what every room has: the way in, the page, its actions and its stream.
package rooms

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"strconv"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/cost"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/views/locale"
	views "github.com/wordlink/wordlink/views/rooms"
	"github.com/wordlink/wordlink/views/ui"
)

// Site is what the handlers of every game's pages need.
type Site struct {
	*kit.Site
	// Games are those that have been offered, in order.
	Games   views.Games
	actions map[rooms.Game]Actions
	// questions has the game that answers each.
	questions map[string]rooms.Game
}

// AddGame offers a game to hosts: its pages, and how its actions are sent.
func (s *Site) AddGame(pages views.Game, actions Actions) {
	s.Games = append(s.Games, pages)
	s.actions[pages.ID] = actions
	for _, question := range actions.Questions {
		s.questions[question] = pages.ID
	}
}

// Mount adds the routes that all games share.
func Mount(shared *kit.Site, r kit.Routes) *Site {
	s := &Site{Site: shared, actions: map[rooms.Game]Actions{}, questions: map[string]rooms.Game{}}
	r.GET("/join", kit.Show(shared, s.joinPage))
	r.With(s.Once).POST("/join", kit.Takes(s.join))
	r.GET("/rooms/:code", s.room)
	// Without JavaScript, a refusal leaves this address in the browser's history.
	r.GET("/rooms/:code/actions", s.room)
	r.POST("/rooms/:code/actions", s.act)
	r.GET("/rooms/:code/events", s.events)
	r.GET("/rooms/:code/qr.svg", s.qr)
	r.POST("/rooms/:code/delete", s.deleteRoom)
	return s
}

// RoomCaller is the visitor as the rooms know them.
func (s *Site) RoomCaller(c echo.Context) rooms.Caller {
	who := kit.Visitor(c)
	return rooms.Caller{
		Player: who, Guesses: s.Limits.Guesses(who.ID, limit.Address(c.RealIP())),
		Wording: rooms.Wording(locale.T(c.Request().Context(), "Computer")),
	}
}

// query is what any of a room's addresses may end with.
type query struct {
	Screen string `form:"screen"`
	Page   string `form:"page"`
}

func queryOf(c echo.Context) (q query) {
	_ = kit.Bind(c, &q) // any text will do
	return q
}

// Onlooker is the visitor or, with its key in the address, a big screen.
func (s *Site) Onlooker(c echo.Context) rooms.Caller {
	who := s.RoomCaller(c)
	who.ScreenKey = queryOf(c).Screen
	return who
}

// LoadRoom is the room in the address, as the visitor may see it.
func (s *Site) LoadRoom(c echo.Context) (views.View, error) {
	room, err := s.App.Rooms.Get(c.Request().Context(), s.Onlooker(c), c.Param("code"))
	if err != nil {
		return views.View{}, err
	}
	return s.view(c, room), nil
}

func (s *Site) view(c echo.Context, room rooms.Room) views.View {
	q := queryOf(c)
	page, _ := strconv.Atoi(q.Page) // anything else is the first
	return views.View{Room: room, Pages: s.Games.Of(room.Game), Secret: q.Screen, Page: max(page, 1) - 1}
}

// room shows the room or, to a stranger, the way in.
func (s *Site) room(c echo.Context) error {
	view, err := s.LoadRoom(c)
	if isShutOut(err) && queryOf(c).Screen == "" {
		return s.door(c)
	}
	if fault.CodeOf(err) == fault.NotFound {
		return s.gone(c)
	}
	if err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.Page(view))
}

var errGone = fault.New(fault.NotFound, "That room has closed, or its link is wrong.")

// gone is where everyone in a room ends up when it is deleted. The next race
// comes to a child's first page, and to anyone else by its code.
func (s *Site) gone(c echo.Context) error {
	switch {
	case queryOf(c).Screen != "":
		return errGone
	case kit.Visitor(c).IsChild():
		return s.Done(c, "/", locale.T(c.Request().Context(), "This game is over."))
	}
	return s.askToJoin(c, views.Join{Name: kit.Visitor(c).Name}, nil, errGone)
}

func isShutOut(err error) bool {
	code := fault.CodeOf(err)
	return code == fault.Forbidden || code == fault.Unauthorized
}

// events streams the room, rendered for this visitor, at each change.
func (s *Site) events(c echo.Context) error {
	ctx, release := s.WhileSignedIn(c)
	defer release()
	ctx = ui.WithRequest(ctx, ui.Request{Origin: s.Origin(c), Hands: kit.Hands(c)})
	err := s.Live.Stream(c.Response(), c.Request().WithContext(ctx), s.Onlooker(c), c.Param("code"), func(w io.Writer, room rooms.Room) error {
		return cost.Measure(ctx, func(ctx context.Context) error { return views.Fragment(s.view(c, room)).Render(ctx, w) })
	})
	if isShutOut(err) || fault.CodeOf(err) == fault.NotFound {
		// A page cannot read a stream's status, and would try again for ever.
		return c.Blob(http.StatusOK, "text/event-stream", []byte("event: gone\ndata: gone\n\n"))
	}
	return err
}

func (s *Site) qr(c echo.Context) error {
	door, err := s.App.Rooms.Door(c.Request().Context(), s.RoomCaller(c), c.Param("code"))
	if err != nil {
		return err
	}
	image, err := views.QRCode(s.Origin(c) + views.Path(door.Code))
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

func (s *Site) deleteRoom(c echo.Context) error {
	if err := s.App.Rooms.Delete(c.Request().Context(), s.RoomCaller(c), c.Param("code")); err != nil {
		return err
	}
	return s.Done(c, kit.OwnPath(c.FormValue("next"), ui.ToRace.Path), locale.T(c.Request().Context(), "The room is deleted."))
}

// MyRooms are those that the visitor is in.
func (s *Site) MyRooms(c echo.Context) ([]rooms.Listed, error) {
	if !kit.Visitor(c).Known() {
		return nil, nil
	}
	return s.App.Rooms.Mine(c.Request().Context(), kit.Visitor(c))
}

func (s *Site) joinPage(c echo.Context, form ui.Form[views.Join]) (templ.Component, error) {
	if form.Values.HandOver {
		door, err := s.App.Rooms.Door(c.Request().Context(), s.RoomCaller(c), form.Values.Code)
		if err != nil || door.Seated {
			return views.HandOverPage("", nil, door), err
		}
	}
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
	if isSomebodyElse(c, join, door) {
		return s.handOver(c, join, door)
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

// isSomebodyElse reports whether a device that has a seat is joining under
// another name than that seat's, or the one that the form offered.
func isSomebodyElse(c echo.Context, join views.Join, door rooms.Door) bool {
	if !door.Seated || door.Role == rooms.Host || door.ForClass {
		return false
	}
	return bool(join.HandOver) || join.Name != "" && join.Name != kit.Visitor(c).Name && !rooms.AnswersTo(door.Name, join.Name)
}

// handOver asks first, since the seat's own player may only have typed their name another way.
func (s *Site) handOver(c echo.Context, join views.Join, door rooms.Door) error {
	if !join.HandOver {
		return s.Render(c, http.StatusOK, views.HandOverPage(join.Name, nil, door))
	}
	_, err := s.App.Rooms.HandOver(c.Request().Context(), s.RoomCaller(c), door.Code, join.Name)
	if kit.IsRefusal(err) || isShutOut(err) {
		return s.Render(c, kit.StatusOf(err), views.HandOverPage(join.Name, err, door))
	}
	if err != nil {
		return err
	}
	return kit.Redirect(c, views.Path(door.Code))
}
