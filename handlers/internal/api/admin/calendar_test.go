package admin_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/internal/servertest"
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

func TestADayTakesATitleAndAPairThatIsInsistedOn(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	admin := server.Admin(t)
	const day = "/admin/dictionaries/en-us/calendar/classic/2026-03-10"
	admin.Post(day, `{"from": "hate", "to": "love"}`).WantProblem(422, "invalid_request")
	admin.Post(day, `{"from": "hate", "to": "love", "force": true, "title": " A change  of heart"}`).OK().Want("forced", true).Want("title", "A change of heart")
	admin.Post(day, `{"title": "<b>Thaw</b>"}`).OK().Want("from", "hate").Want("forced", true)
	admin.Post(day, `{"title": "`+strings.Repeat("é", 61)+`"}`).WantProblem(422, "invalid_request")
	admin.Post(day, `{"title": "a\u0000b"}`).WantProblem(422, "invalid_request")
	server.Clock.Advance(24 * time.Hour)
	admin.Get("/daily").Want("to", "love").Want("title", "<b>Thaw</b>")
}

func TestManyDaysAreSetFromText(t *testing.T) {
	t.Parallel()
	admin := servertest.New(t).Admin(t)
	const days, text = "/admin/dictionaries/en-us/calendar/classic", `"text": "2026-03-10 cold warm Thaw\n2026-03-11 hate love"`
	admin.Post(days, "{"+text+"}").WantProblem(422, "invalid_request")
	admin.Post(days, "{"+text+`, "force": true}`).OK().Want("items.0.title", "Thaw").Want("items.1.to", "love")
	admin.Post("/admin/dictionaries/en-us/calendar/maxi", "{"+text+"}").WantProblem(422, "invalid_request")
	partner := admin.Get("/admin/dictionaries/en-us/partners?word=Snow").OK().Text("items.0.word")
	admin.Post(days+"/2026-03-12", map[string]string{"from": "snow", "to": partner}).OK()
}
