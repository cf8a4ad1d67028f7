package web

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/views"
)

func (s *Site) mountRace(r routes) {
	r.GET("/host", func(c echo.Context) error { return s.showRaceSetup(c, nil) })
	r.with(readUpload).POST("/host", s.hostRace)
	r.GET("/rooms/:code/report", s.raceReport)
	r.GET("/rooms/:code/report.csv", s.raceReportCSV)
}

func (s *Site) showRaceSetup(c echo.Context, refusal error) error {
	mine, err := s.visitorsRooms(c)
	if err != nil {
		return err
	}
	return s.render(c, statusOf(refusal), views.RaceSetupPage(views.RaceSetup{
		Preset: cmp.Or(c.FormValue("preset"), rooms.YoungClass), Rules: cmp.Or(c.FormValue("rules"), string(ladder.Link)),
		Dictionary: c.FormValue("dictionary"), Dictionaries: s.app.Catalog.Dictionaries(),
		Own: sentWords(c, refusal), Use: cmp.Or(c.FormValue("use"), views.AsTargets),
		Refusal: refusal, Rooms: mine,
	}))
}

func (s *Site) hostRace(c echo.Context) error {
	plan := rooms.Plan{Game: rooms.Race, Dictionary: c.FormValue("dictionary")}
	plan.Options.Preset, plan.Options.Rules = c.FormValue("preset"), c.FormValue("rules")
	list, err := s.ownWords(c, plan.Dictionary)
	if c.FormValue("use") == views.AsDictionary {
		plan.Words = list.Words
	} else {
		plan.Options.Targets = list.Words
	}
	var room rooms.Room
	if err == nil {
		room, err = s.openRoom(c, plan)
	}
	if s.keepsForm(c, err) {
		return s.showRaceSetup(c, err)
	}
	if err != nil {
		return err
	}
	return s.done(c, views.RoomPath(room.Code), leftOut(list))
}

func (s *Site) raceReport(c echo.Context) error {
	report, err := s.app.Rooms.Report(c.Request().Context(), s.roomCaller(c), c.Param("code"))
	if err != nil {
		return err
	}
	return s.render(c, http.StatusOK, views.RaceReportPage(report))
}

func (s *Site) raceReportCSV(c echo.Context) error {
	report, err := s.app.Rooms.Report(c.Request().Context(), s.roomCaller(c), c.Param("code"))
	if err != nil {
		return err
	}
	header := c.Response().Header()
	header.Set("Content-Disposition", "attachment; filename="+strconv.Quote("race-"+report.Code+".csv"))
	header.Set("Cache-Control", "no-store")
	return c.Blob(http.StatusOK, "text/csv; charset=utf-8", report.CSV())
}
