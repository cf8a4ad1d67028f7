package progress

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/player"
	views "github.com/wordlink/wordlink/views/progress"
)

func (s site) mountGroups(r kit.Routes) {
	r.GET("/groups", func(c echo.Context) error { return s.showGroups(c, nil) })
	r.POST("/groups", s.createGroup)
	r.GET("/groups/:id", s.group)
	// A refusal leaves this address in the browser's history.
	r.GET("/groups/:id/join", s.group)
	r.POST("/groups/:id/join", s.joinGroup)
	r.POST("/groups/:id/leave", s.leaveGroup)
}

func (s site) visitorsGroups(c echo.Context) ([]groups.Group, error) {
	return s.App.Groups.Joined(c.Request().Context(), kit.Visitor(c))
}

// groupForm is the form as it was refused, or else a fresh one.
func groupForm(c echo.Context, refusal error) views.GroupForm {
	if refusal == nil {
		return views.GroupForm{PlayerName: kit.Visitor(c).Name}
	}
	return views.GroupForm{GroupName: c.FormValue("name"), PlayerName: c.FormValue("player"), Refusal: refusal.Error()}
}

func (s site) showGroups(c echo.Context, refusal error) error {
	groups, err := s.visitorsGroups(c)
	if err != nil {
		return err
	}
	return s.Render(c, kit.StatusOf(refusal), views.GroupsPage(groups, groupForm(c, refusal)))
}

// enrolMember gives the visitor the name that they typed, so that their friends know them.
func (s site) enrolMember(c echo.Context) (player.Player, error) {
	who, err := s.EnrolMaker(c)
	name := strings.TrimSpace(c.FormValue("player"))
	if err != nil || name == "" || name == who.Name {
		return who, err
	}
	return s.App.Players.Update(c.Request().Context(), who, players.Profile{Name: &name})
}

func (s site) createGroup(c echo.Context) error {
	var group groups.Group
	who, err := s.enrolMember(c)
	if err == nil {
		group, err = s.App.Groups.Create(c.Request().Context(), who, c.FormValue("name"))
	}
	if s.KeepsForm(c, err) {
		return s.showGroups(c, err)
	}
	if err != nil {
		return err
	}
	return s.Done(c, views.GroupPath(group.ID), "Your group is ready. Send its link to the others.")
}

func (s site) group(c echo.Context) error {
	group, err := s.App.Groups.Get(c.Request().Context(), kit.Visitor(c), c.Param("id"))
	if err != nil {
		return err
	}
	if !group.Joined {
		return s.Render(c, http.StatusOK, views.InvitationPage(group, groupForm(c, nil)))
	}
	standings, err := s.standings(c, group.ID)
	if err != nil {
		return err
	}
	return s.Render(c, http.StatusOK, views.GroupPage(group, standings))
}

func (s site) joinGroup(c echo.Context) error {
	// Looked up first, so that a bad link makes no player.
	group, err := s.App.Groups.Get(c.Request().Context(), kit.Visitor(c), c.Param("id"))
	if err != nil {
		return err
	}
	who, err := s.enrolMember(c)
	if err == nil {
		_, err = s.App.Groups.Join(c.Request().Context(), who, group.ID)
	}
	if s.KeepsForm(c, err) {
		return s.Render(c, kit.StatusOf(err), views.InvitationPage(group, groupForm(c, err)))
	}
	if err != nil {
		return err
	}
	return s.Done(c, views.GroupPath(group.ID), "You have joined "+group.Name+".")
}

func (s site) leaveGroup(c echo.Context) error {
	group, err := s.App.Groups.Leave(c.Request().Context(), kit.Visitor(c), c.Param("id"))
	if err != nil {
		return err
	}
	return s.Done(c, "/groups", "You have left "+group.Name+".")
}
