package web

import (
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/boards"
	"github.com/wordlink/wordlink/rules/puzzle"
	"github.com/wordlink/wordlink/views"
)

// mostKeys is room for any alphabet. A script with more letters than this has
// an input method of its own.
const mostKeys = 64

// furnish adds to an attempt whatever else its board or its result shows.
func (s *Site) furnish(c echo.Context, game *views.Game) error {
	if game.Status == puzzle.Playing {
		return s.furnishBoard(c, game)
	}
	return s.furnishResult(c, game)
}

func (s *Site) furnishBoard(c echo.Context, game *views.Game) error {
	edition, err := s.app.Catalog.Edition(c.Request().Context(), game.Puzzle.Dictionary, game.Puzzle.DictionaryVersion)
	if err != nil {
		return err
	}
	game.Keys = letterKeys(edition.Words.Alphabet())
	return nil
}

// letterKeys picks the letters that a plain keyboard lacks.
func letterKeys(alphabet []string) []string {
	keys := slices.DeleteFunc(slices.Clone(alphabet), func(letter string) bool { return len(letter) == 1 })
	if len(keys) > mostKeys {
		return nil
	}
	return keys
}

func (s *Site) furnishResult(c echo.Context, game *views.Game) (err error) {
	who := visitor(c)
	if game.Next, err = s.next(c, game.Puzzle, game.Dictionary); err != nil {
		return err
	}
	if game.Review, err = s.app.Play.Review(c.Request().Context(), who, game.Puzzle.ID); err != nil {
		return err
	}
	game.Standing, err = s.app.Boards.Puzzle(c.Request().Context(), who, game.Puzzle.ID, boards.Page{Limit: 1})
	return err
}
