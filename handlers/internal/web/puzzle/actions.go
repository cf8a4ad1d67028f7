package puzzle

import (
	"errors"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/fault"
	views "github.com/wordlink/wordlink/views/puzzle"
	"github.com/wordlink/wordlink/views/ui"
)

// action is something that a player does on the board or the result. When it
// is refused, it returns the game as it stands together with the error.
type action func(echo.Context, play.Turn) (views.Game, error)

func (s site) mountAction(r kit.Routes, name string, act action) {
	r.POST("/puzzles/:id/"+name, func(c echo.Context) error { return s.perform(c, act) })
	// Without JavaScript, a refusal leaves this address in the browser's history.
	r.GET("/puzzles/:id/"+name, toPuzzle)
}

func (s site) perform(c echo.Context, act action) error {
	revision, err := kit.OptionalNumber(c, "revision")
	if err != nil {
		return err
	}
	game, err := act(c, play.Turn{Player: kit.Visitor(c), PuzzleID: c.Param("id"), Revision: revision})
	switch {
	case errors.Is(err, play.ErrNotStarted):
		return toPuzzle(c)
	case fault.CodeOf(err) == fault.AttemptOver:
		// It ended in another tab, and the result says all there is to say.
	case kit.IsRefusal(err) && game.Status != "":
		game.Refusal = err
	case err != nil:
		return err
	}
	return s.showGame(c, game)
}

// showGame answers an action.
func (s site) showGame(c echo.Context, game views.Game) error {
	if game.Refusal == nil && !kit.IsHTMX(c) {
		return s.Done(c, ui.PuzzlePath(game.Puzzle), game.Confirmation)
	}
	if err := s.loadGame(c, &game); err != nil {
		return err
	}
	if kit.IsHTMX(c) {
		return s.Render(c, kit.StatusOf(game.Refusal), views.GameFragment(game), ui.Announce(game.Spoken()))
	}
	return s.Render(c, kit.StatusOf(game.Refusal), views.GamePage(game))
}

func gameOf(attempt play.Attempt, err error) (views.Game, error) {
	return views.Game{Attempt: attempt}, err
}

func (s site) step(c echo.Context, turn play.Turn) (views.Game, error) {
	typed := c.FormValue("word")
	game, err := gameOf(s.App.Play.Step(c.Request().Context(), turn, typed))
	if fault.CodeOf(err) == fault.StaleRevision && game.Dictionary.Language.Normalize(typed) == game.Ladder[game.Steps] {
		// A retry or a double tap, whose first try got through.
		return game, nil
	}
	if err != nil {
		game.Typed = typed
	}
	return game, err
}

func (s site) back(c echo.Context, turn play.Turn) (views.Game, error) {
	index, err := kit.Number(c, "index")
	if err != nil {
		return views.Game{}, err
	}
	return gameOf(s.App.Play.Back(c.Request().Context(), turn, index))
}

func (s site) resume(c echo.Context, turn play.Turn) (views.Game, error) {
	branch, err := kit.Number(c, "branch")
	if err != nil {
		return views.Game{}, err
	}
	index, err := kit.Number(c, "index")
	if err != nil {
		return views.Game{}, err
	}
	return gameOf(s.App.Play.Resume(c.Request().Context(), turn, branch, index))
}

func (s site) hint(c echo.Context, turn play.Turn) (views.Game, error) {
	return gameOf(s.App.Play.Hint(c.Request().Context(), turn))
}

func (s site) pick(c echo.Context, turn play.Turn) (views.Game, error) {
	return gameOf(s.App.Play.Pick(c.Request().Context(), turn))
}

func (s site) giveUp(c echo.Context, turn play.Turn) (views.Game, error) {
	return gameOf(s.App.Play.GiveUp(c.Request().Context(), turn))
}

// rename sets the player's name from the result.
func (s site) rename(c echo.Context, turn play.Turn) (views.Game, error) {
	game, err := gameOf(s.App.Play.Attempt(c.Request().Context(), turn.Player, turn.PuzzleID))
	if err != nil {
		return game, err
	}
	name := c.FormValue("name")
	who, err := s.App.Players.Update(c.Request().Context(), turn.Player, players.Profile{Name: &name})
	if err != nil {
		game.Typed = name
		return game, err
	}
	c.Set(kit.VisitorKey, who)
	game.Confirmation = "Your name is now " + who.Name + "."
	return game, nil
}
