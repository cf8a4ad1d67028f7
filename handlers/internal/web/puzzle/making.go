package puzzle

import (
	"cmp"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/puzzle"
	"github.com/wordlink/wordlink/views/locale"
	views "github.com/wordlink/wordlink/views/puzzle"
	"github.com/wordlink/wordlink/views/ui"
)

// practiceCookie holds the practice form as it was last sent.
const practiceCookie = "wordlink_practice"

func (s site) mountMaking(r kit.Routes) {
	r.GET("/practice", s.practiceForm)
	r.POST("/practice", s.practice)
	r.GET("/make", s.makeForm)
	r.POST("/make", s.makePuzzle)
	r.GET("/puzzles/:id/invite", s.invite)
}

// recipe reads the form that makes a puzzle. What it lacks is the easy start.
func (s site) recipe(c echo.Context, form url.Values) views.Recipe {
	r := views.Recipe{
		Ref: catalog.Ref{
			Dictionary: cmp.Or(form.Get("dictionary"), s.RememberedDictionary(c)),
			Rules:      cmp.Or(form.Get("rules"), string(ladder.Classic)),
		},
		Dictionaries: s.App.Catalog.Dictionaries(), From: form.Get("from"), To: form.Get("to"),
		Length: cmp.Or(form.Get("length"), "3"), Difficulty: cmp.Or(form.Get("difficulty"), string(puzzle.Easy)),
	}
	// Under other rules the field is hidden, but the browser still sends it.
	if r.Rules == string(ladder.Link) {
		r.Wildcard = form.Get("wildcard")
	}
	return r
}

func (s site) practiceForm(c echo.Context) error {
	form := c.QueryParams()
	if len(form) == 0 {
		form, _ = url.ParseQuery(kit.Cookie(c, practiceCookie)) // a mangled cookie counts as none
	}
	return s.Render(c, http.StatusOK, views.PracticePage(s.recipe(c, form)))
}

func (s site) practice(c echo.Context) error {
	recipe := s.recipe(c, c.Request().Form)
	made, err := s.startPractice(c, recipe.Ref)
	if s.KeepsForm(c, err) {
		recipe.Refusal = err.Error()
		return s.Render(c, kit.StatusOf(err), views.PracticePage(recipe))
	}
	if err != nil {
		return err
	}
	if c.FormValue("difficulty") != "" {
		s.SetCookie(c, practiceCookie, url.Values{
			"length": {recipe.Length}, "difficulty": {recipe.Difficulty},
			"dictionary": {made.Dictionary}, "rules": {recipe.Rules}, "wildcard": {made.Wildcard},
		}.Encode(), kit.LongLife)
	}
	return kit.Redirect(c, ui.PuzzlePath(made))
}

func (s site) startPractice(c echo.Context, ref catalog.Ref) (made schedule.Puzzle, err error) {
	wish := schedule.Wish{Difficulty: c.FormValue("difficulty")}
	if wish.Length, err = kit.OptionalNumber(c, "length"); err != nil {
		return made, err
	}
	if wish.Par, err = kit.OptionalNumber(c, "par"); err != nil {
		return made, err
	}
	who, err := s.EnrolMaker(c)
	if err != nil {
		return made, err
	}
	if made, err = s.App.Schedule.MakePractice(c.Request().Context(), ref, wish); err != nil {
		return made, err
	}
	_, err = s.App.Play.Start(c.Request().Context(), who, made.ID)
	return made, err
}

func (s site) makeForm(c echo.Context) error {
	return s.Render(c, http.StatusOK, views.MakePage(s.recipe(c, c.QueryParams())))
}

func (s site) makePuzzle(c echo.Context) error {
	var made schedule.Puzzle
	recipe := s.recipe(c, c.Request().Form)
	_, err := s.EnrolMaker(c)
	if err == nil {
		made, err = s.App.Schedule.MakeCustom(c.Request().Context(), recipe.Ref, recipe.From, recipe.To)
	}
	if s.KeepsForm(c, err) {
		recipe.Refusal = err.Error()
		return s.Render(c, kit.StatusOf(err), views.MakePage(recipe))
	}
	if err != nil {
		return err
	}
	return s.Done(c, ui.PuzzlePath(made)+"/invite", "‘"+made.From+"’ links to ‘"+made.To+"’ in "+locale.T(c.Request().Context(), "%d steps", made.Par)+". Your puzzle is ready.")
}

func (s site) invite(c echo.Context) error {
	found, _, err := s.FindPuzzle(c)
	if err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.InvitePage(found))
}
