package api_test

import (
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

func TestACluedDailyKeepsItsLastWordUntilTheAttemptEnds(t *testing.T) {
	server := servertest.New(t)
	ada, bob := server.Guest(t, "Ada"), server.Guest(t, "Bob")
	ada.Get("/dictionaries/en-us").Want("clued", true).Want("tracks", strings.Fields("classic mini five link"))
	id := ada.Get("/daily?track=clued").OK().Want("to", "").Want("clued", true).Text("id")
	daily := apptest.Must(server.Schedule.Puzzle(t.Context(), id))
	words, path := server.Solution(t, daily), "/puzzles/"+id
	last := words[daily.Par]

	ada.Post(path+"/attempt", nil).OK().Want("clues", daily.Clues()).Want("moves.0", "change")
	ada.Post(path+"/attempt/steps", `{"word": "`+last+`"}`).WantProblem(422, "illegal_move")
	ada.Post(path+"/attempt/choices", nil).WantProblem(422, "invalid_request")
	ada.Post(path+"/attempt/hints", nil).OK().Want("hint.word", nil).Want("hints", 1)
	ada.Get("/explore?from="+last).OK().Want("spoils", nil)
	ada.Get("/explore?from="+words[0]).Want("spoils.id", id).Want("spoils.to", "")
	ada.Get("/me/export").Want("attempts.0.to", "")
	ada.Get(path).Want("to", "")

	server.Clock.Advance(13 * time.Hour)
	ada.Get("/me/stats").Want("unfinished", []string{})
	for _, word := range words[1:] {
		ada.Post(path+"/attempt/steps", `{"word": "`+word+`"}`).OK()
	}
	if shared := ada.Get(path+"/attempt").Want("score", 1).Want("ranked", true).Want("solution", words).Text("share_text"); !strings.Contains(shared, "💡🟦") {
		t.Errorf("the share text is %q", shared)
	}
	ada.Get(path).Want("to", last)
	ada.Get("/daily?track=clued&date="+daily.Date.String()).Want("to", last)
	ada.Get("/me/export").Want("attempts.0.to", last)
	ada.Get("/me/stats").Want("streak", 1)
	ada.Get("/leaderboards?period=all&track=clued").Want("items.0.points", 9)
	bob.Get(path).Want("to", "")
}

func TestACluedPuzzleIsMadeToOrder(t *testing.T) {
	ada := servertest.New(t).Guest(t, "Ada")
	path := "/puzzles/" + ada.Post("/puzzles", `{"clued": true, "length": 3, "par": 3, "dictionary": "en-kids"}`).Want("to", "").Want("par", 3).Text("id")
	ada.Post(path+"/attempt", nil).OK()
	last := ada.Post(path+"/attempt/give-up", nil).OK().Text("solution.3")
	ada.Get(path).Want("to", last)
	ada.Post("/puzzles", `{"clued": true, "from": "cat", "to": "dog"}`).Want("kind", "custom").Want("to", "")
	ada.Post("/puzzles", `{"clued": true, "from": "cat", "to": "cay"}`).WantProblem(422, "no_ladder")
	ada.Post("/puzzles", `{"clued": true, "length": 12}`).WantProblem(422, "no_ladder")
}
