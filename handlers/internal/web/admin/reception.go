package admin

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/calendar"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/app/reception"
	"github.com/wordlink/wordlink/views/admin"
	"github.com/wordlink/wordlink/views/ui"
)

// patience lets a page open at once. One whose figures are behind then asks for current ones.
func patience(c echo.Context) reception.Patience {
	if c.QueryParam("current") == "true" {
		return reception.Current
	}
	return reception.Quick
}

func (s site) activity(c echo.Context, _ bareForm) (templ.Component, error) {
	activity, err := s.App.Reception.Activity(c.Request().Context(), patience(c))
	return admin.ActivityPage(activity), err
}

// howDaysWent has the figures of the opened puzzles, by id.
func (s site) howDaysWent(c echo.Context, days []calendar.ScheduledDay) (map[string]reception.PuzzleStats, error) {
	var opened []string
	for _, day := range days {
		if day.Puzzle != nil && day.Puzzle.Opened {
			opened = append(opened, day.Puzzle.ID)
		}
	}
	return s.App.Reception.Puzzles(c.Request().Context(), opened)
}

func (s site) refusedWords(c echo.Context, f ui.Form[admin.Paged]) (templ.Component, error) {
	d, err := s.App.Curate.Dictionary(c.Request().Context(), c.Param("slug"))
	if err != nil {
		return nil, err
	}
	words, err := s.App.Moderation.Refused(c.Request().Context(), d.Slug, paging.Request{Cursor: f.Values.Cursor})
	return admin.RefusedWordsPage(f, d, words), err
}
