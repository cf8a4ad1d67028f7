package admin_test

import (
	"net/http"
	"slices"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/calendar"
	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

const (
	tiny     = "/admin/dictionaries/tiny"
	tomorrow = tiny + "/calendar/classic/2026-03-10"
)

// withTiny starts a server with this dictionary, whose puzzle today is cold → ward.
//
//	bold ─ cold ─ cord ─ card ─ ward ─ warm
//	 │      │      │      │      │      │
//	bolt ─ colt   core ─ care ─ ware ───┘
func withTiny(t *testing.T) (server *servertest.Server, admin *servertest.Client, today string) {
	t.Helper()
	server = servertest.New(t)
	admin = server.Admin(t)
	admin.Post(importPath("tiny", "publish=true"), "bolt bold colt cold cord card ward warm core care ware").OK()
	return server, admin, "/puzzles/" + server.SetDaily(t, "tiny", "cold", "ward").ID
}

// withDraft is withTiny after an edit that adds worm, removes cord and re-tiers
// colt. It gives the edit's answer, and the revision before it.
func withDraft(t *testing.T) (admin *servertest.Client, edited servertest.Answer, seen any) {
	t.Helper()
	_, admin, _ = withTiny(t)
	seen = admin.Get(tiny+"/draft").Want("added", []any{}).Field("revision")
	edit := map[string]any{"add": []string{"WORM"}, "remove": []string{"cord"}, "tiers": map[string]string{"colt": "familiar"}, "revision": seen}
	return admin, admin.Do(http.MethodPatch, tiny+"/draft", edit).OK(), seen
}

func TestAnEditAnswersWithItsChangesAndTheirImpact(t *testing.T) {
	t.Parallel()
	_, edited, _ := withDraft(t)
	edited.Want("added", []string{"worm"}).Want("removed", []string{"cord"}).Want("retiered", []string{"colt"}).
		Want("impact.before.components", 1).Want("impact.after.components", 2).
		Want("impact.cut_off", []string{"bold", "bolt", "cold", "colt"})
}

func TestAnAdminWhoHasNotSeenAnEditIsRefused(t *testing.T) {
	t.Parallel()
	admin, _, seen := withDraft(t)
	admin.Do(http.MethodPatch, tiny+"/draft", map[string]any{"remove": []string{"bolt"}, "revision": seen}).WantProblem(409, "stale_revision")
	admin.Post(tiny+"/publish", map[string]any{"revision": seen}).WantProblem(409, "stale_revision")
}

func TestARefusedEditLeavesTheDraftAlone(t *testing.T) {
	t.Parallel()
	admin, _, _ := withDraft(t)
	admin.Do(http.MethodPatch, tiny+"/draft", `{"add": ["wart", "ice cream"]}`).WantProblem(422, "invalid_request")
	admin.Do(http.MethodPatch, tiny+"/draft", `{"tiers": {"wart": "common"}}`).WantProblem(422, "unknown_word")
	admin.Get(tiny+"/draft/words?q=w*").Want("total", 4).Want("items.3.word", "worm").Want("items.3.tier", "accepted")
}

func TestHealthNamesTheWordsThatWouldJoinADraftsComponents(t *testing.T) {
	t.Parallel()
	admin, _, _ := withDraft(t)
	admin.Get(tiny+"/health").Want("lengths.0.largest_component", 7).Want("bridges.1.word", "cord").Want("bridges.1.joins", 4)
}

func TestPublishingTwiceMakesOneVersion(t *testing.T) {
	t.Parallel()
	admin, _, _ := withDraft(t)
	for range 2 {
		admin.Post(tiny+"/publish", nil).OK().Want("version", 2)
	}
	admin.Get(tiny+"/compare?from=2&to=1").Want("added", []string{"cord"}).Want("removed", []string{"worm"})
}

func TestARollbackRestoresAVersionsWordsAndKeepsTheDraft(t *testing.T) {
	t.Parallel()
	admin, _, _ := withDraft(t)
	admin.Post(tiny+"/publish", nil).OK()
	admin.Do(http.MethodPatch, tiny+"/draft", `{"add": ["wart"]}`).OK()
	admin.Post(tiny+"/rollback", `{"version": 9}`).WantProblem(404, "not_found")
	admin.Post(tiny+"/rollback", `{"version": 1}`).OK().Want("version", 3)
	wantWords(t, admin, "tiny", "tier=common", "bold bolt card care cold colt cord core ward ware warm")
	wantWords(t, admin, "tiny", "version=2", "bold bolt card care cold colt core ward ware warm worm")
	admin.Get(tiny+"/draft").Want("added", []string{"wart"})
}

func TestTheVersionsAndTheLogSayWhatWasDone(t *testing.T) {
	t.Parallel()
	admin, _, _ := withDraft(t)
	admin.Post(tiny+"/publish", nil).OK()
	admin.Do(http.MethodPatch, tiny+"/draft", `{"add": ["wart"]}`).OK()
	admin.Post(tiny+"/rollback", `{"version": 1}`).OK()
	admin.Do(http.MethodDelete, tiny+"/draft", nil).OK().Want("added", []any{})
	admin.Get(tiny+"/versions").Want("items.0.note", "Version 1 restored").Want("items.1.note", "1 added, 1 removed, 1 re-tiered")
	admin.Get("/admin/audit").Want("items.0.action", "discard").Want("items.1.detail", "Published version 3 of tiny: Version 1 restored.")
}

func TestRemovingAWordSparesTodaysPuzzleAndThePreviewNamesEachThatChanges(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	admin, ada := server.Admin(t), server.Guest(t, "Ada")
	const english = "/admin/dictionaries/en-us"
	daily := server.SetDaily(t, "en-us", "cold", "warm")
	today, solution := "/puzzles/"+daily.ID, server.Solution(t, daily)
	ada.Post(today+"/attempt", nil).OK()
	ada.Post(today+"/attempt/steps", map[string]string{"word": solution[1]}).OK()
	puzzleBefore := ada.Get(today).Body

	var before, after calendar.PuzzleCalendar
	admin.Get(english + "/calendar").OK().Decode(&before)
	remove := []string{solution[2], before.Days[3].Puzzle.From}
	for _, day := range before.Days[5:10] {
		remove = append(remove, day.Puzzle.Solution[1:3]...)
	}
	var preview curate.DraftPreview
	admin.Do(http.MethodPatch, english+"/draft", map[string]any{"remove": remove}).OK().Decode(&preview)
	admin.Post(english+"/publish", nil).OK()

	admin.Get(english + "/calendar").OK().Decode(&after)
	for i, day := range before.Days {
		was, is := day.Puzzle, after.Days[i].Puzzle
		at := slices.IndexFunc(preview.Impact.Puzzles, func(p curate.PuzzleImpact) bool { return p.ID == was.ID })
		if changed := was.Pair() != is.Pair(); changed != (at >= 0) || i == 3 && !changed {
			t.Errorf("%s went from %v to %v, and its place in the preview is %d", day.Date, was.Pair(), is.Pair(), at)
		}
		if i > 0 && slices.ContainsFunc(is.Solution, func(word string) bool { return slices.Contains(remove, word) }) {
			t.Errorf("%s still needs a removed word: %v", day.Date, is.Solution)
		}
	}

	if got := ada.Get("/daily").Body; string(got) != string(puzzleBefore) {
		t.Errorf("today's puzzle went from %s to %s", puzzleBefore, got)
	}
	ada.Get("/dictionaries/en-us/words/"+solution[2]).WantProblem(404, "not_found")
	for _, word := range solution[2:] {
		ada.Post(today+"/attempt/steps", map[string]string{"word": word}).OK()
	}
	ada.Get(today+"/attempt").Want("score", 0).Want("ranked", true)
}
