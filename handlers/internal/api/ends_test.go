package api_test

import (
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

func TestTheAPIBuildsFromTheTargetOnlyWhenAsked(t *testing.T) {
	server := servertest.New(t)
	ada, path := server.Guest(t, "Ada"), "/puzzles/"+server.SetDaily(t, "en-us", "cold", "warm").ID+"/attempt"
	ada.Post(path, nil).OK().Want("tail", nil)
	ada.Post(path+"/steps", `{"word": "ward"}`).WantProblem(422, "illegal_move")
	ada.Post(path+"/steps", `{"word": "cord", "end": "target"}`).WantProblem(422, "illegal_move")
	ada.Post(path+"/steps", `{"word": "ward", "end": "middle"}`).WantProblem(422, "invalid_request")
	for range 2 {
		ada.Post(path+"/steps", `{"word": "Ward", "end": "target"}`).OK().Want("tail", strings.Fields("ward warm")).Want("revision", 2)
	}
	ada.Post(path+"/steps", `{"word": "hard", "end": "either"}`).OK().Want("tail", strings.Fields("hard ward warm")).Want("ladder", []string{"cold"})
	ada.Post(path+"/back", `{"index": 3, "end": "target"}`).WantProblem(422, "invalid_request")
	ada.Post(path+"/back", `{"index": 2, "end": "target"}`).OK().Want("tail", []string{"warm"}).Want("tail_branches.0", strings.Fields("hard ward warm"))
	ada.Post(path+"/back", `{"branch": 0, "index": 1, "end": "target"}`).OK().Want("tail", strings.Fields("ward warm"))
	server.Restart(t)
	ada.Post(path+"/steps", `{"word": "cord"}`).OK().Want("status", "playing")
	whole := strings.Fields("cold cord card ward warm")
	for range 2 {
		ada.Post(path+"/steps", `{"word": "card", "end": "target"}`).OK().Want("status", "solved").Want("ladder", whole).Want("score", 0).Want("tail", nil)
	}
	ada.Get(path+"/review").Want("steps.3.word", "warm").Want("crowd.ladders.0.ladder", whole)
	ada.Get(strings.TrimSuffix(path, "attempt")+"leaderboard").Want("items.0.steps", 4)
	if shared := ada.Get(path).Text("share_text"); !strings.Contains(shared, "⬜🟦🟦⬜\n🟦🟦🟦⬜\n🟦🟦🟦🟦") {
		t.Errorf("the grid lacks the tail:\n%s", shared)
	}
}
