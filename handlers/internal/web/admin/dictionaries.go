package admin

import (
	"context"
	"fmt"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/views/admin"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

func (s site) dictionary(c echo.Context) (curate.CuratedDictionary, error) {
	return s.App.Curate.Dictionary(c.Request().Context(), c.Param("slug"))
}

func (s site) home(c echo.Context, f ui.Form[admin.HomeForm]) (templ.Component, error) {
	all, err := s.App.Curate.Dictionaries(c.Request().Context())
	if err != nil {
		return nil, err
	}
	queue, err := s.App.Moderation.Queue(c.Request().Context(), paging.Request{Limit: 1})
	return admin.HomePage(f, all, queue.Total), err
}

func (s site) draftWords(c echo.Context, f ui.Form[admin.WordsForm]) (templ.Component, error) {
	found, err := s.App.Curate.Search(c.Request().Context(), c.Param("slug"), curate.Search{
		Pattern: f.Values.Pattern, Tier: f.Values.Tier, Page: paging.Request{Cursor: f.Values.Cursor},
	})
	return admin.WordsPage(f, found), err
}

// editDraft makes one change, which is add, remove or a tier, to some words.
func (s site) editDraft(c echo.Context, sent admin.WordsForm) error {
	words, err := typedWords(sent.Words)
	if err != nil {
		return err
	}
	ctx, edit := c.Request().Context(), curate.DraftEdit{Add: words, Tiers: map[string]string{}, Singly: bool(sent.Singly)}
	did := "Made %s " + sent.Change + " in the draft."
	switch sent.Change {
	case "":
		return fault.New(fault.InvalidRequest, "Choose what to do with these words. Nothing has changed.")
	case "add":
		did = "Added %s to the draft."
	case "remove":
		edit.Add, edit.Remove, did = nil, words, "Removed %s from the draft."
	default:
		for _, word := range words {
			edit.Tiers[word] = sent.Change
		}
	}
	changed, err := s.App.Curate.Edit(ctx, kit.Visitor(c), c.Param("slug"), edit)
	return s.reload(c, err, countChanges(ctx, did, changed, len(words)))
}

// countChanges puts into did the number of words that changed, and accounts for the rest.
func countChanges(ctx context.Context, did string, changed, sent int) string {
	did = fmt.Sprintf(did, locale.T(ctx, "%d words", changed))
	if changed < sent {
		did += " " + locale.T(ctx, "%d words", sent-changed) + " needed no change."
	}
	return did
}

func (s site) draftPreview(c echo.Context, f bareForm) (templ.Component, error) {
	preview, err := s.App.Curate.Preview(c.Request().Context(), c.Param("slug"))
	return admin.DraftPage(f.Refusal, preview), err
}

func (s site) publishDraft(c echo.Context) error {
	version, err := s.App.Curate.Publish(c.Request().Context(), kit.Visitor(c), c.Param("slug"), nil)
	return s.finish(c, err, admin.DictionaryPath(c.Param("slug"))+"/versions", fmt.Sprintf("Published version %d. New puzzles use it from now on.", version))
}

func (s site) discardDraft(c echo.Context) error {
	err := s.App.Curate.Discard(c.Request().Context(), kit.Visitor(c), c.Param("slug"), nil)
	return s.finish(c, err, "/admin", "The draft is discarded.")
}

func (s site) draftHealth(c echo.Context, f bareForm) (templ.Component, error) {
	health, err := s.App.Curate.Health(c.Request().Context(), c.Param("slug"))
	return admin.HealthPage(f.Refusal, health), err
}

func (s site) dictionaryVersions(c echo.Context, f ui.Form[admin.Paged]) (templ.Component, error) {
	d, err := s.dictionary(c)
	if err != nil {
		return nil, err
	}
	versions, err := s.App.Curate.Versions(c.Request().Context(), d.Slug, paging.Request{Cursor: f.Values.Cursor})
	return admin.VersionsPage(f, d, versions, kit.Visitor(c).Zone), err
}

type restoreForm struct {
	Version int `form:"version"`
}

func (s site) restoreVersion(c echo.Context, sent restoreForm) error {
	version, err := s.App.Curate.Rollback(c.Request().Context(), kit.Visitor(c), c.Param("slug"), sent.Version, nil)
	return s.reload(c, err, fmt.Sprintf("The words of version %d are back, as version %d.", sent.Version, version))
}

func (s site) compareVersions(c echo.Context, f ui.Form[admin.CompareForm]) (templ.Component, error) {
	d, err := s.dictionary(c)
	if err != nil {
		return nil, err
	}
	changes, err := s.App.Curate.Compare(c.Request().Context(), d.Slug, f.Values.From, f.Values.To)
	return admin.ComparePage(f.Values, d, changes), err
}

func (s site) dictionarySettings(c echo.Context, f ui.Form[admin.SettingsForm]) (templ.Component, error) {
	d, err := s.dictionary(c)
	return admin.SettingsPage(f, d), err
}

func (s site) configureDictionary(c echo.Context, sent admin.SettingsForm) error {
	if err := s.App.Curate.CheckNameFree(c.Request().Context(), c.Param("slug"), sent.Name); err != nil {
		return err
	}
	settings := curate.DictionarySettings{Name: &sent.Name, Dailies: new(bool(sent.Dailies)), Retired: new(bool(sent.Retired))}
	_, err := s.App.Curate.Configure(c.Request().Context(), kit.Visitor(c), c.Param("slug"), settings)
	return s.reload(c, err, "The settings are saved.")
}
