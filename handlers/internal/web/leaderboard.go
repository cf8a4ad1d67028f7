package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/boards"
	"github.com/wordlink/wordlink/views"
)

func (s *Site) mountLeaderboard(r routes) { r.GET("/puzzles/:id/leaderboard", s.leaderboard) }

func (s *Site) leaderboard(c echo.Context) error {
	found, dictionary, err := s.findPuzzle(c)
	if err != nil {
		return err
	}
	page := boards.Page{Cursor: c.QueryParam("cursor")}
	board, err := s.app.Boards.Puzzle(c.Request().Context(), visitor(c), found.ID, page)
	if err != nil {
		return err
	}
	return s.render(c, http.StatusOK, views.LeaderboardPage(views.Leaderboard{
		PuzzleBoard: board, Puzzle: found, Dictionary: dictionary, Later: page.Cursor != "",
	}))
}
