package admin

import (
	"context"
	"fmt"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/views/admin"
	"github.com/wordlink/wordlink/views/locale"
)

func (s site) mountAdminDictionaries(r kit.Routes) {
	one := admin.DictionaryPath(":slug")
	s.mountAdminPage(r, "/admin", s.adminHome, adminActions{"find": s.findPuzzleByLink})
	s.mountAdminPage(r, one, s.draftWords, adminActions{"edit": s.editDraft, "bulk": s.editDraft})
	s.mountAdminPage(r, one+"/draft", s.draftPreview, adminActions{"publish": s.publishDraft, "discard": s.discardDraft})
	s.mountAdminPage(r, one+"/health", s.draftHealth, adminActions{"edit": s.editDraft})
	s.mountAdminPage(r, one+"/versions", s.dictionaryVersions, adminActions{"restore": s.restoreVersion})
	s.mountAdminPage(r, one+"/compare", s.compareVersions, nil)
	s.mountAdminPage(r, one+"/settings", s.dictionarySettings, adminActions{"save": s.configureDictionary})
}

func (s site) curated(c echo.Context) (curate.CuratedDictionary, error) {
	return s.App.Curate.Dictionary(c.Request().Context(), c.Param("slug"))
}

func (s site) adminHome(c echo.Context, r admin.Request) (templ.Component, error) {
	all, err := s.App.Curate.Dictionaries(c.Request().Context())
	if err != nil {
		return nil, err
	}
	queue, err := s.App.Moderation.Queue(c.Request().Context(), paging.Request{Limit: 1})
	return admin.HomePage(r, all, queue.Total), err
}

func (s site) draftWords(c echo.Context, r admin.Request) (templ.Component, error) {
	found, err := s.App.Curate.Search(c.Request().Context(), c.Param("slug"), curate.Search{
		Pattern: c.QueryParam("q"), Tier: c.QueryParam("tier"), Page: paging.Request{Cursor: c.QueryParam("cursor")},
	})
	return admin.WordsPage(r, found), err
}

func (s site) editDraft(c echo.Context) error {
	words, err := typedWords(c)
	if err != nil {
		return err
	}
	change := c.FormValue("change")
	edit := draftEdit(change, words)
	if edit.Revision, err = kit.OptionalNumber(c, "revision"); err != nil {
		return err
	}
	changed, err := s.App.Curate.Edit(c.Request().Context(), kit.Visitor(c), c.Param("slug"), edit)
	return s.doneHere(c, err, edited(change, changed, len(words)))
}

// draftEdit reads a change, which is add, remove or a tier.
func draftEdit(change string, words []string) curate.DraftEdit {
	switch change {
	case "add":
		return curate.DraftEdit{Add: words}
	case "remove":
		return curate.DraftEdit{Remove: words}
	}
	edit := curate.DraftEdit{Add: words, Tiers: map[string]string{}}
	for _, word := range words {
		edit.Tiers[word] = change
	}
	return edit
}

// edited says what a change did to the words that were sent.
func edited(change string, changed, sent int) string {
	count := locale.T(context.TODO(), "%d words", changed)
	did := "Made " + count + " " + change + " in the draft."
	switch change {
	case "add":
		did = "Added " + count + " to the draft."
	case "remove":
		did = "Removed " + count + " from the draft."
	}
	if changed < sent {
		did += " " + locale.T(context.TODO(), "%d words", sent-changed) + " needed no change."
	}
	return did
}

func (s site) draftPreview(c echo.Context, r admin.Request) (templ.Component, error) {
	preview, err := s.App.Curate.Preview(c.Request().Context(), c.Param("slug"))
	return admin.DraftPage(r, preview), err
}

func (s site) publishDraft(c echo.Context) error {
	seen, err := kit.OptionalNumber(c, "revision")
	if err != nil {
		return err
	}
	version, err := s.App.Curate.Publish(c.Request().Context(), kit.Visitor(c), c.Param("slug"), seen)
	if err != nil {
		return err
	}
	return s.Done(c, admin.DictionaryPath(c.Param("slug"))+"/versions", fmt.Sprintf("Published version %d. New puzzles use it from now on.", version))
}

func (s site) discardDraft(c echo.Context) error {
	seen, err := kit.OptionalNumber(c, "revision")
	if err == nil {
		err = s.App.Curate.Discard(c.Request().Context(), kit.Visitor(c), c.Param("slug"), seen)
	}
	if err != nil {
		return err
	}
	return s.Done(c, "/admin", "The draft is discarded.")
}

func (s site) draftHealth(c echo.Context, r admin.Request) (templ.Component, error) {
	health, err := s.App.Curate.Health(c.Request().Context(), c.Param("slug"))
	return admin.HealthPage(r, health), err
}

func (s site) dictionaryVersions(c echo.Context, r admin.Request) (templ.Component, error) {
	d, err := s.curated(c)
	if err != nil {
		return nil, err
	}
	versions, err := s.App.Curate.Versions(c.Request().Context(), d.Slug, paging.Request{Cursor: c.QueryParam("cursor")})
	return admin.VersionsPage(r, d, versions.Items, versions.NextCursor), err
}

func (s site) restoreVersion(c echo.Context) error {
	to, err := kit.Number(c, "version")
	if err != nil {
		return err
	}
	seen, err := kit.OptionalNumber(c, "revision")
	if err != nil {
		return err
	}
	version, err := s.App.Curate.Rollback(c.Request().Context(), kit.Visitor(c), c.Param("slug"), to, seen)
	return s.doneHere(c, err, fmt.Sprintf("The words of version %d are back, as version %d.", to, version))
}

func (s site) compareVersions(c echo.Context, r admin.Request) (templ.Component, error) {
	d, err := s.curated(c)
	if err != nil {
		return nil, err
	}
	from, err := kit.Number(c, "from")
	if err != nil {
		return nil, err
	}
	to, err := kit.Number(c, "to")
	if err != nil {
		return nil, err
	}
	changes, err := s.App.Curate.Compare(c.Request().Context(), d.Slug, from, to)
	return admin.ComparePage(r, d, from, to, changes), err
}

func (s site) dictionarySettings(c echo.Context, r admin.Request) (templ.Component, error) {
	d, err := s.curated(c)
	return admin.SettingsPage(r, d), err
}

func (s site) configureDictionary(c echo.Context) error {
	_, err := s.App.Curate.Configure(c.Request().Context(), kit.Visitor(c), c.Param("slug"), curate.DictionarySettings{
		Name: new(c.FormValue("name")), Dailies: new(c.FormValue("dailies") != ""), Retired: new(c.FormValue("retired") != ""),
	})
	return s.doneHere(c, err, "The settings are saved.")
}
