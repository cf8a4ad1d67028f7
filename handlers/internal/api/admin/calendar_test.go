package admin_test

import (
	"net/http"
	"testing"
	"time"
)

func TestOnlyAFairPairIsSetAndOnlyOnAnUnopenedDay(t *testing.T) {
	t.Parallel()
	_, admin, today := withTiny(t)
	admin.Get(today).OK()
	admin.Post(tiny+"/calendar/classic/2026-03-09", nil).WantProblem(409, "wrong_phase")
	admin.Post(tomorrow, `{"from": "cold", "to": "bold"}`).WantProblem(422, "invalid_request")
	admin.Post(tomorrow, `{"from": "cold", "to": "zzzz"}`).WantProblem(422, "unknown_word")
}

func TestAPairSetByHandStaysUnopenedAndFollowsANewVersion(t *testing.T) {
	t.Parallel()
	server, admin, today := withTiny(t)
	admin.Get(today).OK()
	id := admin.Post(tomorrow, `{"from": "cord", "to": "ward"}`).OK().Want("solution", []string{"cord", "card", "ward"}).Want("opened", false).Text("id")

	admin.Do(http.MethodPatch, tiny+"/draft", `{"remove": ["card"]}`).OK().
		Want("impact.puzzles.0.id", id).Want("impact.puzzles.0.outcome", "new_par").Want("impact.puzzles.0.new_par", 4).Want("impact.puzzles.1", nil)
	admin.Post(tiny+"/publish", nil).OK()
	server.Clock.Advance(24 * time.Hour)
	admin.Get("/daily?dictionary=tiny").Want("id", id).Want("par", 4).Want("dictionary_version", 2)
}
