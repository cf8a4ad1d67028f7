package web

import (
	"cmp"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
	"github.com/wordlink/wordlink/views"
)

// practiceCookie holds the practice form as it was last sent.
const practiceCookie = "wordlink_practice"

func (s *Site) mountMaking(r routes) {
	r.GET("/practice", s.practiceForm)
	r.POST("/practice", s.practice)
	r.GET("/make", s.makeForm)
	r.POST("/make", s.makePuzzle)
	r.GET("/puzzles/:id/invite", s.invite)
}

// recipe reads the form that makes a puzzle. What it lacks is the easy start.
func (s *Site) recipe(c echo.Context, form url.Values) views.Recipe {
	r := views.Recipe{
		Ref: catalog.Ref{
			Dictionary: cmp.Or(form.Get("dictionary"), s.rememberedDictionary(c)),
			Rules:      cmp.Or(form.Get("rules"), string(ladder.Classic)),
		},
		Dictionaries: s.app.Catalog.Dictionaries(), From: form.Get("from"), To: form.Get("to"),
		Length: cmp.Or(form.Get("length"), "3"), Difficulty: cmp.Or(form.Get("difficulty"), string(puzzle.Easy)),
	}
	// Under other rules the field is hidden, but the browser still sends it.
	if r.Rules == string(ladder.Link) {
		r.Wildcard = form.Get("wildcard")
	}
	return r
}

// enrolMaker is enrol for somebody who is about to add a puzzle or a group.
func (s *Site) enrolMaker(c echo.Context) (player.Player, error) {
	who, err := s.enrol(c)
	if err != nil {
		return who, err
	}
	return who, s.limits.Take(limit.Making, who.ID, 1)
}

func (s *Site) practiceForm(c echo.Context) error {
	form := c.QueryParams()
	if len(form) == 0 {
		form, _ = url.ParseQuery(cookie(c, practiceCookie)) // a mangled cookie counts as none
	}
	return s.render(c, http.StatusOK, views.PracticePage(s.recipe(c, form)))
}

func (s *Site) practice(c echo.Context) error {
	recipe := s.recipe(c, c.Request().Form)
	made, err := s.startPractice(c, recipe.Ref)
	if s.keepsForm(c, err) {
		recipe.Refusal = err.Error()
		return s.render(c, statusOf(err), views.PracticePage(recipe))
	}
	if err != nil {
		return err
	}
	if c.FormValue("difficulty") != "" {
		s.setCookie(c, practiceCookie, url.Values{
			"length": {recipe.Length}, "difficulty": {recipe.Difficulty},
			"dictionary": {made.Dictionary}, "rules": {recipe.Rules}, "wildcard": {made.Wildcard},
		}.Encode(), longLife)
	}
	return redirect(c, views.PuzzlePath(made))
}

func (s *Site) startPractice(c echo.Context, ref catalog.Ref) (made schedule.Puzzle, err error) {
	wish := schedule.Wish{Difficulty: c.FormValue("difficulty")}
	if wish.Length, err = optionalNumber(c, "length"); err != nil {
		return made, err
	}
	if wish.Par, err = optionalNumber(c, "par"); err != nil {
		return made, err
	}
	who, err := s.enrolMaker(c)
	if err != nil {
		return made, err
	}
	if made, err = s.app.Schedule.MakePractice(c.Request().Context(), ref, wish); err != nil {
		return made, err
	}
	_, err = s.app.Play.Start(c.Request().Context(), who, made.ID)
	return made, err
}

func (s *Site) makeForm(c echo.Context) error {
	return s.render(c, http.StatusOK, views.MakePage(s.recipe(c, c.QueryParams())))
}

func (s *Site) makePuzzle(c echo.Context) error {
	var made schedule.Puzzle
	recipe := s.recipe(c, c.Request().Form)
	_, err := s.enrolMaker(c)
	if err == nil {
		made, err = s.app.Schedule.MakeCustom(c.Request().Context(), recipe.Ref, recipe.From, recipe.To)
	}
	if s.keepsForm(c, err) {
		recipe.Refusal = err.Error()
		return s.render(c, statusOf(err), views.MakePage(recipe))
	}
	if err != nil {
		return err
	}
	return s.done(c, views.PuzzlePath(made)+"/invite", "‘"+made.From+"’ links to ‘"+made.To+"’ in "+views.Plural(made.Par, "step")+". Your puzzle is ready.")
}

func (s *Site) invite(c echo.Context) error {
	found, _, err := s.findPuzzle(c)
	if err != nil {
		return err
	}
	return s.render(c, http.StatusOK, views.InvitePage(found))
}
