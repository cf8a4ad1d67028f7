package progress

import (
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/views/locale"
	views "github.com/wordlink/wordlink/views/progress"
	"github.com/wordlink/wordlink/views/ui"
)

func (s site) mountGroups(r kit.Routes) {
	r.GET("/groups", kit.Show(s.Site, s.groupsPage))
	r.With(s.Once).POST("/groups", kit.Submit(s.Site, s.createGroup, s.groupsPage))
	r.GET("/groups/:id", kit.Show(s.Site, s.groupPage))
	// A refusal leaves this address in the browser's history.
	r.GET("/groups/:id/join", kit.Show(s.Site, s.groupPage))
	r.With(s.Once).POST("/groups/:id/join", kit.Submit(s.Site, s.joinGroup, s.groupPage))
	r.POST("/groups/:id/leave", s.leaveGroup)
}

type groupForm = ui.Form[views.GroupFields]

// withOwnName starts a fresh form with the visitor's name, and leaves a refused one as it is.
func withOwnName(c echo.Context, form groupForm) groupForm {
	if form.Refusal == nil {
		form.Values = views.GroupFields{PlayerName: kit.Visitor(c).Name}
	}
	return form
}

func (s site) groupsPage(c echo.Context, form groupForm) (templ.Component, error) {
	joined, err := s.App.Groups.Joined(c.Request().Context(), kit.Visitor(c))
	return views.GroupsPage(joined, withOwnName(c, form)), err
}

// groupPage is a member's board, or anybody else's invitation.
func (s site) groupPage(c echo.Context, form groupForm) (templ.Component, error) {
	group, err := s.App.Groups.Get(c.Request().Context(), kit.Visitor(c), c.Param("id"))
	if err != nil {
		return nil, err
	}
	if !group.Joined || form.Refusal != nil {
		return views.InvitationPage(group, withOwnName(c, form)), nil //nolint:nilerr // the page shows the refusal
	}
	standings, err := s.standings(c, group.ID)
	return views.GroupPage(group, standings), err
}

// enrolMember gives the visitor the name that they typed, so that their friends know them.
func (s site) enrolMember(c echo.Context, typed string) (player.Player, error) {
	who, err := s.EnrolMaker(c)
	if err != nil {
		return who, err
	}
	name := strings.TrimSpace(typed)
	if name == "" || name == who.Name {
		return who, nil
	}
	return s.App.Players.Update(c.Request().Context(), who, players.Profile{Name: &name})
}

func (s site) createGroup(c echo.Context, sent views.GroupFields) error {
	who, err := s.enrolMember(c, sent.PlayerName)
	if err != nil {
		return err
	}
	group, err := s.App.Groups.Create(c.Request().Context(), who, groups.Plan{Name: sent.GroupName})
	if err != nil {
		return err
	}
	return s.Done(c, views.GroupPath(group.ID), locale.T(c.Request().Context(), "Your group is ready. Send its link to the others."))
}

func (s site) joinGroup(c echo.Context, sent views.GroupFields) error {
	ctx := c.Request().Context()
	// Looked up first, so that a bad link makes no player.
	group, err := s.App.Groups.Get(ctx, kit.Visitor(c), c.Param("id"))
	if err != nil {
		return err
	}
	who, err := s.enrolMember(c, sent.PlayerName)
	if err != nil {
		return err
	}
	if _, err := s.App.Groups.Join(ctx, who, group.ID); err != nil {
		return err
	}
	return s.Done(c, views.GroupPath(group.ID), locale.T(ctx, "You have joined %s.", group.Name))
}

func (s site) leaveGroup(c echo.Context) error {
	group, err := s.App.Groups.Leave(c.Request().Context(), kit.Visitor(c), c.Param("id"))
	if err != nil {
		return err
	}
	return s.Done(c, "/groups", locale.T(c.Request().Context(), "You have left %s.", group.Name))
}
