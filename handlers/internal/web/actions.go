package web

import (
	"errors"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/views"
)

// action is something that a player does on the board or the result. When it
// is refused, it returns the game as it stands together with the error.
type action func(echo.Context, play.Turn) (views.Game, error)

func (s *Site) mountAction(r routes, name string, act action) {
	r.POST("/puzzles/:id/"+name, func(c echo.Context) error { return s.perform(c, act) })
	// Without JavaScript, a refusal leaves this address in the browser's history.
	r.GET("/puzzles/:id/"+name, toPuzzle)
}

func (s *Site) perform(c echo.Context, act action) error {
	revision, err := optionalNumber(c, "revision")
	if err != nil {
		return err
	}
	game, err := act(c, play.Turn{Player: visitor(c), PuzzleID: c.Param("id"), Revision: revision})
	switch {
	case errors.Is(err, play.ErrNotStarted):
		return toPuzzle(c)
	case fault.CodeOf(err) == fault.AttemptOver:
		// It ended in another tab, and the result says all there is to say.
	case isRefusal(err) && game.Status != "":
		game.Refusal = err
	case err != nil:
		return err
	}
	return s.showGame(c, game)
}

// showGame answers an action.
func (s *Site) showGame(c echo.Context, game views.Game) error {
	if game.Refusal == nil && !isHTMX(c) {
		return s.done(c, views.PuzzlePath(game.Puzzle), game.Confirmation)
	}
	if err := s.furnish(c, &game); err != nil {
		return err
	}
	if isHTMX(c) {
		return s.render(c, statusOf(game.Refusal), views.GameFragment(game), views.Announce(game.Spoken()))
	}
	return s.render(c, statusOf(game.Refusal), views.GamePage(game))
}

func gameOf(attempt play.Attempt, err error) (views.Game, error) {
	return views.Game{Attempt: attempt}, err
}

func (s *Site) step(c echo.Context, turn play.Turn) (views.Game, error) {
	typed := c.FormValue("word")
	game, err := gameOf(s.app.Play.Step(c.Request().Context(), turn, typed))
	if fault.CodeOf(err) == fault.StaleRevision && game.Dictionary.Language.Normalize(typed) == game.Ladder[game.Steps] {
		// A retry or a double tap, whose first try got through.
		return game, nil
	}
	if err != nil {
		game.Typed = typed
	}
	return game, err
}

func (s *Site) back(c echo.Context, turn play.Turn) (views.Game, error) {
	index, err := number(c, "index")
	if err != nil {
		return views.Game{}, err
	}
	return gameOf(s.app.Play.Back(c.Request().Context(), turn, index))
}

func (s *Site) resume(c echo.Context, turn play.Turn) (views.Game, error) {
	branch, err := number(c, "branch")
	if err != nil {
		return views.Game{}, err
	}
	index, err := number(c, "index")
	if err != nil {
		return views.Game{}, err
	}
	return gameOf(s.app.Play.Resume(c.Request().Context(), turn, branch, index))
}

func (s *Site) hint(c echo.Context, turn play.Turn) (views.Game, error) {
	return gameOf(s.app.Play.Hint(c.Request().Context(), turn))
}

func (s *Site) pick(c echo.Context, turn play.Turn) (views.Game, error) {
	return gameOf(s.app.Play.Pick(c.Request().Context(), turn))
}

func (s *Site) giveUp(c echo.Context, turn play.Turn) (views.Game, error) {
	return gameOf(s.app.Play.GiveUp(c.Request().Context(), turn))
}

// rename sets the player's name from the result.
func (s *Site) rename(c echo.Context, turn play.Turn) (views.Game, error) {
	game, err := gameOf(s.app.Play.Attempt(c.Request().Context(), turn.Player, turn.PuzzleID))
	if err != nil {
		return game, err
	}
	name := c.FormValue("name")
	who, err := s.app.Players.Update(c.Request().Context(), turn.Player, players.Profile{Name: &name})
	if err != nil {
		game.Typed = name
		return game, err
	}
	c.Set(visitorKey, who)
	game.Confirmation = "Your name is now " + who.Name + "."
	return game, nil
}
