package groups

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	views "github.com/wordlink/wordlink/views/groups"
)

func (s site) mountResults(r kit.Routes) {
	r.GET("/groups/:id/grid", s.grid)
	r.GET("/groups/:id/grid.csv", s.gridCSV)
	r.GET("/groups/:id/members/:player", s.record)
	r.GET("/groups/:id/members/:player/work.csv", s.recordCSV)
}

func (s site) grid(c echo.Context) error {
	page := paging.Request{Limit: views.GridColumns, Cursor: c.QueryParam("cursor")}
	grid, err := s.App.Homework.Grid(c.Request().Context(), kit.Visitor(c), c.Param("id"), page)
	if err != nil {
		return err
	}
	races, err := s.races(c, grid.Group)
	if err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.GridPage(grid, page.Cursor, races))
}

func (s site) races(c echo.Context, group groups.Group) (views.Races, error) {
	if !group.Class {
		return views.Races{}, nil
	}
	races, err := s.App.Classes.Races(c.Request().Context(), kit.Visitor(c), group.ID)
	return views.Races{Races: races, Zone: kit.Visitor(c).Zone}, err
}

func (s site) gridCSV(c echo.Context) error {
	grid, err := s.App.Homework.WholeGrid(c.Request().Context(), kit.Visitor(c), c.Param("id"))
	if err != nil {
		return err
	}
	return kit.SendCSV(c, grid.Group.Name, grid.CSV())
}

func (s site) record(c echo.Context) error {
	record, err := s.App.Homework.Record(c.Request().Context(), kit.Visitor(c), c.Param("id"), c.Param("player"))
	if err != nil {
		return err
	}
	races, err := s.races(c, record.Group)
	if err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.RecordPage(record, races))
}

func (s site) recordCSV(c echo.Context) error {
	record, err := s.App.Homework.Record(c.Request().Context(), kit.Visitor(c), c.Param("id"), c.Param("player"))
	if err != nil {
		return err
	}
	return kit.SendCSV(c, record.Name, record.CSV())
}
