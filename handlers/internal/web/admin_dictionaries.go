package web

import (
	"fmt"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/views"
	"github.com/wordlink/wordlink/views/admin"
)

func (s *Site) mountAdminDictionaries(r routes) {
	one := admin.DictionaryPath(":slug")
	s.mountAdminPage(r, "/admin", s.adminHome, adminActions{"find": s.findPuzzleByLink})
	s.mountAdminPage(r, one, s.draftWords, adminActions{"edit": s.editDraft, "bulk": s.editDraft})
	s.mountAdminPage(r, one+"/draft", s.draftPreview, adminActions{"publish": s.publishDraft, "discard": s.discardDraft})
	s.mountAdminPage(r, one+"/health", s.draftHealth, adminActions{"edit": s.editDraft})
	s.mountAdminPage(r, one+"/versions", s.dictionaryVersions, adminActions{"restore": s.restoreVersion})
	s.mountAdminPage(r, one+"/compare", s.compareVersions, nil)
	s.mountAdminPage(r, one+"/settings", s.dictionarySettings, adminActions{"save": s.configureDictionary})
}

func (s *Site) curated(c echo.Context) (curate.CuratedDictionary, error) {
	return s.app.Curate.Dictionary(c.Request().Context(), c.Param("slug"))
}

func (s *Site) adminHome(c echo.Context, r admin.Request) (templ.Component, error) {
	all, err := s.app.Curate.Dictionaries(c.Request().Context())
	if err != nil {
		return nil, err
	}
	queue, err := s.app.Curate.Queue(c.Request().Context(), 1, "")
	return admin.HomePage(r, all, queue.Total), err
}

func (s *Site) draftWords(c echo.Context, r admin.Request) (templ.Component, error) {
	found, err := s.app.Curate.Search(c.Request().Context(), c.Param("slug"), curate.Search{
		Pattern: c.QueryParam("q"), Tier: c.QueryParam("tier"), Cursor: c.QueryParam("cursor"),
	})
	return admin.WordsPage(r, found), err
}

func (s *Site) editDraft(c echo.Context) error {
	words, err := typedWords(c)
	if err != nil {
		return err
	}
	change := c.FormValue("change")
	edit := draftEdit(change, words)
	if edit.Revision, err = optionalNumber(c, "revision"); err != nil {
		return err
	}
	changed, err := s.app.Curate.Edit(c.Request().Context(), visitor(c), c.Param("slug"), edit)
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
	count := views.Plural(changed, "word")
	did := "Made " + count + " " + change + " in the draft."
	switch change {
	case "add":
		did = "Added " + count + " to the draft."
	case "remove":
		did = "Removed " + count + " from the draft."
	}
	if changed < sent {
		did += " " + views.Plural(sent-changed, "word") + " needed no change."
	}
	return did
}

func (s *Site) draftPreview(c echo.Context, r admin.Request) (templ.Component, error) {
	preview, err := s.app.Curate.Preview(c.Request().Context(), c.Param("slug"))
	return admin.DraftPage(r, preview), err
}

func (s *Site) publishDraft(c echo.Context) error {
	seen, err := optionalNumber(c, "revision")
	if err != nil {
		return err
	}
	version, err := s.app.Curate.Publish(c.Request().Context(), visitor(c), c.Param("slug"), seen)
	if err != nil {
		return err
	}
	return s.done(c, admin.DictionaryPath(c.Param("slug"))+"/versions", fmt.Sprintf("Published version %d. New puzzles use it from now on.", version))
}

func (s *Site) discardDraft(c echo.Context) error {
	seen, err := optionalNumber(c, "revision")
	if err == nil {
		err = s.app.Curate.Discard(c.Request().Context(), visitor(c), c.Param("slug"), seen)
	}
	if err != nil {
		return err
	}
	return s.done(c, "/admin", "The draft is discarded.")
}

func (s *Site) draftHealth(c echo.Context, r admin.Request) (templ.Component, error) {
	health, err := s.app.Curate.Health(c.Request().Context(), c.Param("slug"))
	return admin.HealthPage(r, health), err
}

func (s *Site) dictionaryVersions(c echo.Context, r admin.Request) (templ.Component, error) {
	d, err := s.curated(c)
	if err != nil {
		return nil, err
	}
	versions, next, err := s.app.Curate.Versions(c.Request().Context(), d.Slug, 0, c.QueryParam("cursor"))
	return admin.VersionsPage(r, d, versions, next), err
}

func (s *Site) restoreVersion(c echo.Context) error {
	to, err := number(c, "version")
	if err != nil {
		return err
	}
	seen, err := optionalNumber(c, "revision")
	if err != nil {
		return err
	}
	version, err := s.app.Curate.Rollback(c.Request().Context(), visitor(c), c.Param("slug"), to, seen)
	return s.doneHere(c, err, fmt.Sprintf("The words of version %d are back, as version %d.", to, version))
}

func (s *Site) compareVersions(c echo.Context, r admin.Request) (templ.Component, error) {
	d, err := s.curated(c)
	if err != nil {
		return nil, err
	}
	from, err := number(c, "from")
	if err != nil {
		return nil, err
	}
	to, err := number(c, "to")
	if err != nil {
		return nil, err
	}
	changes, err := s.app.Curate.Compare(c.Request().Context(), d.Slug, from, to)
	return admin.ComparePage(r, d, from, to, changes), err
}

func (s *Site) dictionarySettings(c echo.Context, r admin.Request) (templ.Component, error) {
	d, err := s.curated(c)
	return admin.SettingsPage(r, d), err
}

func (s *Site) configureDictionary(c echo.Context) error {
	_, err := s.app.Curate.Configure(c.Request().Context(), visitor(c), c.Param("slug"), curate.DictionarySettings{
		Name: new(c.FormValue("name")), Dailies: new(c.FormValue("dailies") != ""), Retired: new(c.FormValue("retired") != ""),
	})
	return s.doneHere(c, err, "The settings are saved.")
}
