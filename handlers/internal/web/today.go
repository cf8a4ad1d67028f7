package web

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/views"
)

func (s *Site) mountToday(r routes) { r.GET("/", s.today) }

func (s *Site) today(c echo.Context) error {
	chosen, err := s.chosen(c)
	if err != nil {
		return err
	}
	s.remember(c, chosen)
	today := views.Today{
		Date: s.app.Schedule.Today(visitor(c).Zone), Dictionaries: s.app.Catalog.Dictionaries(),
		Dictionary: chosen.dictionary, Track: chosen.track, NextZone: visitor(c).NextZone,
	}
	if today.Habit, err = s.app.History.Habit(c.Request().Context(), visitor(c)); err != nil {
		return err
	}
	err = s.findTodays(c, &today)
	if statusOf(err) == http.StatusNotFound {
		// The chooser stays, so that the visitor can pick another puzzle.
		today.Missing = err.Error()
	} else if err != nil {
		return err
	}
	return s.render(c, http.StatusOK, views.TodayPage(today))
}

// findTodays fills in the puzzle and, if there is one, the visitor's attempt.
func (s *Site) findTodays(c echo.Context, today *views.Today) (err error) {
	ctx, who := c.Request().Context(), visitor(c)
	today.Puzzle, err = s.app.Schedule.Daily(ctx, today.Dictionary.Slug, today.Track, today.Date.String(), who.Zone)
	if err != nil || !who.Known() {
		return err
	}
	attempt, err := s.app.Play.Attempt(ctx, who, today.Puzzle.ID)
	if errors.Is(err, play.ErrNotStarted) {
		return nil
	}
	today.Attempt = &attempt
	return err
}
