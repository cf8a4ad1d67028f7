package handlers_test

import (
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

// send makes a request with headers given as name, value, name, value.
func send(t *testing.T, method, url string, body io.Reader, headers ...string) servertest.Answer {
	t.Helper()
	request := apptest.Must(http.NewRequest(method, url, body))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	return servertest.Send(t, request)
}

func withRateLimits(cfg *handlers.Config) { cfg.RateLimit = true }

func TestPagesAreGuardedAndTheAPIIsOpenToAnyOrigin(t *testing.T) {
	t.Parallel()
	s := servertest.New(t)
	const elsewhere = "https://elsewhere.example"

	if policy := send(t, "GET", s.URL+"/", nil).Header.Get("Content-Security-Policy"); !strings.Contains(policy, "default-src 'self'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the policy is %q", policy)
	}
	send(t, "POST", s.URL+"/", nil, "Origin", elsewhere).WantStatus(http.StatusForbidden)
	send(t, "POST", s.URL+"/", nil, "Sec-Fetch-Site", "cross-site").WantStatus(http.StatusForbidden)

	preflight := send(t, "OPTIONS", s.URL+"/api/v1/players", nil, "Origin", elsewhere).WantStatus(http.StatusNoContent)
	created := send(t, "POST", s.URL+"/api/v1/players", nil, "Origin", elsewhere).WantStatus(http.StatusCreated)
	if !strings.Contains(preflight.Header.Get("Access-Control-Allow-Headers"), "Authorization") || created.Header.Get("Access-Control-Allow-Origin") != "*" {
		t.Errorf("the API is closed to other origins: %v, then %v", preflight.Header, created.Header)
	}
}

func TestABodyMayHaveOneMiBAndNoMore(t *testing.T) {
	t.Parallel()
	url := servertest.New(t).URL + "/api/v1/players"
	padded := func(size int) io.Reader { return strings.NewReader("{}" + strings.Repeat(" ", size-2)) }

	send(t, "POST", url, padded(1<<20)).WantStatus(http.StatusCreated)
	send(t, "POST", url, padded(1<<20+1)).WantProblem(413, "too_large")
	ofUnknownLength := io.MultiReader(padded(1<<20 + 1))
	send(t, "POST", url, ofUnknownLength).WantProblem(413, "too_large")
}

func TestOnePlayerGoingTooFastDoesNotHoldUpAnother(t *testing.T) {
	t.Parallel()
	s := servertest.New(t, withRateLimits)
	hasty, calm := s.Guest(t, "Hasty"), s.Guest(t, "Calm")
	for range limit.PerPlayer.Burst {
		hasty.Get("/me").OK()
	}
	if wait := hasty.Get("/me").WantProblem(429, "rate_limited").Header.Get("Retry-After"); wait != "1" {
		t.Errorf("Retry-After is %q", wait)
	}
	calm.Get("/me").OK()
	s.Clock.Advance(time.Second)
	hasty.Get("/me").OK()
}

func TestAForwardedAddressCountsOnlyFromATrustedProxy(t *testing.T) {
	t.Parallel()
	for proxies, wantLast := range map[string]int{"127.0.0.1/32": http.StatusOK, "192.0.2.0/24": http.StatusTooManyRequests} {
		s := servertest.New(t, withRateLimits, func(cfg *handlers.Config) { cfg.TrustedProxies = []netip.Prefix{netip.MustParsePrefix(proxies)} })
		solve := func(client int) servertest.Answer {
			pairs := strings.Repeat(`,{"from":"cat","to":"cot"}`, 1000)[1:]
			return send(t, "POST", s.URL+"/api/v1/solve/batch", strings.NewReader(`{"pairs":[`+pairs+`]}`),
				"X-Forwarded-For", fmt.Sprintf("198.51.100.%d", client))
		}
		for range limit.Pairs.Burst / 1000 {
			solve(1).OK()
		}
		solve(1).WantProblem(429, "rate_limited")
		solve(2).WantStatus(wantLast)
	}
}

func TestHealthOutlivesTheDatabaseAndReadinessDoesNot(t *testing.T) {
	t.Parallel()
	s := servertest.New(t)
	send(t, "GET", s.URL+"/readyz", nil).OK()
	s.DB.Close()
	send(t, "GET", s.URL+"/healthz", nil).OK()
	send(t, "GET", s.URL+"/readyz", nil).WantProblem(503, "unavailable")
}
