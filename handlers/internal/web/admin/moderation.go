package admin

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/blocklist"
	"github.com/wordlink/wordlink/handlers/app/moderation"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/views/admin"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

func (s site) wordQueue(c echo.Context, f ui.Form[admin.Paged]) (templ.Component, error) {
	queue, err := s.App.Moderation.Queue(c.Request().Context(), paging.Request{Cursor: f.Values.Cursor})
	if err != nil {
		return nil, err
	}
	all, err := s.App.Curate.Dictionaries(c.Request().Context())
	return admin.QueuePage(f, queue, all), err
}

func (s site) decideWord(c echo.Context, d moderation.Decision) error {
	outcome := map[string]string{
		"agree": "is out of the draft", "sensitive": "is now sensitive", "block": "is blocked, and out of the draft", "dismiss": "is dismissed",
	}[d.Action]
	if d.Action == "agree" && d.Kind != moderation.Report {
		outcome = "is in the draft"
	}
	return s.reload(c, s.App.Moderation.Decide(c.Request().Context(), kit.Visitor(c), d), "‘"+d.Word+"’ "+outcome+".")
}

func (s site) blockedLists(c echo.Context, f ui.Form[admin.ListsForm]) (templ.Component, error) {
	lists, err := s.App.Moderation.Lists(c.Request().Context(), cmp.Or(f.Values.Language, string(lexicon.English)))
	if err != nil {
		return nil, err
	}
	all, err := s.App.Curate.Dictionaries(c.Request().Context())
	languages := []lexicon.Language{lists.Language}
	for _, d := range all {
		languages = append(languages, d.Language.Exact())
	}
	slices.Sort(languages)
	return admin.ListsPage(f, lists, slices.Compact(languages)), err
}

func (s site) editLists(c echo.Context, sent admin.ListsForm) error {
	words, err := typedWords(sent.Words)
	if err != nil {
		return err
	}
	var edit moderation.ListEdit
	var did string
	switch sent.Verdict {
	case blocklist.Blocked:
		edit.Blocked, did = words, "Blocked %s."
	case blocklist.Sensitive:
		edit.Sensitive, did = words, "Marked %s as sensitive."
	case blocklist.Allowed:
		edit.Allowed, did = words, "Took %s off both lists."
	default:
		return echo.ErrBadRequest
	}
	effect, err := s.App.Moderation.EditLists(c.Request().Context(), kit.Visitor(c), sent.Language, edit)
	did = countChanges(c.Request().Context(), did, effect.Changed, len(words))
	if effect.Withdrawn > 0 || effect.Renamed > 0 {
		did += fmt.Sprintf(" That withdrew %s and replaced %s.", locale.T(c.Request().Context(), "%d puzzles", effect.Withdrawn), locale.T(c.Request().Context(), "%d names", effect.Renamed))
	}
	return s.reload(c, err, did)
}

func (s site) findPlayers(c echo.Context, f ui.Form[admin.PlayersForm]) (templ.Component, error) {
	found, err := s.App.Moderation.Players(c.Request().Context(), f.Values.Part, paging.Request{Cursor: f.Values.Cursor})
	return admin.PlayersPage(f, found, kit.Visitor(c).Zone), err
}

func (s site) playerRecord(c echo.Context, f bareForm) (templ.Component, error) {
	record, err := s.App.Moderation.Player(c.Request().Context(), c.Param("id"))
	return admin.PlayerPage(f.Refusal, record, kit.Visitor(c).Zone), err
}

func (s site) hideName(c echo.Context) error {
	who, err := s.App.Moderation.HideName(c.Request().Context(), kit.Visitor(c), c.Param("id"))
	return s.reload(c, err, "They are now called "+who.Name+".")
}

func (s site) hideScore(c echo.Context, sent puzzleForm) error {
	err := s.App.Moderation.HideScore(c.Request().Context(), kit.Visitor(c), c.Param("id"), sent.ID)
	return s.reload(c, err, "The score is off every leaderboard. Their streak stays.")
}

func (s site) restoreScore(c echo.Context, sent puzzleForm) error {
	err := s.App.Moderation.RestoreScore(c.Request().Context(), kit.Visitor(c), c.Param("id"), sent.ID)
	return s.reload(c, err, "The score is back on the leaderboards.")
}

func (s site) listAdmins(c echo.Context, f ui.Form[admin.AdminsForm]) (templ.Component, error) {
	admins, err := s.App.Players.Admins(c.Request().Context(), kit.Visitor(c))
	return admin.AdminsPage(f, admins, kit.Visitor(c).ID), err
}

func (s site) promoteAdmin(c echo.Context, sent admin.AdminsForm) error {
	who, err := s.App.Players.Promote(c.Request().Context(), kit.Visitor(c), sent.Username)
	return s.reload(c, err, who.Username+" is now an admin.")
}

func (s site) demoteAdmin(c echo.Context, sent admin.AdminsForm) error {
	who, err := s.App.Players.Demote(c.Request().Context(), kit.Visitor(c), sent.AdminID)
	if err == nil && who.ID == kit.Visitor(c).ID {
		return s.Done(c, "/", "You are no longer an admin.")
	}
	return s.reload(c, err, who.Username+" is no longer an admin.")
}

func (s site) auditLog(c echo.Context, f ui.Form[admin.Paged]) (templ.Component, error) {
	entries, err := s.App.Moderation.Audit(c.Request().Context(), paging.Request{Cursor: f.Values.Cursor})
	return admin.AuditPage(f, entries, kit.Visitor(c).Zone), err
}
