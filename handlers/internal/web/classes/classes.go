// Package classes serves a teacher's class, and the page where a child opens their card.
package classes

import (
	"cmp"
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/classes"
	"github.com/wordlink/wordlink/handlers/app/cost"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/roster"
	views "github.com/wordlink/wordlink/views/classes"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

type site struct{ *kit.Site }

// Mount adds the routes.
func Mount(shared *kit.Site, r kit.Routes) {
	s := site{shared}
	s.mountDoor(r)
	adults := r.With(s.NotForChildren)
	adults.GET("/classes", kit.Show(shared, s.listPage))
	adults.With(s.Once).POST("/classes", kit.Submit(shared, s.create, s.listPage))
	r.GET("/classes/:id", kit.Show(shared, s.classPage))
	r.GET("/classes/:id/cards", s.cards)
	r.GET("/classes/:id/export", s.export)
	r.GET("/classes/:id/races.csv", s.racesCSV)
	// A refusal leaves this address in the browser's history.
	r.GET("/classes/:id/children", kit.Show(shared, s.classPage))
	r.GET("/classes/:id/children/:player", kit.Show(shared, s.childPage))
	r.POST("/classes/:id/children/:player", kit.Submit(shared, s.rename, s.childPage))
	once := r.With(s.Once)
	once.POST("/classes/:id/children", kit.Submit(shared, s.add, s.classPage))
	once.POST("/classes/:id/children/:player/card", s.replaceCard)
	once.POST("/classes/:id/children/:player/delete", s.remove)
	once.POST("/classes/:id/delete", s.delete)
}

func (s site) listPage(c echo.Context, form ui.Form[views.Fields]) (templ.Component, error) {
	own, err := s.App.Classes.Own(c.Request().Context(), kit.Visitor(c))
	form.Values.Dictionary = cmp.Or(form.Values.Dictionary, s.ChildrensDictionary(c))
	return views.ListPage(form, own, s.App.Catalog.Dictionaries()), err
}

// list is the pasted names, each of which counts as a new guest of the teacher's network.
func (s site) list(c echo.Context, pasted string) (classes.List, error) {
	names, err := roster.Split(pasted)
	return classes.List{Names: names, Charge: func(n int) error { return s.Limits.Take(limit.NewGuests, limit.Address(c.RealIP()), n) }}, err
}

func (s site) create(c echo.Context, sent views.Fields) error {
	list, err := s.list(c, sent.Names)
	if err != nil {
		return err
	}
	teacher, err := s.EnrolMaker(c)
	if err != nil {
		return err
	}
	made, err := s.App.Classes.Create(c.Request().Context(), teacher, classes.Plan{Name: sent.Name, Dictionary: sent.Dictionary, List: list})
	if err != nil {
		return err
	}
	return s.Done(c, ui.ClassPath(made.ID), describe(c.Request().Context(), made))
}

func (s site) add(c echo.Context, sent views.Fields) error {
	list, err := s.list(c, sent.Names)
	if err != nil {
		return err
	}
	intake, err := s.App.Classes.Add(c.Request().Context(), kit.Visitor(c), c.Param("id"), list)
	if err != nil {
		return err
	}
	return s.Done(c, ui.ClassPath(intake.ID), describe(c.Request().Context(), intake))
}

// describe says what came of a list. It names few, since it travels in a cookie.
func describe(ctx context.Context, intake classes.Intake) string {
	const mostNamed = 3
	var said []string
	if len(intake.Added) > 0 {
		said = append(said, locale.T(ctx, "Added %d children.", len(intake.Added)))
	}
	switch known := len(intake.Known); {
	case known > mostNamed:
		said = append(said, locale.T(ctx, "%d names were in the class already.", known))
	case known > 0:
		said = append(said, locale.T(ctx, classes.AlreadyInClass, strings.Join(intake.Known, ", ")))
	}
	if len(intake.Numbered) > 0 {
		said = append(said, locale.T(ctx, "A name came twice, so one child is %s. Press a name to change it.", intake.Numbered[0]))
	}
	return strings.Join(said, " ")
}

func (s site) class(c echo.Context) (classes.Class, error) {
	return s.App.Classes.Get(c.Request().Context(), kit.Visitor(c), c.Param("id"))
}

func (s site) classPage(c echo.Context, form ui.Form[views.Fields]) (templ.Component, error) {
	class, err := s.class(c)
	if err != nil {
		return nil, err
	}
	account, err := s.App.Players.Account(c.Request().Context(), kit.Visitor(c))
	return views.ClassPage(class, account.Exists(), form), err
}

// cardCost is what a QR code takes beyond its drawing, in collecting its garbage.
const cardCost = 500 * time.Microsecond

func (s site) cards(c echo.Context) error {
	class, err := s.class(c)
	if err != nil {
		return err
	}
	if id := c.QueryParam("child"); id != "" {
		child, err := class.Child(id)
		if err != nil {
			return err
		}
		class.Children = []classes.Child{child}
	}
	cost.Add(c.Request().Context(), cardCost*time.Duration(len(class.Children)))
	return s.RenderHeavy(c, http.StatusOK, views.CardsPage(class))
}

func (s site) childPage(c echo.Context, form ui.Form[views.Fields]) (templ.Component, error) {
	class, err := s.class(c)
	if err != nil {
		return nil, err
	}
	child, err := class.Child(c.Param("player"))
	return views.ChildPage(class, child, form), err
}

func (s site) rename(c echo.Context, sent views.Fields) error {
	ctx, id := c.Request().Context(), c.Param("id")
	child, err := s.App.Classes.Rename(ctx, kit.Visitor(c), id, c.Param("player"), sent.Name)
	if err != nil {
		return err
	}
	return s.Done(c, ui.ClassPath(id), locale.T(ctx, "The name is now %s. The same card still works.", child.Name))
}

func (s site) replaceCard(c echo.Context) error {
	ctx, id := c.Request().Context(), c.Param("id")
	child, err := s.App.Classes.ReplaceCard(ctx, kit.Visitor(c), id, c.Param("player"))
	if err != nil {
		return err
	}
	return s.Done(c, views.CardsPath(id, child.ID), locale.T(ctx, "Here is the new card. The old one no longer works."))
}

func (s site) remove(c echo.Context) error {
	ctx, id := c.Request().Context(), c.Param("id")
	if err := s.App.Classes.Remove(ctx, kit.Visitor(c), id, c.Param("player")); err != nil {
		return err
	}
	return s.Done(c, ui.ClassPath(id), locale.T(ctx, "The child’s seat is deleted."))
}

func (s site) export(c echo.Context) error {
	export, err := s.App.Classes.Export(c.Request().Context(), kit.Visitor(c), c.Param("id"))
	if err != nil {
		return err
	}
	return kit.SendJSON(c, export.Class.Name, export)
}

func (s site) racesCSV(c echo.Context) error {
	races, err := s.App.Classes.Races(c.Request().Context(), kit.Visitor(c), c.Param("id"))
	if err != nil {
		return err
	}
	return kit.SendCSV(c, races.Class.Name+" races", races.CSV(kit.Visitor(c).Zone))
}

func (s site) delete(c echo.Context) error {
	if err := s.App.Classes.Delete(c.Request().Context(), kit.Visitor(c), c.Param("id")); err != nil {
		return err
	}
	return s.Done(c, ui.ToClasses.Path, locale.T(c.Request().Context(), "The class is deleted."))
}
