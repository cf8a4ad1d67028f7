package classes

import (
	"crypto/rand"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/handlers/internal/problem"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
	views "github.com/wordlink/wordlink/views/classes"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

// deviceCookie tells one tablet's wrong codes from the rest of its school's.
const deviceCookie = "wordlink_device"

func (s site) mountDoor(r kit.Routes) {
	r.GET(ui.OpenCardPath, kit.Show(s.Site, s.blankDoor))
	r.POST(ui.OpenCardPath, kit.Submit(s.Site, s.openCard, s.door))
	r.POST(ui.OpenCardPath+"/holder", kit.Submit(s.Site, s.greet, s.door))
	r.POST(ui.OpenCardPath+"/leave", s.leave)
	r.GET(ui.OpenCardPath+"/race", s.raceOffer)
}

// blankDoor takes no code from the address, so that nobody has cause to put one there.
func (s site) blankDoor(c echo.Context, form ui.Form[views.CardFields]) (templ.Component, error) {
	if kit.Cookie(c, deviceCookie) == "" {
		s.SetCookie(c, deviceCookie, rand.Text(), kit.LongLife)
	}
	form.Values = views.CardFields{Room: form.Values.Room}
	return s.door(c, form)
}

func (s site) door(c echo.Context, form ui.Form[views.CardFields]) (templ.Component, error) {
	standing, err := s.App.Players.Standing(c.Request().Context(), kit.Visitor(c))
	return views.DoorPage(views.Door{Form: form, Visitor: kit.Visitor(c), Standing: standing}), err
}

// besideTheForm makes a wrong card a 422, since 401 asks for HTTP authentication.
func besideTheForm(err error) error {
	if fault.CodeOf(err) == fault.Unauthorized {
		return fault.Of(fault.InvalidRequest, problem.From(err).Phrase())
	}
	return err
}

// greet says whose card was scanned. Any site's link can lead here, so it changes nothing.
func (s site) greet(c echo.Context, sent views.CardFields) (err error) {
	ctx, door := c.Request().Context(), views.Door{Visitor: kit.Visitor(c)}
	door.Values = sent
	if door.Holder, err = s.App.Players.CardHolder(ctx, sent.Key); err != nil {
		return besideTheForm(err)
	}
	if door.Holder.ID == door.Visitor.ID {
		return kit.Redirect(c, "/")
	}
	if door.Standing, err = s.App.Players.Standing(ctx, door.Visitor); err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.DoorPage(door))
}

func (s site) openCard(c echo.Context, sent views.CardFields) error {
	if kit.BlocksCookies(c) {
		return kit.ErrNoCookies
	}
	ctx, before := c.Request().Context(), kit.Visitor(c)
	standing, err := s.App.Players.Standing(ctx, before)
	if err != nil {
		return err
	}
	if standing == players.Unsaved {
		return kit.Redirect(c, ui.OpenCardPath) // which says why
	}
	seat, err := s.App.Players.OpenCard(ctx, limit.Address(c.RealIP()), players.CardProof{Code: sent.Code, Key: sent.Key, Device: kit.Cookie(c, deviceCookie)})
	if err != nil {
		return besideTheForm(err)
	}
	if before.IsChild() || standing == players.Entrusted {
		if err := s.App.Players.SignOut(ctx, kit.VisitorToken(c)); err != nil {
			return err
		}
	}
	if standing == players.Entrusted {
		s.SignOut(c)
	}
	s.SeatChild(c, seat.Token, seat.Dictionary, seat.Track)
	if sent.Room != "" {
		return s.enterRoom(c, seat.Player, sent.Room)
	}
	return s.Done(c, "/", locale.T(ctx, "Hello, %s!", seat.Name))
}

// enterRoom seats a child at once in their own class's race. Any other room, and
// one that has no seat for them, explains itself at its door.
func (s site) enterRoom(c echo.Context, child player.Player, code string) error {
	ctx := c.Request().Context()
	race, err := s.App.Classes.RaceFor(ctx, child)
	if race.Code == code {
		_, err = s.App.Rooms.Join(ctx, rooms.Caller{Player: child}, code, "")
	}
	if kit.StatusOf(err) >= http.StatusInternalServerError {
		return err
	}
	return kit.Redirect(c, kit.OwnPath("/rooms/"+code, "/"))
}

// leave signs out nobody but a child, so a second tap spares the device's lender.
func (s site) leave(c echo.Context) error {
	if !kit.Visitor(c).IsChild() {
		return kit.Redirect(c, ui.OpenCardPath)
	}
	if err := s.App.Players.SignOut(c.Request().Context(), kit.VisitorToken(c)); err != nil {
		return err
	}
	s.SignOut(c)
	return s.Done(c, ui.OpenCardPath, locale.T(c.Request().Context(), "You are signed out."))
}

// raceOffer answers only a change, so that a poll never replaces a button under a finger.
func (s site) raceOffer(c echo.Context) error {
	race, err := s.App.Classes.RaceFor(c.Request().Context(), kit.Visitor(c))
	if err != nil {
		return err
	}
	if race.Code == c.QueryParam("shown") {
		return c.NoContent(http.StatusNoContent)
	}
	return s.Render(c, http.StatusOK, views.RaceOffer(race.Code))
}
