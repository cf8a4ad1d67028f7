package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/views"
)

func (s *Site) mountHistory(r routes) {
	r.GET("/stats", s.stats)
	r.GET("/archive", s.archive)
	r.GET("/archive/:date", s.archiveDay)
	s.mountMaking(r)
	s.mountCards(r)
}

func (s *Site) stats(c echo.Context) error {
	stats, err := s.app.History.Stats(c.Request().Context(), visitor(c))
	if err != nil {
		return err
	}
	account, err := s.app.Players.Account(c.Request().Context(), visitor(c))
	if err != nil {
		return err
	}
	return s.render(c, http.StatusOK, views.StatsPage(stats, !account.Exists()))
}

func (s *Site) archive(c echo.Context) error {
	chosen, err := s.chosen(c)
	if err != nil {
		return err
	}
	month, err := s.app.History.Archive(c.Request().Context(), visitor(c), chosen.dictionary.Slug, chosen.track, c.QueryParam("month"))
	if err != nil {
		return err
	}
	s.remember(c, chosen)
	return s.render(c, http.StatusOK, views.ArchivePage(views.Archive{
		Archive: month, Today: s.app.Schedule.Today(visitor(c).Zone),
		Dictionaries: s.app.Catalog.Dictionaries(), Dictionary: chosen.dictionary, Track: chosen.track,
	}))
}

// archiveDay leads to a day's puzzle, which may not have been made until now.
func (s *Site) archiveDay(c echo.Context) error {
	chosen, err := s.chosen(c)
	if err != nil {
		return err
	}
	found, err := s.app.Schedule.Daily(c.Request().Context(), chosen.dictionary.Slug, chosen.track, c.Param("date"), visitor(c).Zone)
	if err != nil {
		return err
	}
	return redirect(c, views.PuzzlePath(found))
}

// next is what follows the result of a puzzle.
func (s *Site) next(c echo.Context, p schedule.Puzzle, dictionary catalog.Dictionary) (views.Next, error) {
	ctx, who := c.Request().Context(), visitor(c)
	account, err := s.app.Players.Account(ctx, who)
	if err != nil {
		return views.Next{}, err
	}
	next := views.Next{Puzzle: p, Dictionary: dictionary, Today: s.app.Schedule.Today(who.Zone), Guest: !account.Exists()}
	if next.Finished, err = s.app.History.FinishedTracks(ctx, who, dictionary.Slug, next.Today); err != nil {
		return next, err
	}
	next.Habit, err = s.app.History.Habit(ctx, who)
	return next, err
}
