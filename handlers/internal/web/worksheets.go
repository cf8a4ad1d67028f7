package web

import (
	"cmp"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/puzzle"
	"github.com/wordlink/wordlink/views"
)

func (s *Site) mountWorksheets(r routes) { r.GET("/worksheets", s.worksheet) }

// worksheet keeps everything in its address, so that a sheet can be bookmarked.
func (s *Site) worksheet(c echo.Context) error {
	form := views.WorksheetForm{Dictionaries: s.app.Catalog.Dictionaries()}
	err := s.fillWorksheet(c, &form)
	if err != nil && !s.keepsForm(c, err) {
		return err
	}
	form.Own, form.Refusal = sentWords(c, err), err
	return s.render(c, statusOf(err), views.WorksheetPage(form))
}

func (s *Site) fillWorksheet(c echo.Context, form *views.WorksheetForm) (err error) {
	var slugs []string
	for _, d := range form.Dictionaries {
		slugs = append(slugs, d.Slug)
	}
	form.Plan = rooms.WorksheetPlan{
		Dictionary: cmp.Or(c.FormValue("dictionary"), preferred(slugs, "en-kids", s.rememberedDictionary(c))),
		Rules:      cmp.Or(c.FormValue("rules"), string(ladder.Link)),
		Difficulty: cmp.Or(c.FormValue("difficulty"), string(puzzle.Easy)),
	}
	seed, err := strconv.ParseUint(cmp.Or(c.FormValue("another"), c.FormValue("seed"), "1"), 10, 32)
	if err != nil {
		return fault.New(fault.InvalidRequest, "The sheet’s number must be a whole number.")
	}
	form.Plan.Seed = uint32(seed)
	if form.Plan.Count, err = numberOrZero(c, "count"); err != nil {
		return err
	}
	if err := s.charge(c, limit.Making); err != nil {
		return err
	}
	list, err := s.ownWords(c, form.Plan.Dictionary)
	if err != nil {
		return err
	}
	form.Plan.Targets, form.LeftOut = list.Words, leftOut(list)
	form.Sheet, err = s.app.Rooms.Worksheet(c.Request().Context(), form.Plan)
	return err
}
