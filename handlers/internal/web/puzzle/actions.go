package puzzle

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/puzzle"
	"github.com/wordlink/wordlink/views/locale"
	views "github.com/wordlink/wordlink/views/puzzle"
	"github.com/wordlink/wordlink/views/ui"
)

// move is the fields of the board's forms and the result's.
type move struct {
	Revision ui.Optional `form:"revision"`
	Branch   ui.Optional `form:"branch"`
	Index    ui.Optional `form:"index"`
	End      puzzle.End  `form:"end"`
	Word     string      `form:"word"`
	Name     string      `form:"name"`
	Private  ui.Tick     `form:"private"`
}

// action is something that a player does on the board or the result. When it
// is refused, it returns the game as it stands together with the error.
type action func(echo.Context, play.Turn, move) (views.Game, error)

// moves are the actions that give their turn to package play and to nothing
// else, and that mostly leave the game in play.
var moves = []string{"steps", "back", "resume", "hints"}

func (s site) mountAction(r kit.Routes, name string, act action) {
	posts := r
	if slices.Contains(moves, name) {
		posts = r.Presuming()
	}
	posts.POST("/puzzles/:id/"+name, kit.Takes(func(c echo.Context, m move) error { return s.perform(c, act, m) }))
	// Without JavaScript, a refusal leaves this address in the browser's history.
	r.GET("/puzzles/:id/"+name, toPuzzle)
}

func (s site) perform(c echo.Context, act action, m move) error {
	turn := play.Turn{Player: kit.Visitor(c), Unchecked: kit.Unchecked(c), PuzzleID: c.Param("id"), Revision: m.Revision.Number, End: m.End}
	game, err := act(c, turn, m)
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
	if game.Refusal == nil && !kit.IsHTMX(c) {
		return s.Done(c, ui.PuzzlePath(game.Puzzle), game.Confirmation)
	}
	if err := s.loadGame(c, &game); err != nil {
		return err
	}
	if kit.IsHTMX(c) {
		return s.Render(c, kit.StatusOf(game.Refusal), views.GameFragment(game), ui.Announce(game.Spoken(c.Request().Context())))
	}
	return s.Render(c, kit.StatusOf(game.Refusal), views.GamePage(game))
}

func gameOf(attempt play.Attempt, err error) (views.Game, error) {
	return views.Game{Attempt: attempt}, err
}

func (s site) step(c echo.Context, turn play.Turn, m move) (views.Game, error) {
	turn.End = cmp.Or(turn.End, puzzle.AtEither)
	game, err := gameOf(s.App.Play.Step(c.Request().Context(), turn, m.Word))
	if fault.CodeOf(err) == fault.StaleRevision && justPlayed(game.Attempt, m.Word) {
		// A retry or a double tap, whose first try got through.
		return game, nil
	}
	if err != nil {
		game.Typed = m.Word
	}
	return game, err
}

// justPlayed reports whether the player has put a word on either side of the gap.
func justPlayed(a play.Attempt, typed string) bool {
	word := a.Dictionary.Language.Normalize(typed)
	return word == a.Ladder[a.Steps] || a.TailSteps() > 0 && word == a.Tail[0]
}

func (s site) back(c echo.Context, turn play.Turn, m move) (views.Game, error) {
	if m.Index.Number == nil {
		return views.Game{}, missingNumber("index")
	}
	return gameOf(s.App.Play.Back(c.Request().Context(), turn, *m.Index.Number))
}

func (s site) resume(c echo.Context, turn play.Turn, m move) (views.Game, error) {
	if m.Branch.Number == nil {
		return views.Game{}, missingNumber("branch")
	}
	if m.Index.Number == nil {
		return views.Game{}, missingNumber("index")
	}
	return gameOf(s.App.Play.Resume(c.Request().Context(), turn, *m.Branch.Number, *m.Index.Number))
}

func missingNumber(name string) error {
	return fault.New(fault.InvalidRequest, "The %s must be a whole number.", name)
}

// withoutFields makes an action of a use case that needs only the turn.
func withoutFields(use func(context.Context, play.Turn) (play.Attempt, error)) action {
	return func(c echo.Context, turn play.Turn, _ move) (views.Game, error) {
		return gameOf(use(c.Request().Context(), turn))
	}
}

// rename sets the player's name from the result.
func (s site) rename(c echo.Context, turn play.Turn, m move) (views.Game, error) {
	game, err := gameOf(s.App.Play.Attempt(c.Request().Context(), turn.Player, turn.PuzzleID))
	if err != nil {
		return game, err
	}
	// Only the account page undoes privacy, so that a stale result cannot.
	profile := players.Profile{Name: &m.Name}
	if game.AskedPrivacy = new(bool(m.Private)); m.Private {
		profile.Private = new(true)
	}
	who, err := s.App.Players.Update(c.Request().Context(), turn.Player, profile)
	if err != nil {
		game.Typed = m.Name
		return game, err
	}
	c.Set(kit.VisitorKey, who)
	game.Confirmation = locale.T(c.Request().Context(), "Your name is now %s.", who.Name)
	if who.Private {
		game.Confirmation = locale.T(c.Request().Context(), "Only your groups and rooms see you as %s.", who.Name)
	}
	return game, nil
}
