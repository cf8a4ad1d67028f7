package groups

import (
	"errors"
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/names"
	views "github.com/wordlink/wordlink/views/groups"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

// order is the fields of the settings' buttons.
type order struct {
	Member string  `form:"member"`
	Open   ui.Tick `form:"open"`
}

func (s site) mountSettings(r kit.Routes) {
	r.GET("/groups/:id/settings", kit.Show(s.Site, s.settingsPage))
	r.POST("/groups/:id/settings", kit.Submit(s.Site, s.save, s.settingsPage))
	r.POST("/groups/:id/door", kit.Takes(s.setDoor))
	r.POST("/groups/:id/remove", kit.Takes(s.remove))
	r.POST("/groups/:id/readmit", kit.Takes(s.readmit))
	r.With(s.Once).POST("/groups/:id/owner", kit.Takes(s.handOver))
}

func (s site) settingsPage(c echo.Context, form groupForm) (_ templ.Component, err error) {
	ctx, who, id := c.Request().Context(), kit.Visitor(c), c.Param("id")
	view := views.Settings{Dictionaries: s.App.Catalog.Dictionaries(), Form: form}
	if view.Removals, err = s.App.Groups.Removals(ctx, who, id); err != nil {
		return nil, err
	}
	if view.Group, err = s.App.Groups.Get(ctx, who, id); err != nil {
		return nil, err
	}
	members, err := s.App.Groups.Members(ctx, who, id)
	if err != nil {
		return nil, err
	}
	view.Joiners = slices.DeleteFunc(members, func(m groups.Membership) bool { return m.Role != groups.Member })
	numberNamesakes(view.Joiners)
	dictionary, track, err := s.App.Groups.Home(ctx, view.Group)
	if form.Refusal == nil {
		view.Form.Values = views.Fields{GroupName: view.Group.Name, Dictionary: dictionary.Slug, Track: track}
	}
	return views.SettingsPage(view), err
}

// saved goes back to the settings, unless the change was refused.
func (s site) saved(c echo.Context, err error, confirmation string) error {
	if err != nil {
		return err
	}
	return s.Done(c, ui.GroupPath(c.Param("id"))+views.SettingsPart, confirmation)
}

func (s site) save(c echo.Context, sent views.Fields) error {
	ctx := c.Request().Context()
	_, err := s.App.Groups.Update(ctx, kit.Visitor(c), c.Param("id"), groups.Change{Name: &sent.GroupName, Dictionary: sent.Dictionary, Track: sent.Track})
	return s.saved(c, err, locale.T(ctx, "Saved."))
}

func (s site) setDoor(c echo.Context, sent order) error {
	_, err := s.App.Groups.Update(c.Request().Context(), kit.Visitor(c), c.Param("id"), groups.Change{Open: new(bool(sent.Open))})
	return s.saved(c, err, "")
}

func (s site) remove(c echo.Context, sent order) error {
	_, err := s.App.Groups.Remove(c.Request().Context(), kit.Visitor(c), c.Param("id"), sent.Member)
	if errors.Is(err, groups.ErrNoMember) {
		// A second tap, or they left meanwhile.
		return s.saved(c, nil, locale.Error(c.Request().Context(), err))
	}
	return s.saved(c, err, locale.T(c.Request().Context(), "Saved."))
}

func (s site) readmit(c echo.Context, sent order) error {
	ctx := c.Request().Context()
	_, err := s.App.Groups.Readmit(ctx, kit.Visitor(c), c.Param("id"), sent.Member)
	return s.saved(c, err, locale.T(ctx, "They can join by the link again, while the door is open."))
}

func (s site) handOver(c echo.Context, sent order) error {
	ctx := c.Request().Context()
	group, err := s.App.Groups.Update(ctx, kit.Visitor(c), c.Param("id"), groups.Change{Owner: sent.Member})
	switch {
	case err != nil:
		return err
	case group.Role == groups.Owner:
		return groups.ErrNoMember
	}
	return s.Done(c, ui.GroupPath(group.ID), locale.T(ctx, "You have handed over %s.", group.Name))
}

// numberNamesakes lets the owner tell which Sam they remove, or hand over to.
func numberNamesakes(members []groups.Membership) {
	seen := map[string]int{}
	for i, member := range members {
		seen[member.Name]++
		members[i].Name = names.Numbered(member.Name, seen[member.Name])
	}
}
