package api_test

import (
	"net/http"
	"strings"
	"testing"
)

func TestAnEndedAttemptHasAChallengeWhoseLadderWaitsForTheReadersOwnEnd(t *testing.T) {
	s, ada, path := adaAtCold(t)
	stepThrough(t, ada, path, "cord card ward").Want("challenge_url", nil)
	won := stepThrough(t, ada, path, "warm")
	link := won.Text("challenge_url")
	if !strings.HasPrefix(link, s.URL+path+"/challenges/") || strings.Contains(won.Text("share_text"), "challenges") {
		t.Errorf("the challenge is %q, and the share text %q", link, won.Text("share_text"))
	}
	ada.Get(path+"/attempt").Want("challenge_url", link)
	ada.Get(path+"/attempt/review").Want("same_ladder", 1)

	challenge, bob := strings.TrimPrefix(link, s.URL), s.Guest(t, "Bob")
	ada.Get(challenge).OK().Want("mine", true)
	bob.Get(challenge).OK().Want("name", "Ada").Want("mine", false).Want("steps", 4).Want("score", 0).Want("ladder", nil)
	bob.Post(path+"/attempt", nil).OK()
	bob.Get(challenge).OK().Want("ladder", nil)
	bob.Post(path+"/attempt/give-up", nil).OK()
	bob.Get(challenge).OK().Want("ladder", strings.Fields("cold cord card ward warm"))
	bob.Get(challenge+"0").WantProblem(http.StatusNotFound, "not_found")
}
