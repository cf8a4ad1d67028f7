package progress

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/boards"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	views "github.com/wordlink/wordlink/views/progress"
)

func (s site) leaderboard(c echo.Context, f filter) (err error) {
	view := views.Leaderboard{Page: boards.Page{Cursor: f.Cursor, Group: f.Group}}
	if view.Puzzle, view.Dictionary, err = s.FindPuzzle(c); err != nil {
		return err
	}
	if view.PuzzleBoard, err = s.App.Boards.Puzzle(c.Request().Context(), kit.Visitor(c), view.Puzzle.ID, view.Page); err != nil {
		return err
	}
	if view.Groups, err = s.App.Groups.Joined(c.Request().Context(), kit.Visitor(c)); err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.LeaderboardPage(view))
}

func (s site) leaderboards(c echo.Context) error {
	chosen, err := s.Chosen(c)
	if err != nil {
		return err
	}
	view, err := Standings(s.Site, c, "", chosen)
	if err != nil {
		return err
	}
	if view.Groups, err = s.App.Groups.Joined(c.Request().Context(), kit.Visitor(c)); err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.StandingsPage(view))
}

// Standings reads the board that the query names, for a group or for everyone.
func Standings(shared *kit.Site, c echo.Context, group string, chosen kit.Choice) (view views.Standings, err error) {
	s := site{shared}
	var f filter
	if err := kit.Bind(c, &f); err != nil {
		return views.Standings{}, err
	}
	view = views.Standings{
		Scope: boards.Scope{
			Period: cmp.Or(f.Period, views.PeriodToday), Dictionary: chosen.Dictionary.Slug,
			Track: f.Track, Date: f.Date,
		},
		Page: boards.Page{Cursor: f.Cursor, Group: group}, Today: s.App.Schedule.Today(kit.Visitor(c).Zone),
		FirstDay:     s.App.Catalog.Site().FirstDay,
		Dictionaries: s.App.Catalog.Dictionaries(), Dictionary: chosen.Dictionary,
	}
	if view.Scope.Period == views.PeriodToday {
		err = s.loadTodaysScores(c, &view, chosen.Track)
	} else {
		view.Points, err = s.App.Boards.Period(c.Request().Context(), kit.Visitor(c), view.Scope, view.Page)
	}
	return view, err
}

func (s site) loadTodaysScores(c echo.Context, view *views.Standings, track string) (err error) {
	ctx, who := c.Request().Context(), kit.Visitor(c)
	view.Puzzle, err = s.App.Schedule.Daily(ctx, view.Scope.Dictionary, track, view.Scope.Date, who.Zone)
	if kit.StatusOf(err) == http.StatusNotFound {
		// The filters stay, so that the visitor can pick another board.
		view.Missing = err
		return nil
	}
	if err != nil {
		return err
	}
	view.Scores, err = s.App.Boards.Puzzle(ctx, who, view.Puzzle.ID, view.Page)
	return err
}
