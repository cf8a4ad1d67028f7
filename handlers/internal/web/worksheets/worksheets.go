// Package worksheets serves the printed ladders.
package worksheets

import (
	"cmp"
	"maps"
	"net/http"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/pairs"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	roomweb "github.com/wordlink/wordlink/handlers/internal/web/rooms"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/puzzle"
	"github.com/wordlink/wordlink/views/ui"
	views "github.com/wordlink/wordlink/views/worksheets"
)

type site struct{ *roomweb.Site }

// Mount adds the routes.
func Mount(shared *roomweb.Site, r kit.Routes) {
	s := site{shared}
	// Everything is in the address, so that a sheet can be bookmarked.
	r.GET("/worksheets", kit.Submit(shared.Site, s.worksheet, s.refused))
}

func (s site) worksheet(c echo.Context, sent views.Fields) error {
	page, err := s.asked(c, sent)
	if err != nil {
		return err
	}
	own := sent.OwnWords
	own.Text, page.Plan.Clues = pairs.CutClues(own.Text)
	_, changed := pairs.CutClues(sent.Clues)
	maps.Copy(page.Plan.Clues, changed)
	list, err := s.ReadWords(c, own, page.Plan.Dictionary)
	if err != nil {
		return err
	}
	page.Plan.Targets, page.Skipped = list.Words, roomweb.Skipped(c.Request().Context(), list)
	if page.Sheet, err = s.App.Pairs.Worksheet(c.Request().Context(), page.Plan); err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.Page(page))
}

func (s site) refused(c echo.Context, form ui.Form[views.Fields]) (templ.Component, error) {
	page, _ := s.asked(c, form.Values) // the form has a refusal already
	page.Refusal = form.Refusal
	return views.Page(page), nil
}

// asked is the page before it has a sheet, with the usual choice in any field that is empty.
func (s site) asked(c echo.Context, f views.Fields) (views.Worksheet, error) {
	page := views.Worksheet{Dictionaries: s.App.Catalog.Dictionaries(), Own: f.OwnWords, Clues: f.Clues}
	page.Plan = pairs.WorksheetPlan{
		Dictionary: cmp.Or(f.Dictionary, s.ChildrensDictionary(c)),
		Rules:      cmp.Or(f.Rules, string(ladder.Classic)),
		Difficulty: cmp.Or(f.Difficulty, string(puzzle.Easy)),
		Count:      f.Count,
		Phonics:    f.Phonics,
		Letters:    strings.TrimSpace(f.Letters),
		// Without clues, a ladder would have to show its spelling word.
		Clued: f.Rungs != views.BlankRungs || strings.TrimSpace(f.Text) != "",
	}
	// In a dictionary with no clues every rung would spell out its move, so the form starts on blank ones.
	if !c.Request().Form.Has("rungs") && f.Text+f.Clues == "" && !ui.DictionaryIn(page.Dictionaries, page.Plan.Dictionary).HasDefinitions() {
		page.Plan.Clued = false
	}
	seed, err := strconv.ParseUint(cmp.Or(f.Another, f.Seed, "1"), 10, 32)
	if err != nil {
		return page, fault.New(fault.InvalidRequest, "The sheet’s number must be a whole number.")
	}
	page.Plan.Seed = uint32(seed)
	return page, nil
}
