package admin_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/players"
)

func TestEveryWriteRefusesARevisionThatItsSubjectHasLeftBehind(t *testing.T) {
	t.Parallel()
	server, admin, _ := withTiny(t)
	apptest.Must(server.Players.CreateAdmin(t.Context(), players.Credentials{Username: "ada", Password: "lantern gravel moss"}))
	eve := apptest.Must(server.Players.SignUp(t.Context(), players.Caller{}, players.Credentials{Username: "eve", Password: "lantern gravel moss"}))
	daily := server.SetDaily(t, "en-us", "cold", "warm")
	server.Solve(t, eve.Player, daily, 0)
	address := func(pattern string) string {
		id := eve.ID
		if strings.HasPrefix(pattern, "/admin/puzzles") {
			id = daily.ID
		} else if strings.HasPrefix(pattern, "/admin/uploads") {
			id = admin.Post(tiny+"/staged/import", "cold cord card").OK().Text("id")
		}
		return strings.NewReplacer("{slug}", "tiny", "{track}", "classic", "{date}", "2026-03-12", "{language}", "en", "{puzzle}", daily.ID, "{id}", id).Replace(pattern)
	}
	const one = "/admin/dictionaries/{slug}"
	walked := map[string]bool{"POST " + one + "/staged/import": true} // which changes nothing
	for _, write := range []struct {
		route string
		body  any
	}{
		{"POST " + one + "/calendar/{track}/{date}", nil},
		{"POST " + one + "/calendar/{track}", `{"text": "2026-03-13 cord ward"}`},
		{"PATCH /admin/site", `{"name": "Ladder Club"}`},
		{"PATCH " + one, `{"name": "Small"}`},
		{"PATCH " + one + "/draft", `{"add": ["worm"]}`},
		{"PATCH " + one + "/clues", `{"clues": {"cold": "like ice"}}`},
		{"POST " + one + "/clues/import", "cord,thick string"},
		{"POST " + one + "/publish", nil},
		{"POST " + one + "/rollback", `{"version": 1}`},
		{"POST " + one + "/import", "cold cord"},
		{"POST /admin/uploads/{id}/accept", nil},
		{"DELETE " + one + "/draft", nil},
		{"POST /admin/puzzles/{id}/withdraw", nil},
		{"POST /admin/puzzles/{id}/reinstate", nil},
		{"POST /admin/queue/decisions", `{"dictionary": "tiny", "word": "zorb", "kind": "appeal", "action": "agree"}`},
		{"PATCH /admin/languages/{language}/lists", `{"blocked": ["blorp"]}`},
		{"POST /admin/players/{id}/hide-name", nil},
		{"POST /admin/players/{id}/scores/{puzzle}/hide", nil},
		{"POST /admin/players/{id}/scores/{puzzle}/restore", nil},
		{"POST /admin/admins", `{"username": "eve"}`},
		{"DELETE /admin/admins/{id}", nil},
	} {
		walked[write.route] = true
		method, pattern, _ := strings.Cut(write.route, " ")
		seen := fmt.Sprint("?revision=", admin.Get("/admin/revision").Field("revision"))
		admin.Do(method, address(pattern)+seen, write.body).OK()
		admin.Do(method, address(pattern)+seen, write.body).WantProblem(409, "stale_revision")
	}

	var document struct{ Paths map[string]map[string]any }
	admin.Get("/openapi.json").Decode(&document)
	for path, methods := range document.Paths {
		_, rest, isAdmins := strings.Cut(path, "/admin/")
		for method := range methods {
			if route := strings.ToUpper(method) + " /admin/" + rest; isAdmins && method != "get" && !walked[route] {
				t.Errorf("end %s with audit.Change, and add it to this test", route)
			}
		}
	}
}

func TestAClientMayAskToKeepHandSetPuzzles(t *testing.T) {
	t.Parallel()
	_, admin, _ := withTiny(t)
	admin.Post(tomorrow, `{"from": "cord", "to": "ward"}`).OK().Want("by_hand", true)
	admin.Do(http.MethodPatch, tiny+"?hand_set=keep", `{"retired": true}`).WantProblem(409, "wrong_phase")
	admin.Do(http.MethodPatch, tiny+"?hand_set=maybe", `{"retired": true}`).WantProblem(422, "invalid_request")
	admin.Do(http.MethodPatch, tiny, `{"retired": true}`).OK()
}
