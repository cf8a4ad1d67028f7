package puzzle

import (
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/boards"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/puzzle"
	views "github.com/wordlink/wordlink/views/puzzle"
)

// loadGame adds to an attempt whatever else its board or its result shows.
func (s site) loadGame(c echo.Context, game *views.Game) error {
	if game.Status == puzzle.Playing {
		return s.loadBoard(c, game)
	}
	return s.loadResult(c, game)
}

func (s site) loadBoard(c echo.Context, game *views.Game) error {
	edition, err := s.App.Catalog.Edition(c.Request().Context(), game.Puzzle.Dictionary, game.Puzzle.DictionaryVersion)
	if err != nil {
		return err
	}
	game.Keys = kit.LetterKeys(edition.Words.Alphabet())
	return nil
}

func (s site) loadResult(c echo.Context, game *views.Game) (err error) {
	who := kit.Visitor(c)
	if game.Next, err = s.next(c, game.Puzzle, game.Dictionary); err != nil {
		return err
	}
	if game.Review, err = s.App.Play.Review(c.Request().Context(), who, game.Puzzle.ID); err != nil {
		return err
	}
	game.Standing, err = s.App.Boards.Puzzle(c.Request().Context(), who, game.Puzzle.ID, boards.Page{Limit: 1})
	return err
}

// next is what follows the result of a puzzle.
func (s site) next(c echo.Context, p schedule.Puzzle, dictionary catalog.Dictionary) (views.Next, error) {
	ctx, who := c.Request().Context(), kit.Visitor(c)
	account, err := s.App.Players.Account(ctx, who)
	if err != nil {
		return views.Next{}, err
	}
	next := views.Next{Puzzle: p, Dictionary: dictionary, Today: s.App.Schedule.Today(who.Zone), Guest: !account.Exists()}
	if next.Finished, err = s.App.History.FinishedTracks(ctx, who, dictionary.Slug, next.Today); err != nil {
		return next, err
	}
	next.Habit, err = s.App.History.Habit(ctx, who)
	return next, err
}
