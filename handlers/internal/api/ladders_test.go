package api_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// ladderServer also has a dictionary "tiny", small enough to solve by eye.
func ladderServer(t *testing.T, edits ...func(*handlers.Config)) *servertest.Server {
	t.Helper()
	t.Parallel()
	s := servertest.New(t, edits...)
	s.Publish(t, "tiny", "es", "cold cord card ward warm word worm car año ano employee ploy")
	return s
}

func TestSolveCountsAndListsTheShortestLadders(t *testing.T) {
	api := ladderServer(t).Visitor(t)
	best := strings.Fields("cold cord card ward warm")
	api.Get("/solve?dictionary=tiny&from=COLD&to=warm").OK().Want("found", true).Want("steps", 4).Want("count", 3).
		Want("ladder", best).Want("ladders", [][]string{best}).Want("moves", slices.Repeat([]string{"change"}, 4))
	api.Get("/solve?dictionary=tiny&from=cord&to=ward&limit=200").OK().
		Want("ladders", [][]string{{"cord", "card", "ward"}, {"cord", "word", "ward"}})
	api.Get("/solve?dictionary=tiny&from=an%CC%83o&to=ano").OK().Want("ladder", []string{"año", "ano"})
	api.Get("/solve?dictionary=tiny&from=car&to=car").OK().Want("steps", 0).Want("count", 1).Want("moves", []string{})
}

func TestSolveFollowsTheRulesAskedFor(t *testing.T) {
	api := ladderServer(t).Visitor(t)
	api.Get("/solve?dictionary=tiny&from=car&to=cord&rules=grow").OK().Want("moves", []string{"add", "change"})
	api.Get("/solve?dictionary=tiny&from=cord&to=car&rules=grow").OK().
		Want("found", false).Want("steps", nil).Want("count", 0).Want("ladder", []string{}).Want("ladders", []string{})
	api.Get("/solve?from=employee&to=ploy&rules=link&wildcard=%C3%89").OK().Want("moves", []string{"wildcard"})
}

func TestWordsNarrowsTheSolverButSparesTheTwoEnds(t *testing.T) {
	s := ladderServer(t)
	api := s.Visitor(t)
	for words, steps := range map[string]int{"": 7, "accepted": 7, "clean": 8} {
		api.Get("/solve?from=black&to=white&words="+words).OK().Want("steps", steps)
		pairs := []any{map[string]string{"from": "black", "to": "white"}}
		api.Post("/solve/batch?words="+words, map[string]any{"pairs": pairs}).OK().Want("items.0.steps", steps)
		api.Post("/solve/batch", map[string]any{"pairs": pairs, "words": words}).OK().Want("items.0.steps", steps)
	}
	// The English lists hide the middle word.
	s.Publish(t, "narrow", "en", "six sex set")
	api.Get("/solve?dictionary=narrow&from=six&to=set&words=common").OK().Want("found", false)
	api.Get("/solve?dictionary=narrow&from=six&to=sex&words=clean").OK().Want("steps", 1)
	api.Get("/neighbors?dictionary=narrow&word=six").OK().Want("neighbors.0.word", "sex")
	api.Get("/neighbors?dictionary=narrow&word=six&words=clean").OK().Want("neighbors", []any{})
	for _, route := range []string{"/solve?from=cold&to=warm&", "/neighbors?word=cold&"} {
		api.Get(route+"words=nice").WantProblem(http.StatusUnprocessableEntity, "invalid_request")
		if cached := api.Get(route + "words=clean&version=1").OK().Header.Get("Cache-Control"); cached != "no-cache" {
			t.Errorf("%s outlasts an edit of the hidden words: %s", route, cached)
		}
	}
}

