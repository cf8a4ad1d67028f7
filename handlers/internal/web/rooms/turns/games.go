// Package turns serves what Ghost and Do Dot Hot have in common.
package turns

import (
	"net/http"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	roomweb "github.com/wordlink/wordlink/handlers/internal/web/rooms"
	"github.com/wordlink/wordlink/rules/fault"
	roomviews "github.com/wordlink/wordlink/views/rooms"
	views "github.com/wordlink/wordlink/views/rooms/turns"
)

// turnGame is how the site sets up a game that is played in turns.
type turnGame struct {
	game rooms.Game
	page func(views.GameSetup) templ.Component
	// options reads the game's own fields of the setup form.
	options func(echo.Context) (rooms.TurnOptions, error)
	// sheets are the game's printables.
	sheets func(echo.Context, rooms.Plan) (templ.Component, error)
}

type site struct{ *roomweb.Site }

// Mount adds the routes.
func Mount(shared *roomweb.Site, r kit.Routes) {
	s := site{shared}
	s.Offer(rooms.Ghost, s.turnAction)
	s.Offer(rooms.Grid, s.turnAction)
	s.mountTurnGame(r, views.GhostPath, turnGame{rooms.Ghost, views.GhostSetupPage, ghostOptions, s.ghostSheets})
	s.mountTurnGame(r, views.GridPath, turnGame{rooms.Grid, views.GridSetupPage, gridOptions, gridSheets})
	r.GET("/rooms/:code/replay", s.replay)
	r.GET("/rooms/:code/words", s.ghostWords)
	r.GET("/rooms/:code/print", s.gridRecord)
}

func (s site) mountTurnGame(r kit.Routes, path string, g turnGame) {
	r.GET(path, func(c echo.Context) error { return s.setupPage(c, g, nil) })
	r.With(kit.ReadUpload).POST(path, s.withPlan(g, s.beginGame))
	printing := s.withPlan(g, func(c echo.Context, plan rooms.Plan, _ string) error {
		sheets, err := g.sheets(c, plan)
		if err != nil {
			return err
		}
		return s.Render(c, http.StatusOK, sheets)
	})
	r.GET(path+"/print", printing)
	// A host's own words may not fit in an address.
	r.With(kit.ReadUpload).POST(path+"/print", printing)
}

func (s site) setupPage(c echo.Context, g turnGame, refusal error) error {
	setup := views.GameSetup{
		Form: c.Request().Form, Own: roomweb.SentWords(c, refusal),
		Dictionaries: s.App.Catalog.Dictionaries(), Dictionary: s.RememberedDictionary(c),
	}
	if refusal != nil {
		setup.Refusal = refusal.Error()
	}
	return s.Render(c, kit.StatusOf(refusal), g.page(setup))
}

// withPlan reads the setup form for a handler, and shows it again if either refuses.
func (s site) withPlan(g turnGame, next func(c echo.Context, plan rooms.Plan, leftOut string) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		plan, skipped, err := s.sentPlan(c, g)
		if err == nil {
			err = next(c, plan, skipped)
		}
		if s.KeepsForm(c, err) {
			return s.setupPage(c, g, err)
		}
		return err
	}
}

// sentPlan also says what it left out of a host's own words.
func (s site) sentPlan(c echo.Context, g turnGame) (plan rooms.Plan, skipped string, err error) {
	plan.Game = g.game
	if plan.Options.TurnOptions, err = g.options(c); err != nil {
		return plan, "", err
	}
	switch chosen := c.FormValue("list"); chosen {
	case views.StarterList:
		return plan, "", nil
	case views.OwnList:
		plan.Dictionary = c.FormValue("dictionary")
		list, err := s.OwnWords(c, plan.Dictionary)
		if err == nil && len(list.Words) == 0 {
			err = fault.New(fault.InvalidRequest, "Type or paste your own words, or choose another list.")
		}
		plan.Words = list.Words
		return plan, roomweb.LeftOut(list), err
	default:
		plan.Dictionary = chosen
		return plan, "", nil
	}
}

// beginGame opens a room and fills its seats. Unless others are to join, it starts the game too.
func (s site) beginGame(c echo.Context, plan rooms.Plan, skipped string) error {
	opening, err := sentOpening(c)
	if err != nil {
		return err
	}
	host, err := s.EnrolMaker(c)
	if err != nil {
		return err
	}
	room, err := s.App.Rooms.Begin(c.Request().Context(), host, plan, opening)
	if err != nil {
		return err
	}
	return s.Done(c, roomviews.Path(room.Code), skipped)
}

func sentOpening(c echo.Context) (opening rooms.Opening, err error) {
	switch c.FormValue("with") {
	case views.WithLink:
		return rooms.Opening{HostPlays: true}, nil
	case views.WithDevice:
		for name := range strings.SplitSeq(c.FormValue("names"), ",") {
			if strings.TrimSpace(name) != "" {
				opening.Actions = append(opening.Actions, rooms.Action{Type: "add_player", Name: name})
			}
		}
	default:
		opening = rooms.Opening{HostPlays: true, Actions: []rooms.Action{{Type: "add_bot", Level: c.FormValue("level")}}}
	}
	start := rooms.Action{Type: "start"}
	// A series has seeds of its own. The fields are then hidden, but still sent.
	if c.FormValue("series") == "" {
		start.TurnAction, err = sentTurn(c)
	}
	opening.Actions = append(opening.Actions, start)
	return opening, err
}

func (s site) replay(c echo.Context) error {
	view, err := s.startedGame(c)
	if err != nil {
		return err
	}
	step, err := kit.NumberOrZero(c, "step")
	if err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.ReplayPage(view, max(step, 0)))
}

// startedGame is the room in the address, if it has a game in turns to show.
func (s site) startedGame(c echo.Context) (roomviews.View, error) {
	view, err := s.VisitedRoom(c)
	if err == nil && (view.Game == rooms.Race || view.Phase == rooms.Lobby) {
		err = fault.New(fault.NotFound, "No game of Ghost or Do Dot Hot has been played in this room.")
	}
	return view, err
}
