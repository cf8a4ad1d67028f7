package api_test

import (
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// coldToWarm starts a server whose puzzle today is cold → warm, at par 4, and
// returns that puzzle's path.
func coldToWarm(t *testing.T) (*servertest.Server, string) {
	t.Helper()
	s := servertest.New(t)
	return s, "/puzzles/" + s.SetDaily(t, "en-us", "cold", "warm").ID
}

// stepThrough plays words, and returns the last answer.
func stepThrough(t *testing.T, c *servertest.Client, path, words string) (last servertest.Answer) {
	t.Helper()
	for word := range strings.FieldsSeq(words) {
		last = c.Post(path+"/attempt/steps", map[string]string{"word": word}).OK()
	}
	return last
}

// adaAtCold is coldToWarm with Ada's attempt started.
func adaAtCold(t *testing.T) (s *servertest.Server, ada *servertest.Client, path string) {
	t.Helper()
	t.Parallel()
	s, path = coldToWarm(t)
	ada = s.Guest(t, "Ada")
	ada.Post(path+"/attempt", nil).OK()
	return s, ada, path
}

func TestTodaysAttemptStartsRankedOnTheFirstWord(t *testing.T) {
	t.Parallel()
	s, path := coldToWarm(t)
	ada := s.Guest(t, "Ada")
	ada.Get("/daily").OK().Want("number", 68).Want("date", "2026-03-09").Want("from", "cold").Want("par", 4)
	ada.Get(path+"/attempt").WantProblem(404, "not_found")
	ada.Post(path+"/attempt", nil).OK().Want("ladder", []string{"cold"}).Want("branches", []string{}).Want("ranked", true)
}

func TestARefusedWordLeavesTheRevisionAsItWas(t *testing.T) {
	_, ada, path := adaAtCold(t)
	ada.Post(path+"/attempt/steps", `{"word":"cald"}`).WantProblem(422, "unknown_word")
	ada.Post(path+"/attempt/steps", `{"word":"card"}`).WantProblem(422, "illegal_move")
	stepThrough(t, ada, path, "BOLD").Want("revision", 2)
}

func TestBackingUpKeepsTheWordsLeftAsABranch(t *testing.T) {
	_, ada, path := adaAtCold(t)
	stepThrough(t, ada, path, "BOLD")
	ada.Post(path+"/attempt/back", `{"index":0}`).OK().Want("branches", [][]string{{"cold", "bold"}})
}

func TestAnAttemptGivesNothingAwayUntilItEnds(t *testing.T) {
	_, ada, path := adaAtCold(t)
	ada.Post(path+"/attempt/hints", nil).OK().Want("hint.steps_left", 4).Want("hint.word", nil).Want("solution", nil)
	stepThrough(t, ada, path, "cord card ward").Want("solution", nil).Want("share_text", nil).Want("score", nil)
}

func TestASolvedAttemptIsOver(t *testing.T) {
	_, ada, path := adaAtCold(t)
	stepThrough(t, ada, path, "cord card ward warm")
	ada.Post(path+"/attempt/steps", `{"word":"worm"}`).WantProblem(409, "attempt_over")
	ada.Post(path+"/attempt", nil).OK().Want("status", "solved")
}

func TestASolveIsScoredSharedAndStillRankedAfterARestart(t *testing.T) {
	s, ada, path := adaAtCold(t)
	stepThrough(t, ada, path, "bold cold")
	ada.Post(path+"/attempt/hints", nil).OK()
	s.Clock.Advance(90 * time.Second)
	won := stepThrough(t, ada, path, "cord card ward warm warm").Want("status", "solved").Want("score", 1).Want("solution.4", "warm")
	if share := won.Text("share_text"); !strings.HasPrefix(share, "Wordlink #68\n") || !strings.HasSuffix(share, s.URL+path) {
		t.Errorf("the share text is %q", share)
	}

	row := map[string]any{"rank": 1, "name": "Ada", "score": 1, "steps": 4, "hints": 1, "elapsed_ms": 90_000}
	s.Restart(t)
	ada.Get(path+"/leaderboard").OK().Want("items", []any{row}).Want("me", row).Want("total", 1)
}

func TestEqualScoresShareARankAndAreListedByTime(t *testing.T) {
	t.Parallel()
	s, path := coldToWarm(t)
	slow, quick, lost, quitter := s.Guest(t, "Slow"), s.Guest(t, "Quick"), s.Guest(t, "Lost"), s.Guest(t, "Quitter")
	for _, c := range []*servertest.Client{slow, quick, lost, quitter} {
		c.Post(path+"/attempt", nil).OK()
	}
	stepThrough(t, lost, path, "cord word wore ware warm")
	stepThrough(t, quick, path, "cord card ward warm")
	s.Clock.Advance(time.Minute)
	stepThrough(t, slow, path, "cord word worm warm")
	quitter.Post(path+"/attempt/give-up", nil).OK().Want("status", "gave_up").Want("score", nil).Want("solution.0", "cold")

	first := lost.Get(path+"/leaderboard?limit=2").OK().Want("total", 3).Want("me.rank", 3).
		Want("items.0.name", "Quick").Want("items.0.rank", 1).Want("items.1.name", "Slow").Want("items.1.rank", 1)
	quitter.Get(path+"/leaderboard?limit=2&cursor="+first.Text("next_cursor")).OK().
		Want("items.0.name", "Lost").Want("items.0.rank", 3).Want("next_cursor", nil).Want("me", nil)
}

func TestArchivePlayIsUnranked(t *testing.T) {
	t.Parallel()
	s, path := coldToWarm(t)
	s.Clock.Advance(24 * time.Hour)
	late := s.Guest(t, "Late")
	late.Post(path+"/attempt", nil).OK().Want("ranked", false).Want("unranked_reason", "archive")
	stepThrough(t, late, path, "cord card ward warm").Want("score", 0)
	late.Get(path+"/leaderboard").OK().Want("items", []any{}).Want("total", 0)
}

func TestAPuzzleIsClosedUntilItsDayBegins(t *testing.T) {
	t.Parallel()
	s := servertest.New(t)
	s.Clock.Set(time.Date(2026, 3, 9, 9, 59, 59, 0, time.UTC))
	tomorrow := apptest.Must(puzzle.ParseDate("2026-03-10"))
	path := "/puzzles/" + apptest.Must(s.Schedule.Fill(t.Context(), schedule.Slot{Dictionary: "en-us", Track: "classic", Date: tomorrow})).ID
	londoner := s.Guest(t, "Londoner")
	for _, route := range []string{path, path + "/attempt", path + "/leaderboard", "/daily?date=2026-03-10&tz=Pacific/Kiritimati"} {
		londoner.Get(route).WantProblem(404, "not_yet_open")
	}

	s.Clock.Advance(time.Second)
	id := londoner.Get("/daily?tz=Pacific/Kiritimati").OK().Want("date", "2026-03-10").Text("id")
	londoner.Get(path).OK().Want("id", id)
	londoner.Get("/daily?date=2026-03-10").WantProblem(404, "not_yet_open")
	londoner.Post(path+"/attempt", nil).WantProblem(404, "not_yet_open")
}

func TestServersThatAreAskedAtOnceMakeOnePuzzle(t *testing.T) {
	t.Parallel()
	one := servertest.New(t)
	servers, answers := []*servertest.Server{one, one.Another(t)}, make([]string, 12)
	var asking sync.WaitGroup
	for i := range answers {
		asking.Go(func() { answers[i] = string(servers[i%2].Visitor(t).Get("/daily?track=link").Body) })
	}
	asking.Wait()
	want := string(one.Visitor(t).Get("/daily?track=link").OK().Body)
	for _, answer := range answers {
		if answer != want {
			t.Errorf("got %s, want %s", answer, want)
		}
	}
}

func TestTwoInstallationsHaveDifferentPuzzles(t *testing.T) {
	t.Parallel()
	week := func() (pairs string) {
		s := servertest.New(t)
		for date := puzzle.FirstDate; date <= 7; date++ {
			pairs += s.Visitor(t).Get("/daily?date=" + date.String()).OK().Text("from")
		}
		return pairs
	}
	if here, there := week(), week(); here == there {
		t.Errorf("both start with %s", here)
	}
}

func TestBadInputGetsItsCodeAndChangesNothing(t *testing.T) {
	t.Parallel()
	s, path := coldToWarm(t)
	s.Publish(t, "tiny", "es", "año ano baño")
	ada := s.Guest(t, "Ada")
	attempt, me := ada.Post(path+"/attempt", nil).OK().Body, ada.Get("/me").OK().Body

	for _, c := range []struct {
		request, body string
		status        int
		code          string
	}{
		{"GET /nowhere", "", 404, "not_found"},
		{"DELETE /daily", "", 405, "invalid_request"},
		{"GET /daily?date=2026-02-30", "", 422, "invalid_request"},
		{"GET /daily?date=2025-12-31", "", 404, "not_found"},
		{"GET /daily?tz=Mars/Olympus", "", 422, "invalid_request"},
		{"GET /daily?tz=Local", "", 422, "invalid_request"},
		{"GET /daily?track=seven", "", 422, "invalid_request"},
		{"GET /daily?dictionary=%00", "", 404, "not_found"},
		{"GET /daily?dictionary=tiny&track=five", "", 404, "track_unavailable"},
		{"GET /dictionaries?cursor=%21", "", 422, "invalid_request"},
		{"GET /dictionaries/en-us?version=9", "", 404, "not_found"},
		{"GET /dictionaries/en-us/words/cald", "", 404, "not_found"},
		{"GET /dictionaries/en-us/export?tier=rare", "", 422, "invalid_request"},
		{"GET /puzzles/nothing", "", 404, "not_found"},
		{"GET /puzzles/%00%ff", "", 404, "not_found"},
		{"GET " + path + "/leaderboard?limit=201", "", 422, "invalid_request"},
		{"GET " + path + "/leaderboard?cursor=e30", "", 422, "invalid_request"},
		{"POST " + path + "/attempt/steps", "", 422, "invalid_request"},
		{"POST " + path + "/attempt/steps", `{"word":`, 400, "invalid_request"},
		{"POST " + path + "/attempt/steps", `{"word":7}`, 422, "invalid_request"},
		{"POST " + path + "/attempt/steps", `{"word":"co\u0000d"}`, 422, "unknown_word"},
		{"POST " + path + "/attempt/steps", `{"word":"cord","revision":0}`, 409, "stale_revision"},
		{"POST " + path + "/attempt/back", `{}`, 422, "invalid_request"},
		{"POST " + path + "/attempt/back", `{"index":1}`, 422, "invalid_request"},
		{"POST " + path + "/attempt/back", `{"index":0,"branch":0}`, 422, "invalid_request"},
		{"PATCH /me", `{"name":"Eve","tz":"../../etc/passwd"}`, 422, "invalid_request"},
		{"PATCH /me", `{"name":"a\u0007"}`, 422, "invalid_request"},
		{"PATCH /me", `{"admin":true}`, 422, "invalid_request"},
	} {
		method, route, _ := strings.Cut(c.request, " ")
		ada.Do(method, route, c.body).WantProblem(c.status, c.code)
	}
	s.Visitor(t).Get("/me").WantProblem(http.StatusUnauthorized, "unauthorized")
	s.As(t, "wl_wrong").Get("/daily").WantProblem(http.StatusUnauthorized, "unauthorized")

	if after := string(ada.Get(path+"/attempt").Body) + string(ada.Get("/me").Body); after != string(attempt)+string(me) {
		t.Errorf("now %s, but before %s%s", after, attempt, me)
	}
}

// spanishVisitor visits a server that also has a dictionary of three Spanish words.
func spanishVisitor(t *testing.T) *servertest.Client {
	t.Helper()
	t.Parallel()
	s := servertest.New(t)
	s.Publish(t, "tiny", "es", "año ano baño")
	return s.Visitor(t)
}

func TestWordsAreLookedUpInAnyCaseFormOrEscaping(t *testing.T) {
	c := spanishVisitor(t)
	for _, word := range []string{"a%c3%b1o", "A%C3%91O", "an%CC%83o"} {
		c.Get("/dictionaries/tiny/words/"+word).OK().Want("word", "año").Want("tier", "common").Want("definition", nil)
	}
	if cafe := c.Get("/dictionaries/en-us/words/Café").OK().Want("word", "cafe"); cafe.Text("definition") == "" {
		t.Errorf("no definition in %s", cafe.Body)
	}
}

func TestAnExportIsASortedWordALine(t *testing.T) {
	if got := string(spanishVisitor(t).Get("/dictionaries/tiny/export").OK().Body); got != "ano\naño\nbaño\n" {
		t.Errorf("exported %q", got)
	}
}

func TestDictionariesArePagedWithTheBuiltInOnesFirst(t *testing.T) {
	c := spanishVisitor(t)
	first := c.Get("/dictionaries?limit="+strconv.Itoa(len(dicts.Slugs()))).OK().Want("items.0.slug", "en-us").Want("items.0.tracks", []string{"classic", "mini", "five", "link"})
	c.Get("/dictionaries?cursor="+first.Text("next_cursor")).OK().Want("items.0.word_count", 3).Want("items.1", nil)
}