func TestWordsKeepsALadderToItsTier(t *testing.T) {
	s := ladderServer(t)
	maze := apptest.Must(s.Catalog.Maze(t.Context(), catalog.Ref{}))
	for _, tier := range []lexicon.Tier{lexicon.Familiar, lexicon.Common} {
		found := apptest.Must(apptest.Must(maze.Using(tier.String())).Solve("mete", "snow", 200))
		for _, words := range found.Ladders {
			for _, word := range words[1 : len(words)-1] {
				if id, _ := maze.Words.Find(word); maze.Words.Tier(id) < tier {
					t.Errorf("%s in %v is not %s", word, words, tier)
				}
			}
		}
		s.Visitor(t).Get("/solve?from=mete&to=snow&words="+tier.String()).OK().Want("found", true).Want("ladder", found.Ladder)
	}
}

func TestABadQuestionAboutLaddersGetsItsCode(t *testing.T) {
	api := ladderServer(t).Visitor(t)
	for _, route := range []string{"/solve?from=cold&to=warm&", "/neighbors?word=cold&", "/dictionaries/en-us/stats?"} {
		for _, query := range []string{"rules=chess", "wildcard=e", "rules=link&wildcard=ee", "rules=link&wildcard=%00", "version=0", "version=x"} {
			api.Get(route+query).WantProblem(http.StatusUnprocessableEntity, "invalid_request")
		}
		api.Get(route+"version=2").WantProblem(http.StatusNotFound, "not_found")
	}
	for _, query := range []string{"from=cold", "from=cold&to=%20", "from=cold&to=warm&limit=201", "from=cold&to=warm&limit=-1"} {
		api.Get("/solve?"+query).WantProblem(http.StatusUnprocessableEntity, "invalid_request")
	}
	for _, word := range []string{"cald", "c0ld", "%ff", strings.Repeat("a", 49)} {
		api.Get("/solve?from=cold&to="+word).WantProblem(http.StatusUnprocessableEntity, "unknown_word")
		api.Get("/neighbors?word="+word).WantProblem(http.StatusUnprocessableEntity, "unknown_word")
	}
	api.Get("/solve?from=cold&to=warm&dictionary=nope").WantProblem(http.StatusNotFound, "not_found")
	api.Get("/dictionaries/nope/stats").WantProblem(http.StatusNotFound, "not_found")
}

func TestNeighborsFollowTheRules(t *testing.T) {
	api := ladderServer(t).Visitor(t)
	api.Get("/neighbors?dictionary=tiny&word=Card&rules=flex").OK().Want("word", "card").Want("neighbors", []map[string]string{
		{"word": "car", "move": "remove"}, {"word": "cord", "move": "change"}, {"word": "ward", "move": "change"},
	})
	api.Get("/neighbors?dictionary=tiny&word=ploy&rules=link").OK().Want("neighbors", []string{})
}

func TestAGraphsStatsFollowTheRules(t *testing.T) {
	api := ladderServer(t).Visitor(t)
	api.Get("/dictionaries/tiny/stats").OK().
		Want("words", 12).Want("links", 9).Want("components", 5).Want("largest_component", 7).Want("isolated", 3)
	api.Get("/dictionaries/tiny/stats?rules=link&wildcard=e").OK().Want("links", 11).Want("components", 3).Want("isolated", 0)
}

func TestCheckNamesTheFirstWordAtFault(t *testing.T) {
	api := ladderServer(t).Visitor(t)
	check := func(ladder string) servertest.Answer {
		return api.Post("/check", map[string]any{"dictionary": "tiny", "ladder": strings.Fields(ladder)})
	}
	check("CORD word ward card").OK().Want("valid", true).Want("steps", 3).Want("par", 1).Want("error", nil)
	check("car").OK().Want("valid", true).Want("steps", 0).Want("par", 0).Want("moves", []string{})
	check("cold cord cald warm").OK().Want("valid", false).Want("moves", []string{"change"}).Want("par", 4).
		Want("error.index", 2).Want("error.code", "unknown_word")
	check("").OK().Want("valid", false).Want("steps", 0).Want("moves", []string{}).Want("error.index", 0).Want("error.code", "unknown_word")
	check("cold card zzz").OK().Want("par", nil).
		Want("error", map[string]any{"index": 1, "code": "illegal_move", "detail": "cold → card changes two letters."})
	check(strings.Repeat("cold cord ", 250)).OK().Want("steps", 499)
	check(strings.Repeat("cold ", 501)).WantProblem(http.StatusUnprocessableEntity, "invalid_request")
}

