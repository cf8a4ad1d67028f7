package api_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wordlink/wordlink/handlers/app/explore"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

func TestThePickerUnranksAnAttemptAndTheReviewWaitsForItsEnd(t *testing.T) {
	s := servertest.New(t)
	s.Publish(t, "small", "en", "car cat man cot con hat fat fan")
	path, ada := "/puzzles/"+s.SetDaily(t, "small", "cat", "man").ID, s.Guest(t, "Ada")
	ada.Get(path+"/attempt/review").WantProblem(http.StatusNotFound, "not_found")
	ada.Post(path+"/attempt", nil).Want("ranked", true).Want("choices", nil)
	ada.Post(path+"/attempt/choices", nil).OK().Want("choices", strings.Fields("car cot fat hat")).Want("unranked_reason", "picker")
	stepThrough(t, ada, path, "hat fat fan")
	ada.Get(path+"/attempt/review").WantProblem(http.StatusConflict, "wrong_phase")
	stepThrough(t, ada, path, "man")
	ada.Get(path+"/attempt/review").OK().
		Want("steps.0.verdict", "sideways").Want("steps.0.better", "fat").Want("steps.0.advice", "cat, fat was enough.").
		Want("steps.3.verdict", "closer").Want("steps.3.steps_left", 0).
		Want("shortest.count", 1).Want("shortest.ladders.0", strings.Fields("cat fat fan man"))
}

func TestTheCrowdFollowsSolvesDeletionsAndHiddenWords(t *testing.T) {
	s, path := coldToWarm(t)
	play := func(words string) *servertest.Client {
		player := s.Guest(t, "Ada")
		player.Post(path+"/attempt", nil).OK()
		stepThrough(t, player, path, words)
		s.Clock.Advance(1234567)
		return player
	}
	play("bold").Post(path+"/attempt/give-up", nil).OK()
	play("cord word")
	play("cord card ward warm")
	leaver := play("cord core care ware warm")
	// The winning word sent again is no second solve, and a branch is no part of a ladder.
	reader := play("bold cold cord card ward warm warm")
	review := func() servertest.Answer { return reader.Get(path + "/attempt/review").OK() }
	review().Want("crowd.solved", 3).
		Want("crowd.scores", []map[string]int{{"score": 0, "players": 2}, {"score": 1, "players": 1}}).
		Want("crowd.ladders.0.ladder", strings.Fields("cold cord card ward warm")).Want("crowd.ladders.0.players", 2).
		Want("crowd.ladders.1.players", 1)

	leaver.Do(http.MethodDelete, "/me", nil).OK()
	review().Want("crowd.solved", 2).Want("crowd.scores.1", nil).Want("crowd.ladders.1", nil)
	hide(t, s, "card")
	review().Want("crowd.solved", 2).Want("crowd.ladders", []any{})
}

func hide(t *testing.T, s *servertest.Server, words ...string) {
	t.Helper()
	s.Admin(t).Do(http.MethodPatch, "/admin/languages/en/lists", map[string]any{"sensitive": words}).OK()
}

func TestAWalkOnlyAddsToItsMap(t *testing.T) {
	s := servertest.New(t)
	visitor := s.Visitor(t)
	var short, long explore.Walk
	visitor.Get("/explore?from=Cold&to=warm").OK().Want("steps_left", 4).Want("at.word", "cold").Decode(&short)
	visitor.Get("/explore?from=cold&to=warm&via=cord,card,zinc&at=card").OK().Want("steps_left", 2).
		Want("walked", [][]string{{"cold", "cord"}, {"cord", "card"}}).Decode(&long)
	if diff := cmp.Diff(short.Stages, long.Stages[:len(short.Stages)]); diff != "" {
		t.Errorf("a longer walk changed the earlier stages:\n%s", diff)
	}
	visitor.Get("/explore?from=cold&via=cald").WantProblem(http.StatusUnprocessableEntity, "unknown_word")
}

func TestAHiddenWordIsNotVolunteered(t *testing.T) {
	s := servertest.New(t)
	visitor := s.Visitor(t)
	mentions := func(path, word string) bool { return strings.Contains(string(visitor.Get(path).OK().Body), word) }
	for _, c := range []struct{ path, word string }{
		{"/explore?from=cold&to=warm", `"cord"`},
		{"/explore?from=bunny", "rabbit"},
		{"/dictionaries/en-us/words/geese", `"goose"`},
	} {
		before := mentions(c.path, c.word)
		if hide(t, s, strings.Trim(c.word, `"`)); !before || mentions(c.path, c.word) {
			t.Errorf("%s should mention %s until it is hidden, and not afterwards", c.path, c.word)
		}
	}
}
