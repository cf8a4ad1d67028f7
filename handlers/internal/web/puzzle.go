package web

import (
	"errors"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/views"
)

func (s *Site) mountPuzzle(r routes) {
	r.GET("/puzzles/:id", s.puzzle)
	r.POST("/puzzles/:id/start", s.start)
	s.mountAction(r, "steps", s.step)
	s.mountAction(r, "back", s.back)
	s.mountAction(r, "resume", s.resume)
	s.mountAction(r, "hints", s.hint)
	s.mountAction(r, "give-up", s.giveUp)
	s.mountAction(r, "name", s.rename)
}

// puzzle shows the cover, the board or the result, as far as the visitor has come.
func (s *Site) puzzle(c echo.Context) error {
	attempt, err := s.app.Play.Attempt(c.Request().Context(), visitor(c), c.Param("id"))
	if errors.Is(err, play.ErrNotStarted) {
		return s.cover(c)
	}
	if err != nil {
		return err
	}
	game := views.Game{Attempt: attempt}
	if err := s.furnish(c, &game); err != nil {
		return err
	}
	return s.render(c, http.StatusOK, views.GamePage(game))
}

func (s *Site) cover(c echo.Context) error {
	found, dictionary, err := s.findPuzzle(c)
	if err != nil {
		return err
	}
	cover := views.Cover{Puzzle: found, Dictionary: dictionary, Today: s.app.Schedule.Today(visitor(c).Zone)}
	return s.render(c, http.StatusOK, views.CoverPage(cover))
}

func (s *Site) start(c echo.Context) error {
	// Looked up first, so that a bad link makes no player.
	found, _, err := s.findPuzzle(c)
	if err != nil {
		return err
	}
	who, err := s.enrol(c)
	if err != nil {
		return err
	}
	if _, err := s.app.Play.Start(c.Request().Context(), who, found.ID); err != nil {
		return err
	}
	return toPuzzle(c)
}

// findPuzzle is the puzzle that the path names, with its dictionary.
func (s *Site) findPuzzle(c echo.Context) (schedule.Puzzle, catalog.Dictionary, error) {
	found, err := s.app.Schedule.Puzzle(c.Request().Context(), c.Param("id"))
	if err != nil {
		return found, catalog.Dictionary{}, err
	}
	dictionary, err := s.app.Catalog.Dictionary(c.Request().Context(), found.Dictionary)
	return found, dictionary, err
}

// toPuzzle redirects to the page of the puzzle that the path names.
func toPuzzle(c echo.Context) error { return redirect(c, "/puzzles/"+url.PathEscape(c.Param("id"))) }
