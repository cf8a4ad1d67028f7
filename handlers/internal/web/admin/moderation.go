package admin

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/moderation"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/views/admin"
	"github.com/wordlink/wordlink/views/locale"
)

func (s site) mountAdminModeration(r kit.Routes) {
	s.mountAdminPage(r, "/admin/queue", s.wordQueue, adminActions{"decide": s.decideWord})
	s.mountAdminPage(r, "/admin/lists", s.screenedLists, adminActions{"screen": s.screenWords})
	s.mountAdminPage(r, "/admin/players", s.findPlayers, nil)
	s.mountAdminPage(r, "/admin/players/:id", s.playerRecord, adminActions{"hide-name": s.hideName, "hide-score": s.hideScore})
	s.mountAdminPage(r, "/admin/admins", s.listAdmins, adminActions{"promote": s.promoteAdmin, "demote": s.demoteAdmin})
	s.mountAdminPage(r, "/admin/audit", s.auditLog, nil)
}

func (s site) wordQueue(c echo.Context, r admin.Request) (templ.Component, error) {
	queue, err := s.App.Moderation.Queue(c.Request().Context(), paging.Request{Cursor: c.QueryParam("cursor")})
	if err != nil {
		return nil, err
	}
	all, err := s.App.Curate.Dictionaries(c.Request().Context())
	return admin.QueuePage(r, queue, all), err
}

func (s site) decideWord(c echo.Context) error {
	d := moderation.Decision{
		Dictionary: c.FormValue("dictionary"), Word: c.FormValue("word"),
		Kind: moderation.RequestKind(c.FormValue("kind")), Action: c.FormValue("decision"),
	}
	outcome := map[string]string{
		"agree": "is out of the draft", "sensitive": "is now sensitive", "block": "is blocked, and out of the draft", "dismiss": "is dismissed",
	}[d.Action]
	if d.Action == "agree" && d.Kind == moderation.Appeal {
		outcome = "is in the draft"
	}
	return s.doneHere(c, s.App.Moderation.Decide(c.Request().Context(), kit.Visitor(c), d), "‘"+d.Word+"’ "+outcome+".")
}

func (s site) screenedLists(c echo.Context, r admin.Request) (templ.Component, error) {
	lists, err := s.App.Moderation.Lists(c.Request().Context(), cmp.Or(c.QueryParam("language"), string(lexicon.English)))
	if err != nil {
		return nil, err
	}
	all, err := s.App.Curate.Dictionaries(c.Request().Context())
	languages := []lexicon.Language{lists.Language}
	for _, d := range all {
		languages = append(languages, d.Language)
	}
	slices.Sort(languages)
	return admin.ListsPage(r, lists, slices.Compact(languages)), err
}

func (s site) screenWords(c echo.Context) error {
	words, err := typedWords(c)
	if err != nil {
		return err
	}
	var edit moderation.ListEdit
	var did string
	switch count := locale.T(c.Request().Context(), "%d words", len(words)); catalog.Verdict(c.FormValue("verdict")) {
	case catalog.Blocked:
		edit.Blocked, did = words, "Blocked "+count+"."
	case catalog.Sensitive:
		edit.Sensitive, did = words, "Marked "+count+" as sensitive."
	case catalog.Allowed:
		edit.Allowed, did = words, "Took "+count+" off both lists."
	default:
		return echo.ErrBadRequest
	}
	effect, err := s.App.Moderation.EditLists(c.Request().Context(), kit.Visitor(c), c.FormValue("language"), edit)
	if effect != (moderation.ListEffect{}) {
		did += fmt.Sprintf(" That withdrew %s and replaced %s.", locale.T(c.Request().Context(), "%d puzzles", effect.Withdrawn), locale.T(c.Request().Context(), "%d names", effect.Renamed))
	}
	return s.doneHere(c, err, did)
}

func (s site) findPlayers(c echo.Context, r admin.Request) (templ.Component, error) {
	found, err := s.App.Moderation.Players(c.Request().Context(), c.QueryParam("q"), paging.Request{Cursor: c.QueryParam("cursor")})
	return admin.PlayersPage(r, found.Items, found.NextCursor), err
}

func (s site) playerRecord(c echo.Context, r admin.Request) (templ.Component, error) {
	record, err := s.App.Moderation.Player(c.Request().Context(), c.Param("id"))
	return admin.PlayerPage(r, record), err
}

func (s site) hideName(c echo.Context) error {
	who, err := s.App.Moderation.HideName(c.Request().Context(), kit.Visitor(c), c.Param("id"))
	return s.doneHere(c, err, "They are now called "+who.Name+".")
}

func (s site) hideScore(c echo.Context) error {
	err := s.App.Moderation.HideScore(c.Request().Context(), kit.Visitor(c), c.Param("id"), c.FormValue("puzzle"))
	return s.doneHere(c, err, "The score is off every leaderboard.")
}

func (s site) listAdmins(c echo.Context, r admin.Request) (templ.Component, error) {
	admins, err := s.App.Players.Admins(c.Request().Context(), kit.Visitor(c))
	return admin.AdminsPage(r, admins, kit.Visitor(c).ID), err
}

func (s site) promoteAdmin(c echo.Context) error {
	who, err := s.App.Players.Promote(c.Request().Context(), kit.Visitor(c), c.FormValue("username"))
	return s.doneHere(c, err, who.Username+" is now an admin.")
}

func (s site) demoteAdmin(c echo.Context) error {
	who, err := s.App.Players.Demote(c.Request().Context(), kit.Visitor(c), c.FormValue("admin"))
	if err == nil && who.ID == kit.Visitor(c).ID {
		return s.Done(c, "/", "You are no longer an admin.")
	}
	return s.doneHere(c, err, who.Username+" is no longer an admin.")
}

func (s site) auditLog(c echo.Context, r admin.Request) (templ.Component, error) {
	entries, err := s.App.Moderation.Audit(c.Request().Context(), paging.Request{Cursor: c.QueryParam("cursor")})
	return admin.AuditPage(r, entries.Items, entries.NextCursor), err
}
