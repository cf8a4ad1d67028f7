package admin_test

import (
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func TestAPuzzleAndTheSiteSayHowTheyWent(t *testing.T) {
	t.Parallel()
	s := servertest.New(t)
	admin, ada, daily := s.Admin(t), s.Guest(t, "Ada"), s.SetDaily(t, "en-us", "cold", "warm")
	inspect, attempt := "/admin/puzzles/"+daily.ID, "/puzzles/"+daily.ID+"/attempt"
	admin.Get(inspect).Want("from", "cold").Want("stats.started", 0).Want("stats.median_ms", nil)
	ada.Post(attempt, "").OK()
	ada.Post(attempt+"/hints", "").OK()
	ada.Post(attempt+"/steps", `{"word": "cord"}`).OK()
	ada.Post(attempt+"/give-up", "").OK()
	s.Solve(t, s.Player(t, "Bob"), daily, 2)
	admin.Get(inspect).Want("stats.started", 2).Want("stats.solved", 1).Want("stats.gave_up", 1).Want("stats.hints", 3).
		Want("stats.median_ms", 0).Want("stats.gave_up_at.word", "cord").Want("stats.scores.0.score", 2)

	s.Clock.Advance(24 * time.Hour)
	ada.Post("/puzzles/"+s.SetDaily(t, "en-us", "cold", "warm").ID+"/attempt", "").OK()
	admin.Get("/admin/activity").Want("days.28.players", 2).Want("days.28.came_back", 0).Want("days.29.date", "2026-03-10").Want("days.29.came_back", 1)
}

func TestACoachedRaceInADictionaryCountsItsRefusedWords(t *testing.T) {
	t.Parallel()
	s := servertest.New(t)
	s.Publish(t, "pets", lexicon.English, "cat cot dot dog")
	host, pupil := s.Guest(t, "Host"), s.Guest(t, "Pupil")
	for plan, words := range map[string][]string{
		`"dictionary": "pets", "options": {"mode": "coached"}`:                  {"cut", "cut", "owl", "dot", "cats"},
		`"dictionary": "pets", "options": {"mode": "strict"}`:                   {"hat"},
		`"words": ["cat", "cot", "dot", "dog"], "options": {"mode": "coached"}`: {"bat"},
	} {
		room := "/rooms/" + host.Post("/rooms", `{"game": "race", `+plan+`}`).Text("code")
		pupil.Post(room+"/players", "").OK()
		host.Post(room+"/actions", `{"type": "start", "from": "cat", "to": "dog"}`).OK()
		for _, word := range words {
			pupil.Post(room+"/actions", `{"type": "draft", "ladder": ["cat", "`+word+`"]}`)
		}
	}
	admin := s.Admin(t)
	admin.Get("/admin/dictionaries/pets/refused?limit=1").Want("items.0.word", "cats").Want("items.0.tries", 1)
	admin.Post("/admin/queue/decisions", `{"dictionary": "pets", "word": "cats", "kind": "refusal", "action": "dismiss"}`).OK()
	admin.Get("/admin/dictionaries/pets/refused?limit=1").Want("items.0.word", "cut").Want("items.0.tries", 1).Want("next_cursor", nil)
	admin.Get("/admin/dictionaries/en-us/refused").Want("items", []string{})
	admin.Get("/admin/dictionaries/none/refused").WantStatus(404)
}

func TestAServerStoresItsRefusedWordsWhenItStops(t *testing.T) {
	t.Parallel()
	s := servertest.New(t)
	other, ada := s.Another(t), s.Guest(t, "Ada")
	s.Publish(t, "pets", lexicon.English, "cat cot dot dog")
	attempt := "/puzzles/" + ada.Post("/puzzles", `{"dictionary": "pets", "from": "cat", "to": "dog"}`).Text("id") + "/attempt"
	ada.Post(attempt, "").OK()
	ada.Post(attempt+"/steps", `{"word": "cut"}`).WantProblem(422, "unknown_word")
	s.Stop()
	other.Admin(t).Get("/admin/dictionaries/pets/refused").Want("items.0.word", "cut").Want("items.0.tries", 1)
}
