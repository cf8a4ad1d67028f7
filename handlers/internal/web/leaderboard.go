package web

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/boards"
	"github.com/wordlink/wordlink/views"
)

func (s *Site) mountLeaderboard(r routes) {
	r.GET("/puzzles/:id/leaderboard", s.leaderboard)
	r.GET("/leaderboards", s.leaderboards)
	s.mountGroups(r)
}

func (s *Site) leaderboard(c echo.Context) (err error) {
	view := views.Leaderboard{Page: boards.Page{Cursor: c.QueryParam("cursor"), Group: c.QueryParam("group")}}
	if view.Puzzle, view.Dictionary, err = s.findPuzzle(c); err != nil {
		return err
	}
	if view.PuzzleBoard, err = s.app.Boards.Puzzle(c.Request().Context(), visitor(c), view.Puzzle.ID, view.Page); err != nil {
		return err
	}
	if view.Groups, err = s.visitorsGroups(c); err != nil {
		return err
	}
	return s.render(c, http.StatusOK, views.LeaderboardPage(view))
}

func (s *Site) leaderboards(c echo.Context) error {
	view, err := s.standings(c, "")
	if err != nil {
		return err
	}
	return s.render(c, http.StatusOK, views.StandingsPage(view))
}

// standings reads the board that the query names, for a group or for everyone.
func (s *Site) standings(c echo.Context, group string) (views.Standings, error) {
	chosen, err := s.chosen(c)
	if err != nil {
		return views.Standings{}, err
	}
	view := views.Standings{
		Scope: boards.Scope{
			Period: cmp.Or(c.QueryParam("period"), views.PeriodToday), Dictionary: chosen.dictionary.Slug,
			Track: c.QueryParam("track"), Date: c.QueryParam("date"),
		},
		Page: boards.Page{Cursor: c.QueryParam("cursor"), Group: group}, Today: s.app.Schedule.Today(visitor(c).Zone),
		Dictionaries: s.app.Catalog.Dictionaries(), Dictionary: chosen.dictionary,
	}
	if view.Groups, err = s.visitorsGroups(c); err != nil {
		return view, err
	}
	if view.Scope.Period == views.PeriodToday {
		err = s.findTodaysScores(c, &view, chosen.track)
	} else {
		view.Points, err = s.app.Boards.Period(c.Request().Context(), visitor(c), view.Scope, view.Page)
	}
	return view, err
}

func (s *Site) findTodaysScores(c echo.Context, view *views.Standings, track string) (err error) {
	ctx, who := c.Request().Context(), visitor(c)
	view.Puzzle, err = s.app.Schedule.Daily(ctx, view.Scope.Dictionary, track, view.Scope.Date, who.Zone)
	if statusOf(err) == http.StatusNotFound {
		// The filters stay, so that the visitor can pick another board.
		view.Missing = err.Error()
		return nil
	}
	if err != nil {
		return err
	}
	view.Scores, err = s.app.Boards.Puzzle(ctx, who, view.Puzzle.ID, view.Page)
	return err
}
