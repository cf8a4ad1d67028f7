package race

import (
	"cmp"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	raceroom "github.com/wordlink/wordlink/handlers/app/rooms/race"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/ladder"
	roomviews "github.com/wordlink/wordlink/views/rooms"
	views "github.com/wordlink/wordlink/views/rooms/race"
	"github.com/wordlink/wordlink/views/ui"
)

func (s site) duelSetup(c echo.Context, form ui.Form[views.DuelSetup]) (templ.Component, error) {
	form.Values.Dictionary = cmp.Or(form.Values.Dictionary, s.RememberedDictionary(c))
	return views.DuelPage(form, s.App.Catalog.Dictionaries()), nil
}

// openDuel seats the visitor in a duel with the daily's moves, in their usual dictionary.
func (s site) openDuel(c echo.Context, setup views.DuelSetup) error {
	host, err := s.EnrolMaker(c)
	if err != nil {
		return err
	}
	plan := rooms.Plan{
		Game: raceroom.Game, Choice: wordset.Choice{Dictionary: cmp.Or(setup.Dictionary, s.RememberedDictionary(c))},
		Options: raceroom.Options{Duel: true, Rules: string(ladder.Classic)}, Charge: s.Storing(c),
	}
	room, err := s.App.Rooms.Begin(c.Request().Context(), host, plan, rooms.Opening{HostPlays: true})
	if err != nil {
		return err
	}
	return kit.Redirect(c, roomviews.Path(room.Code))
}

func (s site) leave(c echo.Context) error {
	if err := s.App.Rooms.Leave(c.Request().Context(), s.RoomCaller(c), c.Param("code")); err != nil {
		return err
	}
	return kit.Redirect(c, "/")
}
