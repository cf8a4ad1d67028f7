// Package race serves the set-up, the actions and the report of a Word Link race.
package race

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	roomweb "github.com/wordlink/wordlink/handlers/internal/web/rooms"
	"github.com/wordlink/wordlink/rules/ladder"
	roomviews "github.com/wordlink/wordlink/views/rooms"
	views "github.com/wordlink/wordlink/views/rooms/race"
)

type site struct{ *roomweb.Site }

// Mount adds the routes.
func Mount(shared *roomweb.Site, r kit.Routes) {
	s := site{shared}
	s.Offer(rooms.Race, s.raceAction)
	r.GET("/host", func(c echo.Context) error { return s.showRaceSetup(c, nil) })
	r.With(kit.ReadUpload).POST("/host", s.hostRace)
	r.GET("/rooms/:code/report", s.raceReport)
	r.GET("/rooms/:code/report.csv", s.raceReportCSV)
}

func (s site) showRaceSetup(c echo.Context, refusal error) error {
	mine, err := s.VisitorsRooms(c)
	if err != nil {
		return err
	}
	return s.Render(c, kit.StatusOf(refusal), views.RaceSetupPage(views.RaceSetup{
		Preset: cmp.Or(c.FormValue("preset"), rooms.YoungClass), Rules: cmp.Or(c.FormValue("rules"), string(ladder.Link)),
		Dictionary: c.FormValue("dictionary"), Dictionaries: s.App.Catalog.Dictionaries(),
		Own: roomweb.SentWords(c, refusal), Use: cmp.Or(c.FormValue("use"), views.AsTargets),
		Refusal: refusal, Rooms: mine,
	}))
}

func (s site) hostRace(c echo.Context) error {
	plan := rooms.Plan{Game: rooms.Race, Dictionary: c.FormValue("dictionary")}
	plan.Options.Preset, plan.Options.Rules = c.FormValue("preset"), c.FormValue("rules")
	list, err := s.OwnWords(c, plan.Dictionary)
	if c.FormValue("use") == views.AsDictionary {
		plan.Words = list.Words
	} else {
		plan.Options.Targets = list.Words
	}
	var room rooms.Room
	if err == nil {
		room, err = s.OpenRoom(c, plan)
	}
	if s.KeepsForm(c, err) {
		return s.showRaceSetup(c, err)
	}
	if err != nil {
		return err
	}
	return s.Done(c, roomviews.Path(room.Code), roomweb.LeftOut(list))
}

func (s site) raceReport(c echo.Context) error {
	report, err := s.App.Rooms.Report(c.Request().Context(), s.RoomCaller(c), c.Param("code"))
	if err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.RaceReportPage(report))
}

func (s site) raceReportCSV(c echo.Context) error {
	report, err := s.App.Rooms.Report(c.Request().Context(), s.RoomCaller(c), c.Param("code"))
	if err != nil {
		return err
	}
	header := c.Response().Header()
	header.Set("Content-Disposition", "attachment; filename="+strconv.Quote("race-"+report.Code+".csv"))
	header.Set("Cache-Control", "no-store")
	return c.Blob(http.StatusOK, "text/csv; charset=utf-8", report.CSV())
}
