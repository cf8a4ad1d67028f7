// Package worksheets serves the printed ladders.
package worksheets

import (
	"cmp"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	roomweb "github.com/wordlink/wordlink/handlers/internal/web/rooms"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/puzzle"
	views "github.com/wordlink/wordlink/views/worksheets"
)

type site struct{ *roomweb.Site }

// Mount adds the routes.
func Mount(shared *roomweb.Site, r kit.Routes) {
	s := site{shared}
	r.GET("/worksheets", s.worksheet)
}

// worksheet keeps everything in its address, so that a sheet can be bookmarked.
func (s site) worksheet(c echo.Context) error {
	form := views.WorksheetForm{Dictionaries: s.App.Catalog.Dictionaries()}
	err := s.fillWorksheet(c, &form)
	if err != nil && !s.KeepsForm(c, err) {
		return err
	}
	form.Own, form.Refusal = roomweb.SentWords(c, err), err
	return s.Render(c, kit.StatusOf(err), views.WorksheetPage(form))
}

func (s site) fillWorksheet(c echo.Context, form *views.WorksheetForm) (err error) {
	var slugs []string
	for _, d := range form.Dictionaries {
		slugs = append(slugs, d.Slug)
	}
	form.Plan = rooms.WorksheetPlan{
		Dictionary: cmp.Or(c.FormValue("dictionary"), kit.Preferred(slugs, "en-kids", s.RememberedDictionary(c))),
		Rules:      cmp.Or(c.FormValue("rules"), string(ladder.Link)),
		Difficulty: cmp.Or(c.FormValue("difficulty"), string(puzzle.Easy)),
	}
	seed, err := strconv.ParseUint(cmp.Or(c.FormValue("another"), c.FormValue("seed"), "1"), 10, 32)
	if err != nil {
		return fault.New(fault.InvalidRequest, "The sheet’s number must be a whole number.")
	}
	form.Plan.Seed = uint32(seed)
	if form.Plan.Count, err = kit.NumberOrZero(c, "count"); err != nil {
		return err
	}
	if err := s.Charge(c, limit.Making); err != nil {
		return err
	}
	list, err := s.OwnWords(c, form.Plan.Dictionary)
	if err != nil {
		return err
	}
	form.Plan.Targets, form.LeftOut = list.Words, roomweb.LeftOut(list)
	form.Sheet, err = s.App.Rooms.Worksheet(c.Request().Context(), form.Plan)
	return err
}
