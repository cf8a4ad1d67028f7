// Package race serves the set-up, the actions and the report of a Word Link race.
package race

import (
	"net/http"
	"strconv"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	raceroom "github.com/wordlink/wordlink/handlers/app/rooms/race"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	roomweb "github.com/wordlink/wordlink/handlers/internal/web/rooms"
	"github.com/wordlink/wordlink/views/locale"
	roomviews "github.com/wordlink/wordlink/views/rooms"
	views "github.com/wordlink/wordlink/views/rooms/race"
	"github.com/wordlink/wordlink/views/ui"
)

type site struct{ *roomweb.Site }

// Mount adds the routes.
func Mount(shared *roomweb.Site, r kit.Routes) {
	s := site{shared}
	s.AddGame(views.Pages, s.actions())
	r.GET("/host", kit.Show(shared.Site, s.setup))
	r.With(kit.ReadUpload).POST("/host", kit.Submit(shared.Site, s.open, s.setup))
	r.GET("/rooms/:code/report", s.report)
	r.GET("/rooms/:code/report.csv", s.reportCSV)
}

func (s site) setup(c echo.Context, form ui.Form[views.Setup]) (templ.Component, error) {
	mine, err := s.MyRooms(c)
	return views.SetupPage(form, s.App.Catalog.Dictionaries(), s.Games, mine), err
}

// open makes the visitor the host of a new room.
func (s site) open(c echo.Context, setup views.Setup) error {
	list, err := s.ReadWords(c, setup.OwnWords, setup.Dictionary)
	if err != nil {
		return err
	}
	choice, options := wordset.Choice{Dictionary: setup.Dictionary}, raceroom.Options{Preset: setup.Preset, Rules: setup.Rules}
	if setup.Use == views.AsDictionary {
		choice.Words = list.Words
	} else {
		options.Targets = list.Words
	}
	host, err := s.EnrolMaker(c)
	if err != nil {
		return err
	}
	ctx := c.Request().Context()
	room, err := s.App.Rooms.Create(ctx, host, rooms.Plan{Game: raceroom.Game, Choice: choice, Options: options})
	if err != nil {
		return err
	}
	return s.Done(c, roomviews.Path(room.Code), roomweb.Skipped(ctx, list))
}

func (s site) report(c echo.Context) error {
	report, err := s.App.Races.Report(c.Request().Context(), s.RoomCaller(c), c.Param("code"))
	if err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.ReportPage(report))
}

func (s site) reportCSV(c echo.Context) error {
	report, err := s.App.Races.Report(c.Request().Context(), s.RoomCaller(c), c.Param("code"))
	if err != nil {
		return err
	}
	header := c.Response().Header()
	header.Set("Content-Disposition", "attachment; filename="+strconv.Quote("race-"+report.Code+".csv"))
	header.Set("Cache-Control", "no-store")
	return c.Blob(http.StatusOK, "text/csv; charset=utf-8", report.CSV(func(err error) string { return locale.Error(c.Request().Context(), err) }))
}
