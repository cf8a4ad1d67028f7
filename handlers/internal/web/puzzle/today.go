package puzzle

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	views "github.com/wordlink/wordlink/views/puzzle"
)

func (s site) today(c echo.Context) error {
	if err := s.FollowClass(c); err != nil {
		return err
	}
	chosen, err := s.Chosen(c)
	if err != nil {
		return err
	}
	s.Remember(c, chosen)
	today := views.Today{
		Date: s.App.Schedule.Today(kit.Visitor(c).Zone), Dictionaries: s.App.Catalog.Dictionaries(),
		Dictionary: chosen.Dictionary, Track: chosen.Track, NextZone: kit.Visitor(c).NextZone, Newcomer: !kit.Visitor(c).Known(),
	}
	if today.Habit, err = s.App.History.Habit(c.Request().Context(), kit.Visitor(c)); err != nil {
		return err
	}
	if today.Homework, err = s.App.Homework.Waiting(c.Request().Context(), kit.Visitor(c)); err != nil {
		return err
	}
	today.Finished, err = s.App.History.FinishedTracks(c.Request().Context(), kit.Visitor(c), today.Dictionary.Slug, today.Date)
	if err != nil {
		return err
	}
	if today.Race, err = s.App.Classes.RaceFor(c.Request().Context(), kit.Visitor(c)); err != nil {
		return err
	}
	err = s.loadTodaysPuzzle(c, &today)
	if kit.StatusOf(err) == http.StatusNotFound {
		// The chooser stays, so that the visitor can pick another puzzle.
		today.Missing = err
	} else if err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.TodayPage(today))
}

// loadTodaysPuzzle fills in the puzzle and, if there is one, the visitor's attempt.
func (s site) loadTodaysPuzzle(c echo.Context, today *views.Today) (err error) {
	ctx, who := c.Request().Context(), kit.Visitor(c)
	today.Puzzle, err = s.App.Schedule.Daily(ctx, today.Dictionary.Slug, today.Track, today.Date.String(), who.Zone)
	if err != nil || !who.Known() {
		return err
	}
	attempt, err := s.App.Play.Attempt(ctx, who, today.Puzzle.ID)
	if errors.Is(err, play.ErrNotStarted) {
		return nil
	}
	today.Attempt = &attempt
	return err
}
