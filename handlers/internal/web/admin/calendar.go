package admin

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/puzzle"
	"github.com/wordlink/wordlink/views/admin"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

func (s site) puzzleCalendar(c echo.Context, f ui.Form[admin.CalendarForm]) (templ.Component, error) {
	days, err := s.App.Calendar.Days(c.Request().Context(), kit.Visitor(c), c.Param("slug"), f.Values.Track, f.Values.From)
	return admin.CalendarPage(f, days), err
}

func (s site) replacePuzzle(c echo.Context, sent admin.CalendarForm) error {
	date, err := puzzle.ParseDate(sent.Date)
	if err != nil {
		return err
	}
	slot := schedule.Slot{Dictionary: c.Param("slug"), Track: sent.Track, Date: date}
	p, err := s.App.Calendar.Replace(c.Request().Context(), kit.Visitor(c), slot, sent.Start, sent.Target)
	return s.reload(c, err, fmt.Sprintf("%s is now %s → %s, par %d.", locale.Date(c.Request().Context(), locale.LongDate, date.Time()), p.From, p.To, p.Par))
}

type puzzleForm struct {
	ID string `form:"puzzle"`
}

func (s site) setWithdrawn(withdrawn bool, confirmation string) echo.HandlerFunc {
	return kit.Takes(func(c echo.Context, sent puzzleForm) error {
		_, err := s.App.Calendar.SetWithdrawn(c.Request().Context(), kit.Visitor(c), sent.ID, withdrawn)
		return s.reload(c, err, confirmation)
	})
}

func (s site) inspectPuzzle(c echo.Context, f ui.Form[admin.ListsForm]) (templ.Component, error) {
	p, err := s.App.Calendar.Puzzle(c.Request().Context(), c.Param("id"))
	if err != nil {
		return nil, err
	}
	d, err := s.App.Curate.Dictionary(c.Request().Context(), p.Dictionary)
	return admin.PuzzlePage(f, p, d), err
}

var puzzleLink = regexp.MustCompile(`/puzzles/(\w+)`)

// findPuzzleByLink takes a link, a whole shared result that has one, or an id.
func (s site) findPuzzleByLink(c echo.Context, sent admin.HomeForm) error {
	id := strings.TrimSpace(sent.Link)
	if found := puzzleLink.FindStringSubmatch(id); found != nil {
		id = found[1]
	}
	p, err := s.App.Calendar.Puzzle(c.Request().Context(), id)
	return s.finish(c, err, admin.PuzzlePath(p.ID), "")
}
