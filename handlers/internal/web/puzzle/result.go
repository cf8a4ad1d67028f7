package puzzle

import (
	"errors"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/puzzle"
	views "github.com/wordlink/wordlink/views/puzzle"
)

// loadResult adds to an ended attempt what its one screen shows. The rest has pages of its own.
func (s site) loadResult(c echo.Context, game *views.Game) error {
	ctx, who := c.Request().Context(), kit.Visitor(c)
	account, err := s.App.Players.Account(ctx, who)
	if err != nil {
		return err
	}
	game.Today, game.Name, game.Private, game.Guest = s.App.Schedule.Today(who.Zone), who.Name, who.Private, !account.Exists()
	if game.Onward, err = s.App.History.Onward(ctx, who, game.Dictionary.Slug); err != nil {
		return err
	}
	if game.Standing, err = s.App.Play.Standing(ctx, game.Attempt); err != nil {
		return err
	}
	if game.Homework, err = s.App.Homework.Waiting(ctx, who); err != nil {
		return err
	}
	game.Rival, err = s.acceptedChallenge(c, game.Puzzle.ID)
	return err
}

func (s site) mountHindsight(r kit.Routes) {
	r.GET("/puzzles/:id/review", s.hindsight(views.ReviewPage, nil))
	r.GET("/puzzles/:id/map", s.hindsight(views.MapPage, views.MapPage))
	r.GET("/puzzles/:id/everyone", s.hindsight(views.EveryonePage, nil))
}

type gamePage func(views.Game) templ.Component

// hindsight serves a page about the visitor's game. Whoever has not come far
// enough for it is sent to the puzzle; playing may be nil.
func (s site) hindsight(ended, playing gamePage) echo.HandlerFunc {
	return func(c echo.Context) error {
		ctx, who := c.Request().Context(), kit.Visitor(c)
		game, err := gameOf(s.App.Play.Attempt(ctx, who, c.Param("id")))
		switch {
		case errors.Is(err, play.ErrNotStarted), game.Status == puzzle.Playing && playing == nil:
			return toPuzzle(c)
		case err != nil:
			return err
		case game.Status == puzzle.Playing:
			return s.Render(c, http.StatusOK, playing(game))
		}
		if game.Review, err = s.App.Play.Review(ctx, who, game.Puzzle.ID); err != nil {
			return err
		}
		return s.Render(c, http.StatusOK, ended(game))
	}
}
