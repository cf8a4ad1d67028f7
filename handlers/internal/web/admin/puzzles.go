package admin

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/puzzle"
	"github.com/wordlink/wordlink/views/admin"
	"github.com/wordlink/wordlink/views/locale"
)

func (s site) mountAdminPuzzles(r kit.Routes) {
	withdraw := s.setWithdrawn(true, "The puzzle is withdrawn. It breaks nobody’s streak.")
	reinstate := s.setWithdrawn(false, "The puzzle is back.")
	s.mountAdminPage(r, admin.DictionaryPath(":slug")+"/calendar", s.puzzleCalendar, adminActions{
		"replace": s.replacePuzzle, "pair": s.replacePuzzle, "withdraw": withdraw, "reinstate": reinstate,
	})
	s.mountAdminPage(r, admin.PuzzlePath(":id"), s.inspectPuzzle, adminActions{
		"withdraw": withdraw, "reinstate": reinstate, "screen": s.screenWords,
	})
}

func (s site) puzzleCalendar(c echo.Context, r admin.Request) (templ.Component, error) {
	days, err := s.App.Calendar.Days(c.Request().Context(), kit.Visitor(c), c.Param("slug"), c.QueryParam("track"), c.QueryParam("from"))
	return admin.CalendarPage(r, days), err
}

func (s site) replacePuzzle(c echo.Context) error {
	date, err := puzzle.ParseDate(c.FormValue("date"))
	if err != nil {
		return err
	}
	slot := schedule.Slot{Dictionary: c.Param("slug"), Track: c.FormValue("track"), Date: date}
	p, err := s.App.Calendar.Replace(c.Request().Context(), kit.Visitor(c), slot, c.FormValue("start"), c.FormValue("target"))
	if fault.CodeOf(err) == fault.TrackUnavailable {
		err = fault.From(fault.InvalidRequest, err) // so that it shows beside the form
	}
	return s.doneHere(c, err, fmt.Sprintf("%s is now %s → %s, par %d.", locale.Date(c.Request().Context(), locale.LongDate, date.Time()), p.From, p.To, p.Par))
}

func (s site) setWithdrawn(withdrawn bool, confirmation string) echo.HandlerFunc {
	return func(c echo.Context) error {
		_, err := s.App.Calendar.SetWithdrawn(c.Request().Context(), kit.Visitor(c), c.FormValue("puzzle"), withdrawn)
		return s.doneHere(c, err, confirmation)
	}
}

func (s site) inspectPuzzle(c echo.Context, r admin.Request) (templ.Component, error) {
	p, err := s.App.Calendar.Puzzle(c.Request().Context(), c.Param("id"))
	if err != nil {
		return nil, err
	}
	d, err := s.App.Curate.Dictionary(c.Request().Context(), p.Dictionary)
	return admin.PuzzlePage(r, p, d), err
}

var puzzleLink = regexp.MustCompile(`/puzzles/(\w+)`)

// findPuzzleByLink takes a link, a whole shared result that has one, or an id.
func (s site) findPuzzleByLink(c echo.Context) error {
	id := strings.TrimSpace(c.FormValue("link"))
	if found := puzzleLink.FindStringSubmatch(id); found != nil {
		id = found[1]
	}
	p, err := s.App.Calendar.Puzzle(c.Request().Context(), id)
	if fault.CodeOf(err) == fault.NotFound {
		return fault.From(fault.InvalidRequest, err)
	}
	if err != nil {
		return err
	}
	return kit.Redirect(c, admin.PuzzlePath(p.ID))
}
