package admin_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

const tiny = "/admin/dictionaries/tiny"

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

func TestADraftIsEditedPublishedComparedAndRolledBack(t *testing.T) {
	t.Parallel()
	_, admin, _ := withTiny(t)
	seen := admin.Get(tiny+"/draft").Want("added", []any{}).Field("revision")
	edit := map[string]any{"add": []string{"WORM"}, "remove": []string{"cord"}, "tiers": map[string]string{"colt": "familiar"}, "revision": seen}
	admin.Do(http.MethodPatch, tiny+"/draft", edit).OK().
		Want("added", []string{"worm"}).Want("removed", []string{"cord"}).Want("retiered", []string{"colt"}).
		Want("impact.before.components", 1).Want("impact.after.components", 2).
		Want("impact.cut_off", []string{"bold", "bolt", "cold", "colt"})

	// A second admin, who has not seen that, is refused.
	admin.Do(http.MethodPatch, tiny+"/draft", map[string]any{"remove": []string{"bolt"}, "revision": seen}).WantProblem(409, "stale_revision")
	admin.Post(tiny+"/publish", map[string]any{"revision": seen}).WantProblem(409, "stale_revision")
	admin.Do(http.MethodPatch, tiny+"/draft", `{"add": ["wart", "ice cream"]}`).WantProblem(422, "invalid_request")
	admin.Do(http.MethodPatch, tiny+"/draft", `{"tiers": {"wart": "common"}}`).WantProblem(422, "unknown_word")
	admin.Get(tiny+"/draft/words?q=w*").Want("total", 4).Want("items.3.word", "worm").Want("items.3.tier", "accepted")
	admin.Get(tiny+"/health").Want("lengths.0.largest_component", 7).Want("bridges.1.word", "cord").Want("bridges.1.joins", 4)

	for range 2 {
		admin.Post(tiny+"/publish", nil).OK().Want("version", 2)
	}
	admin.Get(tiny+"/compare?from=2&to=1").Want("added", []string{"cord"}).Want("removed", []string{"worm"})
	admin.Do(http.MethodPatch, tiny+"/draft", `{"add": ["wart"]}`).OK()
	admin.Post(tiny+"/rollback", `{"version": 9}`).WantProblem(404, "not_found")
	admin.Post(tiny+"/rollback", `{"version": 1}`).OK().Want("version", 3)
	wantWords(t, admin, "tiny", "tier=common", "bold bolt card care cold colt cord core ward ware warm")
	wantWords(t, admin, "tiny", "version=2", "bold bolt card care cold colt core ward ware warm worm")
	admin.Get(tiny+"/draft").Want("added", []string{"wart"})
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

	var before, after curate.PuzzleCalendar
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

func TestAnAdminSetsComingPuzzlesWithoutOpeningThem(t *testing.T) {
	t.Parallel()
	server, admin, today := withTiny(t)
	admin.Get(today).OK()
	const tomorrow = tiny + "/calendar/classic/2026-03-10"
	admin.Post(tiny+"/calendar/classic/2026-03-09", nil).WantProblem(409, "wrong_phase")
	admin.Post(tomorrow, `{"from": "cold", "to": "bold"}`).WantProblem(422, "invalid_request")
	admin.Post(tomorrow, `{"from": "cold", "to": "zzzz"}`).WantProblem(422, "unknown_word")
	id := admin.Post(tomorrow, `{"from": "cord", "to": "ward"}`).OK().Want("solution", []string{"cord", "card", "ward"}).Want("opened", false).Text("id")

	admin.Do(http.MethodPatch, tiny+"/draft", `{"remove": ["card"]}`).OK().
		Want("impact.puzzles.0.id", id).Want("impact.puzzles.0.outcome", "new_par").Want("impact.puzzles.0.new_par", 4).Want("impact.puzzles.1", nil)
	admin.Post(tiny+"/publish", nil).OK()
	server.Clock.Advance(24 * time.Hour)
	admin.Get("/daily?dictionary=tiny").Want("id", id).Want("par", 4).Want("dictionary_version", 2)
}

func TestAfterAComplaintAWordIsShownNowhereAndNoImportBringsItBack(t *testing.T) {
	t.Parallel()
	server, admin, today := withTiny(t)
	ada, bob := server.Guest(t, "Ada"), server.Guest(t, "Card Shark")
	custom := "/puzzles/" + ada.Post("/puzzles", `{"dictionary": "tiny", "from": "card", "to": "cold"}`).WantStatus(201).Text("id")
	admin.Post(tiny+"/calendar/classic/2026-03-10", `{"from": "card", "to": "bold"}`).OK()
	ada.Post(today+"/attempt", nil).OK()
	ada.Post(today+"/attempt/steps", `{"word": "cord"}`).OK()
	for _, who := range []*servertest.Client{ada, ada, bob} {
		who.Post("/dictionaries/tiny/reports", `{"word": "Card"}`).OK()
	}
	ada.Post("/dictionaries/tiny/appeals", `{"word": "worm"}`).OK()
	admin.Get("/admin/queue").Want("total", 2).Want("items.0.word", "card").Want("items.0.players", 2)
	staged := admin.Post(tiny+"/staged/import", "card cord core").OK().Text("id")

	admin.Post("/admin/queue/decisions", `{"dictionary": "tiny", "word": "card", "kind": "report", "action": "block"}`).OK()
	admin.Get("/admin/queue").Want("total", 1).Want("items.0.word", "worm")
	ada.Get(custom).WantProblem(404, "not_found")
	admin.Post("/admin"+custom+"/reinstate", nil).WantProblem(422, "invalid_request")
	for _, answer := range []servertest.Answer{
		ada.Post(today+"/attempt/hints", nil), ada.Post(today+"/attempt/hints", nil), ada.Post(today+"/attempt/choices", nil),
		ada.Post(today+"/attempt/give-up", nil), ada.Get(today + "/attempt/review"), bob.Get("/me"), admin.Get(tiny + "/calendar"),
	} {
		if body := strings.ToLower(string(answer.OK().Body)); strings.Contains(body, `"card`) {
			t.Errorf("the word is shown in %s", body)
		}
	}

	admin.Post("/admin"+today+"/withdraw", nil).OK().Want("withdrawn", true)
	ada.Get(today).WantProblem(404, "not_found")
	ada.Get("/daily?dictionary=tiny").WantProblem(404, "not_found")

	admin.Do(http.MethodPatch, tiny+"/draft", `{"add": ["card"]}`).WantProblem(422, "invalid_request")
	admin.Post(importPath("tiny", "publish=true"), "card\ncare\ncore").OK().Want("problems.0.reason", "is a blocked word")
	wantWords(t, admin, "tiny", "", "care core")
	admin.Post("/admin/uploads/"+staged+"/accept", `{"publish": true}`).OK().Want("skipped", 1)
	wantWords(t, admin, "tiny", "", "cord core")
}

func TestAHiddenScoreLeavesEveryBoard(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	daily, admin, eve := server.SetDaily(t, "en-us", "cold", "warm"), server.Admin(t), server.Guest(t, "Eve")
	server.Solve(t, apptest.Must(server.Players.ByToken(t.Context(), eve.Token)), daily, 0)
	admin.Get("/admin/players?q=EV").Want("items.0.id", eve.ID)
	record := "/admin/players/" + eve.ID
	name := admin.Post(record+"/hide-name", nil).OK().Text("name")
	eve.Get("/leaderboards").Want("items.0.name", name)
	admin.Post(record+"/scores/"+daily.ID+"/hide", nil).OK().Want("scores", []any{})
	admin.Post(record+"/scores/"+daily.ID+"/hide", nil).WantProblem(404, "not_found")
	eve.Get("/puzzles/"+daily.ID+"/attempt").Want("ranked", false).Want("unranked_reason", "hidden")
	for _, board := range []string{"/leaderboards", "/leaderboards?period=all", "/puzzles/" + daily.ID + "/leaderboard"} {
		eve.Get(board).Want("total", 0).Want("items", []any{})
	}
}