func TestAPostTakesFromItsQueryWhatItsBodyLeavesOut(t *testing.T) {
	api := ladderServer(t).Visitor(t)
	const query = "?dictionary=tiny&version=1&rules=link&wildcard=e"
	api.Post("/check"+query, `{"ladder": ["employee", "ploy"]}`).OK().Want("moves", []string{"wildcard"})
	api.Post("/check"+query, `{"ladder": ["employee", "ploy"], "wildcard": "a"}`).OK().Want("valid", false)
	api.Post("/solve/batch"+query, `{"pairs": [{"from": "año", "to": "ano"}]}`).OK().Want("items.0.steps", 1)
}

func TestABodyInAnotherEncodingIsRefusedNotMangled(t *testing.T) {
	api := ladderServer(t).Visitor(t)
	api.Post("/players", "{\"name\": \"Zo\xeb\"}").WantProblem(http.StatusBadRequest, "invalid_request")
	api.Post("/players", `{"name": "Zoë"}`).WantStatus(http.StatusCreated).Want("name", "Zoë")
}

func TestOnlyAnswersPinnedToAVersionMayBeKept(t *testing.T) {
	s := ladderServer(t)
	get := func(path, known string) servertest.Answer {
		request := apptest.Must(http.NewRequest(http.MethodGet, s.URL+"/api/v1"+path, nil))
		request.Header.Set("If-None-Match", known)
		return servertest.Send(t, request)
	}
	tags := map[string]bool{}
	for _, path := range []string{
		"/solve?from=cold&to=warm", "/solve?from=cold&to=warm&limit=2", "/neighbors?word=cold",
		"/dictionaries/en-us/stats?", "/dictionaries/en-us/words/cold?", "/dictionaries/en-kids/export?",
	} {
		latest, pinned := get(path, "*").OK(), get(path+"&version=1", `"stale"`).OK()
		tag := pinned.Header.Get("ETag")
		if latest.Header.Get("ETag") != "" || strings.Contains(latest.Header.Get("Cache-Control"), "max-age") {
			t.Errorf("%s may be kept, though the latest version can change: %v", path, latest.Header)
		}
		if tag == "" || tags[tag] || !strings.Contains(pinned.Header.Get("Cache-Control"), "max-age=31536000") || string(pinned.Body) != string(latest.Body) {
			t.Errorf("%s, pinned, has %v and %.100s", path, pinned.Header, pinned.Body)
		}
		tags[tag] = true
		if again := get(path+"&version=1", `"other", `+tag).WantStatus(http.StatusNotModified); again.Header.Get("ETag") != tag {
			t.Errorf("%s: the 304 has the tag %q, want %q", path, again.Header.Get("ETag"), tag)
		}
	}
	refused := get("/solve?from=cold&to=warm&version=2", "*").WantProblem(http.StatusNotFound, "not_found")
	if strings.Contains(refused.Header.Get("Cache-Control"), "max-age") {
		t.Error("the lack of a version that is yet to come may be kept")
	}
}

func TestAPinnedVersionAnswersAsBeforeOnceAnotherIsPublished(t *testing.T) {
	s := ladderServer(t)
	api := s.Visitor(t)
	api.Get("/solve?dictionary=tiny&from=cold&to=warm").OK().Want("steps", 4)
	s.Publish(t, "tiny", "es", "cold warm")
	api.Get("/solve?dictionary=tiny&from=cold&to=warm").OK().Want("found", false)
	api.Get("/solve?dictionary=tiny&from=cold&to=warm&version=1").OK().Want("steps", 4)
}

func TestAPinnableRouteDocumentsItsErrorsLikeAnyOther(t *testing.T) {
	document := ladderServer(t).Visitor(t).Get("/openapi.json").OK()
	errors := document.Field("paths./check.post.responses.default")
	if errors == nil {
		t.Fatal("POST /check documents no errors")
	}
	document.Want("paths./solve.get.responses.default", errors).Want("paths./dictionaries/{slug}/export.get.responses.default", errors)
}
