// Package puzzle serves Today, the board, the result, and the making of puzzles.
package puzzle

import (
	"errors"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/puzzle"
	views "github.com/wordlink/wordlink/views/puzzle"
	"github.com/wordlink/wordlink/views/ui"
)

type site struct{ *kit.Site }

// Mount adds the routes.
func Mount(shared *kit.Site, r kit.Routes) {
	s := site{shared}
	r.GET("/", s.today)
	r.GET("/puzzles/:id", s.puzzle)
	r.POST("/puzzles/:id/start", kit.Takes(s.start))
	s.mountAction(r, "steps", s.step)
	s.mountAction(r, "back", s.back)
	s.mountAction(r, "resume", s.resume)
	s.mountAction(r, "hints", withoutFields(s.App.Play.Hint))
	s.mountAction(r, "choices", withoutFields(s.App.Play.Pick))
	s.mountAction(r, "give-up", withoutFields(s.App.Play.GiveUp))
	s.mountAction(r, "name", s.rename)
	r.GET("/puzzles/:id/challenges/:key", s.challenge)
	s.mountHindsight(r)
	s.mountLesson(r)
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
	cover := views.Cover{Puzzle: found, Dictionary: dictionary, Today: s.App.Schedule.Today(kit.Visitor(c).Zone), Newcomer: !kit.Visitor(c).Known()}
	return s.Render(c, http.StatusOK, views.CoverPage(cover))
}

// offer is the form of the Play button.
type offer struct {
	// Ranked says that the page offered the puzzle as today's.
	Ranked ui.Tick `form:"ranked"`
}

func (s site) start(c echo.Context, offered offer) error {
	// Looked up first, so that a bad link makes no player.
	found, _, err := s.FindPuzzle(c)
	if err != nil {
		return err
	}
	if offered.Ranked && found.Kind == schedule.Daily && found.Date < s.App.Schedule.Today(kit.Visitor(c).Zone) {
		// The cover says that the day has passed, and offers the game unranked.
		return toPuzzle(c)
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

// loadGame adds to an attempt whatever else its board or its result shows.
func (s site) loadGame(c echo.Context, game *views.Game) error {
	if game.Status != puzzle.Playing {
		return s.loadResult(c, game)
	}
	edition, err := s.App.Catalog.Edition(c.Request().Context(), game.Puzzle.Dictionary, game.Puzzle.DictionaryVersion)
	if err != nil {
		return err
	}
	game.Keys = edition.Words.Alphabet()
	return nil
}
