package api_test

import (
	"testing"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func TestACustomPuzzleHasItsOwnBoardAndEarnsNothing(t *testing.T) {
	server := servertest.New(t)
	ada, bob := server.Guest(t, "Ada"), server.Guest(t, "Bob")
	var p schedule.Puzzle
	ada.Post("/puzzles", `{"from": "Employee", "to": "PLOY", "rules": "link", "wildcard": "E"}`).WantStatus(201).
		Want("kind", "custom").Want("from", "employee").Want("wildcard", "e").Want("par", 1).Want("date", nil).Decode(&p)
	bob.Post("/puzzles/"+p.ID+"/attempt", nil).OK()
	finishAtPar(t, server, bob, p).Want("ranked", false).Want("unranked_reason", "not_daily")
	ada.Get("/puzzles/"+p.ID+"/leaderboard").Want("items.0.name", "Bob").Want("total", 1)
	bob.Get("/leaderboards?period=all").Want("total", 0)
	bob.Get("/me/stats").Want("solved", 1).Want("streak", 0).Want("points", 0)
}

func TestPracticeKeepsToTheLengthAndDifficultyAskedFor(t *testing.T) {
	ada := servertest.New(t).Guest(t, "Ada")
	for body, want := range map[string]struct{ letters, least, most int }{
		``:                                      {4, 3, 5},
		`{"length": 3, "difficulty": "easy"}`:   {3, 2, 3},
		`{"length": 4, "difficulty": "medium"}`: {4, 4, 5},
		`{"length": 5, "difficulty": "hard"}`:   {5, 6, 8},
		`{"length": 3, "difficulty": "hard", "dictionary": "en-kids"}`: {3, 4, 4},
		`{"length": 4, "par": 3, "rules": "flex"}`:                     {4, 3, 3},
	} {
		var p schedule.Puzzle
		ada.Post("/puzzles", body).WantStatus(201).Want("kind", "practice").Decode(&p)
		if len(p.From) != want.letters || len(p.To) != want.letters || p.Par < want.least || p.Par > want.most {
			t.Errorf("%s gave %+v, want %+v", body, p, want)
		}
	}
}

func TestAPuzzleThatCannotBeMadeSaysWhy(t *testing.T) {
	server := servertest.New(t)
	blocked := dicts.Blocked(lexicon.English)[0]
	server.Publish(t, "rude", lexicon.English, blocked+" "+blocked+"q")
	ada := server.Guest(t, "Ada")
	for body, code := range map[string]string{
		`{"from": "cold", "to": "cat"}`:                   "no_ladder",
		`{"from": "coat", "to": "cat", "rules": "grow"}`:  "no_ladder",
		`{"length": 30}`:                                  "no_ladder",
		`{"length": 3, "par": 40}`:                        "no_ladder",
		`{"from": "cald", "to": "warm"}`:                  "unknown_word",
		`{"from": "cold", "to": "Cold"}`:                  "invalid_request",
		`{"from": "cold"}`:                                "invalid_request",
		`{"from": "cold", "to": "warm", "par": 4}`:        "invalid_request",
		`{"from": "cold", "to": "warm", "wildcard": "e"}`: "invalid_request",
		`{"par": 0}`:                       "invalid_request",
		`{"length": -1}`:                   "invalid_request",
		`{"difficulty": "fiendish"}`:       "invalid_request",
		`{"difficulty": "easy", "par": 3}`: "invalid_request",
		`{"dictionary": "rude", "rules": "flex", "from": "` + blocked + `q", "to": "` + blocked + `"}`: "invalid_request",
	} {
		ada.Post("/puzzles", body).WantProblem(422, code)
	}
	server.Visitor(t).Post("/puzzles", nil).WantProblem(401, "unauthorized")
}
