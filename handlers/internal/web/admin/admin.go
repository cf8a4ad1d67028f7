// Package admin serves the admins' pages.
package admin

import (
	"net/http"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/app/guard"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/views/admin"
	"github.com/wordlink/wordlink/views/ui"
)

type site struct{ *kit.Site }

// Mount adds the routes.
func Mount(shared *kit.Site, r kit.Routes) {
	s := site{shared}
	r = r.With(s.adminsOnly)

	one := admin.DictionaryPath(":slug")
	mountPage(s, r, "/admin", s.home, actions{"find": kit.Takes(s.findPuzzleByLink)})
	mountPage(s, r, one, s.draftWords, actions{"edit": kit.Takes(s.editDraft), "bulk": kit.Takes(s.editDraft)})
	mountPage(s, r, one+"/draft", s.draftPreview, actions{"publish": s.publishDraft, "discard": s.discardDraft})
	mountPage(s, r.With(kit.ReadUpload), one+"/clues", s.wordClues, actions{"clue": kit.Takes(s.editClue), "import-clues": kit.Takes(s.importClues)})
	mountPage(s, r, one+"/health", s.draftHealth, actions{"edit": kit.Takes(s.editDraft)})
	mountPage(s, r, one+"/versions", s.dictionaryVersions, actions{"restore": kit.Takes(s.restoreVersion)})
	mountPage(s, r, one+"/compare", s.compareVersions, nil)
	mountPage(s, r, one+"/settings", s.dictionarySettings, actions{"save": kit.Takes(s.configureDictionary)})

	s.mountImportPage(r, "/admin/import", s.newDictionary)
	s.mountImportPage(r, one+"/import", s.importPage)
	mountPage(s, r, "/admin/uploads/:id", s.uploadReport, actions{"accept": s.acceptUpload})

	withdraw := s.setWithdrawn(true, "The puzzle is withdrawn. It breaks nobody’s streak.")
	reinstate := s.setWithdrawn(false, "The puzzle is back.")
	mountPage(s, r, one+"/calendar", s.puzzleCalendar, actions{
		"replace": kit.Takes(s.replacePuzzle), "pair": kit.Takes(s.replacePuzzle), "paste": kit.Takes(s.pasteDays),
		"withdraw": withdraw, "reinstate": reinstate,
	})
	mountPage(s, r, admin.PuzzlePath(":id"), s.inspectPuzzle, actions{
		"withdraw": withdraw, "reinstate": reinstate, "screen": kit.Takes(s.editLists),
	})

	mountPage(s, r, "/admin/activity", s.activity, nil)
	mountPage(s, r, one+"/refused", s.refusedWords, actions{"decide": kit.Takes(s.decideWord)})
	mountPage(s, r, "/admin/queue", s.wordQueue, actions{"decide": kit.Takes(s.decideWord)})
	mountPage(s, r, "/admin/lists", s.blockedLists, actions{"screen": kit.Takes(s.editLists)})
	mountPage(s, r, "/admin/players", s.findPlayers, nil)
	mountPage(s, r, "/admin/players/:id", s.playerRecord, actions{
		"hide-name": s.hideName, "hide-score": kit.Takes(s.hideScore), "restore-score": kit.Takes(s.restoreScore),
	})
	mountPage(s, r, "/admin/site", s.siteSettings, actions{"save": kit.Takes(s.configureSite)})
	mountPage(s, r, "/admin/admins", s.listAdmins, actions{"promote": kit.Takes(s.promoteAdmin), "demote": kit.Takes(s.demoteAdmin)})
	mountPage(s, r, "/admin/audit", s.auditLog, nil)
}

func (s site) adminsOnly(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		switch {
		case kit.Visitor(c).Admin:
			return next(c)
		case kit.IsHTMX(c):
			return fault.New(fault.Forbidden, "Only an admin may do this. Sign in again.")
		}
		return s.Render(c, http.StatusForbidden, admin.RefusedPage(c.Request().URL.RequestURI()))
	}
}

// bareForm is the form of a page that has no field to fill in again.
type bareForm = ui.Form[struct{}]

// actions are what a page's forms do, by the value of their field "do".
type actions map[string]echo.HandlerFunc

// mountPage adds a page and its forms, which are all of an admin's writes.
func mountPage[V any](s site, r kit.Routes, path string, page kit.Page[V], forms actions) {
	if forms != nil {
		page = withRevision(s, page)
	}
	r.GET(path, kit.Show(s.Site, page))
	if forms != nil {
		r.POST(path, kit.Submit(s.Site, func(c echo.Context, _ V) error { return kit.Takes(forms.run)(c) }, page))
	}
}

// withRevision gives a page's forms the revision, as it was before the page read anything.
func withRevision[V any](s site, page kit.Page[V]) kit.Page[V] {
	return func(c echo.Context, f ui.Form[V]) (templ.Component, error) {
		request := c.Request()
		revision, err := s.App.Moderation.Revision(request.Context())
		if err != nil {
			return nil, err
		}
		c.SetRequest(request.WithContext(admin.WithForms(request.Context(), revision, request.PostForm)))
		return page(c, f)
	}
}

// run puts every action under the guard, and has it ask before it undoes a hand-set puzzle.
func (a actions) run(c echo.Context, sent admin.Action) error {
	act, ok := a[sent.Do]
	if !ok {
		return echo.ErrBadRequest
	}
	ctx := guard.Seen(c.Request().Context(), sent.Revision.Seen)
	c.SetRequest(c.Request().WithContext(curate.SparingHandSet(ctx, sent.GivenUp)))
	err := act(c)
	if code := fault.CodeOf(err); code == fault.NotFound || code == fault.TrackUnavailable {
		// What the form named is missing. Its page may well be there, to say so on.
		return fault.Of(fault.InvalidRequest, phrase.OfError(err))
	}
	return err
}

// finish ends an action: unless it failed, it goes to a page that confirms it.
func (s site) finish(c echo.Context, err error, path, confirmation string) error {
	if err != nil {
		return err
	}
	return s.Done(c, path, confirmation)
}

// reload is finish for an action that stays on its page.
func (s site) reload(c echo.Context, err error, confirmation string) error {
	return s.finish(c, err, c.Request().URL.RequestURI(), confirmation)
}

// typedWords gathers the ticked words and those in a box. A space parts none,
// so that "ice cream" is refused rather than taken for two.
func typedWords(sent admin.Words) ([]string, error) {
	boxed := strings.FieldsFunc(sent.Typed, func(r rune) bool { return strings.ContainsRune(",;\t\r\n", r) })
	words := slices.Concat(sent.Ticked, slices.DeleteFunc(boxed, func(word string) bool { return strings.TrimSpace(word) == "" }))
	if len(words) == 0 {
		return nil, fault.New(fault.InvalidRequest, "Tick or type some words first.")
	}
	return words, nil
}
