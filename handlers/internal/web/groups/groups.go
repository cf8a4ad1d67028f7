// Package groups serves a group's invitation, board and settings, its homework,
// and the results of that.
package groups

import (
	"cmp"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/handlers/internal/web/progress"
	"github.com/wordlink/wordlink/rules/player"
	views "github.com/wordlink/wordlink/views/groups"
	"github.com/wordlink/wordlink/views/locale"
	progressviews "github.com/wordlink/wordlink/views/progress"
	"github.com/wordlink/wordlink/views/ui"
)

type site struct{ *kit.Site }

type groupForm = ui.Form[views.Fields]

// Mount adds the routes.
func Mount(shared *kit.Site, r kit.Routes) {
	s := site{shared}
	r.With(childToClass).GET("/groups", kit.Show(shared, s.listPage))
	r.With(s.Once).POST("/groups", kit.Submit(shared, s.create, s.listPage))
	r.GET("/groups/:id", kit.Show(shared, s.groupPage))
	// A refusal leaves this address in the browser's history.
	r.GET("/groups/:id/join", kit.Show(shared, s.groupPage))
	r.With(s.Once).POST("/groups/:id/join", kit.Submit(shared, s.join, s.groupPage))
	r.POST("/groups/:id/leave", s.leave)
	s.mountSettings(r)
	s.mountHomework(r)
	s.mountResults(r)
}

// childToClass spares a child the form for a group that they may not start.
func childToClass(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if who := kit.Visitor(c); who.IsChild() {
			return kit.Redirect(c, ui.GroupPath(who.Class))
		}
		return next(c)
	}
}

// asVisitor starts a fresh form with the visitor's name, and leaves a refused one as it is.
func asVisitor(c echo.Context, form groupForm) groupForm {
	if form.Refusal == nil {
		form.Values = views.Fields{PlayerName: kit.Visitor(c).Name}
	}
	form.Values.AlreadyPrivate = kit.Visitor(c).Private
	return form
}

func (s site) listPage(c echo.Context, form groupForm) (templ.Component, error) {
	form = asVisitor(c, form)
	if form.Refusal == nil {
		chosen, err := s.Chosen(c)
		if err != nil {
			return nil, err
		}
		form.Values.Dictionary, form.Values.Track = chosen.Dictionary.Slug, chosen.Track
	}
	joined, err := s.App.Groups.Joined(c.Request().Context(), kit.Visitor(c))
	return views.ListPage(joined, s.App.Catalog.Dictionaries(), form), err
}

// groupPage is a member's board, or anybody else's invitation. In a class,
// where a board would hold only the reader, it is their homework.
func (s site) groupPage(c echo.Context, form groupForm) (templ.Component, error) {
	ctx := c.Request().Context()
	group, err := s.App.Groups.Get(ctx, kit.Visitor(c), c.Param("id"))
	if err != nil {
		return nil, err
	}
	dictionary, track, err := s.App.Groups.Home(ctx, group)
	if err != nil {
		return nil, err
	}
	switch {
	case !group.Joined || form.Refusal != nil:
		return views.InvitationPage(group, dictionary, track, asVisitor(c, form)), nil //nolint:nilerr // the page shows the refusal
	case !group.SeesOthers():
		return s.homeworkPage(c, homeworkForm{})
	}
	if dictionary, err = s.App.Catalog.Dictionary(ctx, cmp.Or(form.Values.Dictionary, dictionary.Slug)); err != nil {
		return nil, err
	}
	return s.board(c, group, kit.Choice{Dictionary: dictionary, Track: cmp.Or(form.Values.Track, groups.TrackOn(dictionary, track))})
}

func (s site) board(c echo.Context, group groups.Group, chosen kit.Choice) (_ templ.Component, err error) {
	ctx, board := c.Request().Context(), views.Board{Group: group}
	board.Standings, err = progress.Standings(s.Site, c, group.ID, chosen)
	switch {
	case err != nil || board.Standings.Missing != nil:
	case board.Standings.Scope.Period == progressviews.PeriodToday:
		board.Progress, err = s.App.Groups.Progress(ctx, kit.Visitor(c), group.ID, board.Standings.Puzzle.ID)
	default:
		board.Scoring, err = s.App.Groups.Scoring(ctx, group)
	}
	return views.BoardPage(board), err
}

// enrolMember gives the visitor the name that they typed, so that their friends know them.
func (s site) enrolMember(c echo.Context, sent views.Fields) (player.Player, error) {
	who, err := s.EnrolMaker(c)
	if err != nil {
		return who, err
	}
	var profile players.Profile
	if name := strings.TrimSpace(sent.PlayerName); name != "" && name != who.Name {
		profile.Name = &name
	}
	if bool(sent.Private) && !who.Private {
		profile.Private = new(true)
	}
	if profile == (players.Profile{}) {
		return who, nil
	}
	return s.App.Players.Update(c.Request().Context(), who, profile)
}

func (s site) create(c echo.Context, sent views.Fields) error {
	chosen, err := s.Chosen(c)
	if err != nil {
		return err
	}
	who, err := s.enrolMember(c, sent)
	if err != nil {
		return err
	}
	group, err := s.App.Groups.Create(c.Request().Context(), who, groups.Plan{Name: sent.GroupName, Dictionary: chosen.Dictionary.Slug, Track: chosen.Track})
	if err != nil {
		return err
	}
	return s.Done(c, ui.GroupPath(group.ID), locale.T(c.Request().Context(), "Your group is ready. Send its link to the others."))
}

func (s site) join(c echo.Context, sent views.Fields) error {
	ctx, newcomer := c.Request().Context(), !kit.Visitor(c).Known()
	// Looked up first, so that a bad link or a closed door makes no player.
	group, err := s.App.Groups.Get(ctx, kit.Visitor(c), c.Param("id"))
	if err != nil {
		return err
	}
	if err := group.Door(); err != nil {
		return err
	}
	chosen, err := s.Chosen(c)
	if err != nil {
		return err
	}
	who, err := s.enrolMember(c, sent)
	if err != nil {
		return err
	}
	if _, err := s.App.Groups.Join(ctx, who, group.ID); err != nil {
		return err
	}
	if newcomer {
		// Their front page then has the puzzle that the group plays.
		s.Remember(c, chosen)
	}
	return s.Done(c, ui.GroupPath(group.ID), locale.T(ctx, "You have joined %s.", group.Name))
}

func (s site) leave(c echo.Context) error {
	group, err := s.App.Groups.Leave(c.Request().Context(), kit.Visitor(c), c.Param("id"))
	if err != nil {
		return err
	}
	return s.Done(c, "/groups", locale.T(c.Request().Context(), "You have left %s.", group.Name))
}
