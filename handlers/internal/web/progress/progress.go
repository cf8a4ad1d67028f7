// Package progress serves stats, the archive and leaderboards.
package progress

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	views "github.com/wordlink/wordlink/views/progress"
	"github.com/wordlink/wordlink/views/ui"
)

type site struct{ *kit.Site }

// filter is the query of the archive or of a leaderboard.
type filter struct {
	Month  string `form:"month"`
	Period string `form:"period"`
	Track  string `form:"track"`
	Date   string `form:"date"`
	Group  string `form:"group"`
	Cursor string `form:"cursor"`
}

// Mount adds the routes.
func Mount(shared *kit.Site, r kit.Routes) {
	s := site{shared}
	r.GET("/stats", s.stats)
	r.GET("/archive", kit.Takes(s.archive))
	r.GET("/archive/:date", s.archiveDay)
	r.GET("/puzzles/:id/leaderboard", kit.Takes(s.leaderboard))
	r.GET("/leaderboards", s.leaderboards)
}

func (s site) stats(c echo.Context) error {
	stats, err := s.App.History.Stats(c.Request().Context(), kit.Visitor(c))
	if err != nil {
		return err
	}
	account, err := s.App.Players.Account(c.Request().Context(), kit.Visitor(c))
	if err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.StatsPage(stats, !account.Exists()))
}

func (s site) archive(c echo.Context, f filter) error {
	chosen, err := s.Chosen(c)
	if err != nil {
		return err
	}
	page := views.Archive{
		Today:        s.App.Schedule.Today(kit.Visitor(c).Zone),
		Dictionaries: s.App.Catalog.Dictionaries(), Dictionary: chosen.Dictionary, Track: chosen.Track,
	}
	if page.Today >= s.App.Catalog.Site().FirstDay {
		page.Archive, err = s.App.History.Archive(c.Request().Context(), kit.Visitor(c), chosen.Dictionary.Slug, chosen.Track, f.Month)
		if err != nil {
			return err
		}
	}
	return s.Render(c, http.StatusOK, views.ArchivePage(page))
}

// archiveDay leads to a day's puzzle, which may not have been made until now.
func (s site) archiveDay(c echo.Context) error {
	chosen, err := s.Chosen(c)
	if err != nil {
		return err
	}
	found, err := s.App.Schedule.Daily(c.Request().Context(), chosen.Dictionary.Slug, chosen.Track, c.Param("date"), kit.Visitor(c).Zone)
	if err != nil {
		return err
	}
	return kit.Redirect(c, ui.PuzzlePath(found))
}
