package puzzle

import (
	"cmp"
	"net/http"
	"net/url"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/puzzle"
	"github.com/wordlink/wordlink/views/locale"
	views "github.com/wordlink/wordlink/views/puzzle"
	"github.com/wordlink/wordlink/views/ui"
)

// practiceCookie holds the practice form as it was last sent and, as "usual",
// the dictionary that was Today's at the time.
const practiceCookie = "wordlink_practice"

func (s site) mountMaking(r kit.Routes) {
	practicePage, makePage := s.recipePage(views.PracticePage), s.recipePage(views.MakePage)
	r.With(s.recallPractice).GET("/practice", kit.Show(s.Site, practicePage))
	r.With(s.Once).POST("/practice", kit.Submit(s.Site, s.practice, practicePage))
	r.GET("/make", kit.Show(s.Site, makePage))
	r.With(s.Once).POST("/make", kit.Submit(s.Site, s.makePuzzle, makePage))
	r.GET("/made", s.made)
	r.GET("/puzzles/:id/invite", s.invite)
}

// recallPractice lets the form that was last sent stand in for an empty query.
// A dictionary chosen on Today since then is the later choice, and wins.
func (s site) recallPractice(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if len(c.Request().Form) == 0 {
			c.Request().Form, _ = url.ParseQuery(kit.Cookie(c, practiceCookie)) // a mangled cookie counts as none
			if last := c.Request().Form; last.Get("usual") != s.RememberedDictionary(c) {
				last.Del("dictionary")
			}
		}
		return next(c)
	}
}

// withDefaults gives a recipe the easy start for whatever it lacks.
func (s site) withDefaults(c echo.Context, r views.Recipe) views.Recipe {
	r.Dictionary, r.Rules = cmp.Or(r.Dictionary, s.RememberedDictionary(c)), cmp.Or(r.Rules, string(ladder.Classic))
	r.Length, r.Difficulty = cmp.Or(r.Length, "3"), cmp.Or(r.Difficulty, string(puzzle.Easy))
	// Under other rules the field is hidden, but the browser still sends it.
	if r.Rules != string(ladder.Link) {
		r.Wildcard = ""
	}
	return r
}

func refOf(r views.Recipe) catalog.Ref {
	return catalog.Ref{Dictionary: r.Dictionary, Rules: r.Rules, Wildcard: r.Wildcard}
}

func (s site) recipePage(page func(views.Recipe, error, []catalog.Dictionary) templ.Component) kit.Page[views.Recipe] {
	return func(c echo.Context, form ui.Form[views.Recipe]) (templ.Component, error) {
		return page(s.withDefaults(c, form.Values), form.Refusal, s.App.Catalog.Dictionaries()), nil
	}
}

func (s site) practice(c echo.Context, sent views.Recipe) error {
	var wish struct {
		Length ui.Optional `form:"length"`
		Par    ui.Optional `form:"par"`
	}
	if err := kit.Bind(c, &wish); err != nil {
		return err
	}
	who, err := s.EnrolMaker(c)
	if err != nil {
		return err
	}
	ctx, recipe := c.Request().Context(), s.withDefaults(c, sent)
	made, err := s.App.Schedule.MakePractice(ctx, refOf(recipe), schedule.Wish{Length: wish.Length.Number, Par: wish.Par.Number, Difficulty: sent.Difficulty, Clued: bool(sent.Clued)})
	if err != nil {
		return err
	}
	if _, err := s.App.Play.Start(ctx, who, made.ID); err != nil {
		return err
	}
	if sent.Difficulty != "" {
		s.SetCookie(c, practiceCookie, url.Values{
			"length": {recipe.Length}, "difficulty": {recipe.Difficulty},
			"dictionary": {made.Dictionary}, "rules": {recipe.Rules}, "wildcard": {made.Wildcard},
			"clued": {c.FormValue("clued")}, "usual": {s.RememberedDictionary(c)},
		}.Encode(), kit.LongLife)
	}
	return kit.Redirect(c, ui.PuzzlePath(made))
}

func (s site) makePuzzle(c echo.Context, sent views.Recipe) error {
	who, err := s.EnrolMaker(c)
	if err != nil {
		return err
	}
	ctx := c.Request().Context()
	made, err := s.App.Schedule.MakeOwn(ctx, who, refOf(s.withDefaults(c, sent)), sent.From, sent.To)
	if err != nil {
		return err
	}
	ctx = locale.WithWords(ctx, s.App.Catalog.LanguageOf(made.Dictionary))
	return s.Done(c, ui.PuzzlePath(made)+"/invite", locale.T(ctx, "‘%s’ links to ‘%s’ in %d steps. Your puzzle is ready.", made.From, made.To, made.Par))
}

func (s site) made(c echo.Context) error {
	page, err := s.App.Schedule.Made(c.Request().Context(), kit.Visitor(c), paging.Request{Cursor: c.QueryParam("cursor")})
	if err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.MadePage(page))
}

func (s site) invite(c echo.Context) error {
	found, _, err := s.FindPuzzle(c)
	if err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.InvitePage(found))
}
