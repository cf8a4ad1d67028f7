// Package puzzle serves Today, the board, the result, and the making of puzzles.
package puzzle

import (
	"errors"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	views "github.com/wordlink/wordlink/views/puzzle"
)

type site struct{ *kit.Site }

// Mount adds the routes.
func Mount(shared *kit.Site, r kit.Routes) {
	s := site{shared}
	r.GET("/puzzles/:id", s.puzzle)
	r.POST("/puzzles/:id/start", s.start)
	s.mountAction(r, "steps", s.step)
	s.mountAction(r, "back", s.back)
	s.mountAction(r, "resume", s.resume)
	s.mountAction(r, "hints", s.hint)
	s.mountAction(r, "choices", s.pick)
	s.mountAction(r, "give-up", s.giveUp)
	s.mountAction(r, "name", s.rename)
	s.mountToday(r)
	s.mountMaking(r)
	s.mountCards(r)
}

// puzzle shows the cover, the board or the result, as far as the visitor has come.
func (s site) puzzle(c echo.Context) error {
	attempt, err := s.App.Play.Attempt(c.Request().Context(), kit.Visitor(c), c.Param("id"))
	if errors.Is(err, play.ErrNotStarted) {
		return s.cover(c)
	}
	if err != nil {
		return err
	}
	game := views.Game{Attempt: attempt}
	if err := s.loadGame(c, &game); err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.GamePage(game))
}

func (s site) cover(c echo.Context) error {
	found, dictionary, err := s.FindPuzzle(c)
	if err != nil {
		return err
	}
	cover := views.Cover{Puzzle: found, Dictionary: dictionary, Today: s.App.Schedule.Today(kit.Visitor(c).Zone)}
	return s.Render(c, http.StatusOK, views.CoverPage(cover))
}

func (s site) start(c echo.Context) error {
	// Looked up first, so that a bad link makes no player.
	found, _, err := s.FindPuzzle(c)
	if err != nil {
		return err
	}
	who, err := s.Enrol(c)
	if err != nil {
		return err
	}
	if _, err := s.App.Play.Start(c.Request().Context(), who, found.ID); err != nil {
		return err
	}
	return toPuzzle(c)
}

// toPuzzle redirects to the page of the puzzle that the path names.
func toPuzzle(c echo.Context) error {
	return kit.Redirect(c, "/puzzles/"+url.PathEscape(c.Param("id")))
}
