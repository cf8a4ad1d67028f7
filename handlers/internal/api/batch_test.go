package api_test

import (
	"encoding/json"
	"net/http"
	"slices"
	"testing"

	"github.com/wordlink/wordlink/handlers"
	"github.com/wordlink/wordlink/handlers/internal/limit"
)

func batchOf(pairs int) map[string]any {
	return map[string]any{"dictionary": "tiny", "pairs": slices.Repeat([]map[string]string{{"from": "cold", "to": "warm"}}, pairs)}
}

func TestABatchAnswersInOrderAndABadPairSpoilsOnlyItself(t *testing.T) {
	api := ladderServer(t).Visitor(t)
	const query = "/solve?dictionary=tiny&rules=link&wildcard=e"
	api.Post("/solve/batch", `{"dictionary": "tiny", "rules": "link", "wildcard": "e", "pairs": [
		{"from": "employee", "to": "PLOY"}, {"from": "cald", "to": "warm"}, {"from": "cold"}, {"from": "cold", "to": "ploy"}]}`).OK().
		Want("items.0", json.RawMessage(api.Get(query+"&from=employee&to=ploy").OK().Body)).
		Want("items.1.error.code", "unknown_word").Want("items.1.found", nil).
		Want("items.2.error.code", "invalid_request").
		Want("items.3", json.RawMessage(api.Get(query+"&from=cold&to=ploy").OK().Body)).
		Want("items.4", nil)
}

func TestABatchHasUpToAThousandPairs(t *testing.T) {
	api := ladderServer(t).Visitor(t)
	api.Post("/solve/batch", `{"pairs": []}`).OK().Want("items", []string{})
	api.Post("/solve/batch", batchOf(1000)).OK().Want("items.999.steps", 4)
	for _, body := range []any{batchOf(1001), `{}`, `{"pairs": null}`, `{"pairs": ["cold"]}`, `{"pairs": [], "rules": "chess"}`} {
		api.Post("/solve/batch", body).WantProblem(http.StatusUnprocessableEntity, "invalid_request")
	}
}

func TestSolvingIsChargedByThePair(t *testing.T) {
	s := ladderServer(t, func(cfg *handlers.Config) { cfg.RateLimit = true })
	api := s.Guest(t, "Ada")
	for range limit.Pairs.Burst/1000 - 1 {
		api.Post("/solve/batch", batchOf(1000)).OK()
	}
	api.Post("/solve/batch", batchOf(999)).OK()
	refused := api.Post("/solve/batch", batchOf(2)).WantProblem(http.StatusTooManyRequests, "rate_limited")
	if refused.Header.Get("Retry-After") == "" {
		t.Error("the refusal does not say how long to wait")
	}
	api.Get("/solve?from=cold&to=warm").OK()
	api.Get("/solve?from=cold&to=warm").WantProblem(http.StatusTooManyRequests, "rate_limited")
	s.Guest(t, "Grace").Get("/solve?from=cold&to=warm").OK()
}
