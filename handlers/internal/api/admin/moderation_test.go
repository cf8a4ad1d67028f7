package admin_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

func blockCard(admin *servertest.Client) {
	admin.Post("/admin/queue/decisions", `{"dictionary": "tiny", "word": "card", "kind": "report", "action": "block"}`).OK()
}

func TestAWordWaitsInTheQueueUntilItIsDecided(t *testing.T) {
	t.Parallel()
	server, admin, _ := withTiny(t)
	ada, bob := server.Guest(t, "Ada"), server.Guest(t, "Bob")
	for _, who := range []*servertest.Client{ada, ada, bob} {
		who.Post("/dictionaries/tiny/reports", `{"word": "Card"}`).OK()
	}
	ada.Post("/dictionaries/tiny/appeals", `{"word": "worm"}`).OK()
	admin.Get("/admin/queue").Want("total", 2).Want("items.0.word", "card").Want("items.0.players", 2)
	blockCard(admin)
	admin.Get("/admin/queue").Want("total", 1).Want("items.0.word", "worm")
}

func TestAPuzzleThatBeginsWithABlockedWordStaysWithdrawn(t *testing.T) {
	t.Parallel()
	server, admin, _ := withTiny(t)
	ada := server.Guest(t, "Ada")
	custom := "/puzzles/" + ada.Post("/puzzles", `{"dictionary": "tiny", "from": "card", "to": "cold"}`).WantStatus(201).Text("id")
	blockCard(admin)
	ada.Get(custom).WantProblem(404, "not_found")
	admin.Post("/admin"+custom+"/reinstate", nil).WantProblem(422, "invalid_request")
}

func TestABlockedWordIsShownNowhere(t *testing.T) {
	t.Parallel()
	server, admin, today := withTiny(t)
	ada, bob := server.Guest(t, "Ada"), server.Guest(t, "Card Shark")
	admin.Post(tomorrow, `{"from": "card", "to": "bold"}`).OK()
	ada.Post(today+"/attempt", nil).OK()
	ada.Post(today+"/attempt/steps", `{"word": "cord"}`).OK()
	blockCard(admin)
	for _, answer := range []servertest.Answer{
		ada.Post(today+"/attempt/hints", nil), ada.Post(today+"/attempt/hints", nil), ada.Post(today+"/attempt/choices", nil),
		ada.Post(today+"/attempt/give-up", nil), ada.Get(today + "/attempt/review"), bob.Get("/me"), admin.Get(tiny + "/calendar"),
	} {
		if body := strings.ToLower(string(answer.OK().Body)); strings.Contains(body, `"card`) {
			t.Errorf("the word is shown in %s", body)
		}
	}
}

func TestAWithdrawnDailyIsGoneByIdAndByDate(t *testing.T) {
	t.Parallel()
	server, admin, today := withTiny(t)
	ada := server.Guest(t, "Ada")
	ada.Post(today+"/attempt", nil).OK()
	admin.Post("/admin"+today+"/withdraw", nil).OK().Want("withdrawn", true)
	ada.Get(today).WantProblem(404, "not_found")
	ada.Get("/daily?dictionary=tiny").WantProblem(404, "not_found")
}

func TestNoEditOrImportBringsABlockedWordBack(t *testing.T) {
	t.Parallel()
	_, admin, _ := withTiny(t)
	staged := admin.Post(tiny+"/staged/import", "card cord core").OK().Text("id")
	blockCard(admin)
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
