package web

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/boards"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/views"
)

func (s *Site) mountGroups(r routes) {
	r.GET("/groups", func(c echo.Context) error { return s.showGroups(c, nil) })
	r.POST("/groups", s.createGroup)
	r.GET("/groups/:id", s.group)
	// A refusal leaves this address in the browser's history.
	r.GET("/groups/:id/join", s.group)
	r.POST("/groups/:id/join", s.joinGroup)
	r.POST("/groups/:id/leave", s.leaveGroup)
}

func (s *Site) visitorsGroups(c echo.Context) ([]boards.Group, error) {
	groups, _, err := s.app.Boards.Groups(c.Request().Context(), visitor(c), boards.MaxGroups, "")
	return groups, err
}

// groupForm is the form as it was refused, or else a fresh one.
func groupForm(c echo.Context, refusal error) views.GroupForm {
	if refusal == nil {
		return views.GroupForm{PlayerName: visitor(c).Name}
	}
	return views.GroupForm{GroupName: c.FormValue("name"), PlayerName: c.FormValue("player"), Refusal: refusal.Error()}
}

func (s *Site) showGroups(c echo.Context, refusal error) error {
	groups, err := s.visitorsGroups(c)
	if err != nil {
		return err
	}
	return s.render(c, statusOf(refusal), views.GroupsPage(groups, groupForm(c, refusal)))
}

// enrolMember gives the visitor the name that they typed, so that their friends know them.
func (s *Site) enrolMember(c echo.Context) (player.Player, error) {
	who, err := s.enrolMaker(c)
	name := strings.TrimSpace(c.FormValue("player"))
	if err != nil || name == "" || name == who.Name {
		return who, err
	}
	return s.app.Players.Update(c.Request().Context(), who, players.Profile{Name: &name})
}

func (s *Site) createGroup(c echo.Context) error {
	var group boards.Group
	who, err := s.enrolMember(c)
	if err == nil {
		group, err = s.app.Boards.CreateGroup(c.Request().Context(), who, c.FormValue("name"))
	}
	if s.keepsForm(c, err) {
		return s.showGroups(c, err)
	}
	if err != nil {
		return err
	}
	return s.done(c, views.GroupPath(group.ID), "Your group is ready. Send its link to the others.")
}

func (s *Site) group(c echo.Context) error {
	group, err := s.app.Boards.Group(c.Request().Context(), visitor(c), c.Param("id"))
	if err != nil {
		return err
	}
	if !group.Joined {
		return s.render(c, http.StatusOK, views.InvitationPage(group, groupForm(c, nil)))
	}
	standings, err := s.standings(c, group.ID)
	if err != nil {
		return err
	}
	return s.render(c, http.StatusOK, views.GroupPage(group, standings))
}

func (s *Site) joinGroup(c echo.Context) error {
	// Looked up first, so that a bad link makes no player.
	group, err := s.app.Boards.Group(c.Request().Context(), visitor(c), c.Param("id"))
	if err != nil {
		return err
	}
	who, err := s.enrolMember(c)
	if err == nil {
		_, err = s.app.Boards.Join(c.Request().Context(), who, group.ID)
	}
	if s.keepsForm(c, err) {
		return s.render(c, statusOf(err), views.InvitationPage(group, groupForm(c, err)))
	}
	if err != nil {
		return err
	}
	return s.done(c, views.GroupPath(group.ID), "You have joined "+group.Name+".")
}

func (s *Site) leaveGroup(c echo.Context) error {
	group, err := s.app.Boards.Leave(c.Request().Context(), visitor(c), c.Param("id"))
	if err != nil {
		return err
	}
	return s.done(c, "/groups", "You have left "+group.Name+".")
}
