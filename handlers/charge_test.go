package handlers_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/limit"
)

func (e entry) name() string { return e.method + " " + e.route }

func (e entry) isForAdmins() bool { return slices.Equal(e.allowed, []string{"admin"}) }

func TestEveryRouteThatAGuestCanReachHasACost(t *testing.T) {
	costed, routes := apptest.Must(handlers.CostedRoutes()), map[string]bool{}
	for _, e := range readAccessTable() {
		routes[e.name()] = true
		if !costed[e.name()] && !e.isForAdmins() {
			t.Errorf("add a line to costs.txt, such as: 1    %s", e.name())
		}
	}
	for name := range costed {
		if !routes[name] {
			t.Errorf("costs.txt has %s, which is no route", name)
		}
	}
}

const school = "192.0.2.1"

// metered is a server with rate limits on, which is called without a network.
type metered struct {
	*apptest.App
	*handlers.Server
}

func newMetered(a *apptest.App) metered {
	return metered{a, apptest.Must(handlers.New(a.App, handlers.Config{Log: a.Log, RateLimit: true}))}
}

// ask sends a request from the school, with a token or none.
func (m metered) ask(token, method, path, body string) *httptest.ResponseRecorder {
	request, answer := httptest.NewRequest(method, path, strings.NewReader(body)), httptest.NewRecorder()
	request.RemoteAddr = school + ":1"
	prepare(request, token)
	m.Handler().ServeHTTP(answer, request)
	return answer
}

func prepare(request *http.Request, token string) {
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if token != "" {
		request.Header.Set("Cookie", "wordlink_token="+token)
		request.Header.Set("Authorization", "Bearer "+token)
	}
}

func (m metered) spendDownTo(left time.Duration) { m.Spend(school, m.TimeLeft(school)-left) }

func TestAnAddressOutOfTimeIsRefusedUntilItHasEarnedMore(t *testing.T) {
	t.Parallel()
	m := newMetered(apptest.New(t))
	m.spendDownTo(0)
	for path, want := range map[string]int{"/": http.StatusTooManyRequests, "/api/v1/daily": http.StatusTooManyRequests, "/healthz": http.StatusOK} {
		if got := m.ask("", "GET", path, ""); got.Code != want {
			t.Errorf("%s: %d, want %d", path, got.Code, want)
		}
	}
	m.Clock.Advance(time.Second)
	if left := m.TimeLeft(school); left >= time.Second/4 {
		t.Errorf("a second earned %v, which is a quarter of a core or more", left)
	}
	if got := m.ask("", "GET", "/", ""); got.Code != http.StatusOK {
		t.Errorf("a second later: %d", got.Code)
	}
	if left := m.TimeLeft("192.0.2.2"); left != limit.TimeBurst {
		t.Errorf("another address has only %v", left)
	}
}

// heavyRequests are a method, a path and a body.
var heavyRequests = [][3]string{
	{"GET", "/explore?from=cold"},
	{"GET", "/worksheets?count=48&difficulty=hard"},
	{"POST", "/api/v1/worksheets", `{"count":48,"difficulty":"hard"}`},
	{"POST", "/api/v1/worksheets", `{"targets":["night"]}`},
	{"POST", "/api/v1/puzzles", `{"par":499,"rules":"link"}`},
	{"POST", "/practice"},
	{"GET", "/api/v1/ladders?count=200"},
	{"GET", "/api/v1/solve?from=cat&to=dog&rules=link&wildcard=e"},
	{"POST", "/api/v1/solve/batch", `{"pairs":[{"from":"cat","to":"dog"}]}`},
}

func TestHeavyWorkIsRefusedLongBeforePlayIs(t *testing.T) {
	t.Parallel()
	m := newMetered(apptest.New(t))
	m.spendDownTo(limit.TimeBurst / 3)
	token := apptest.Must(m.Players.Create(t.Context(), players.Profile{})).Token
	for _, r := range heavyRequests {
		if got := m.ask(token, r[0], r[1], r[2]); got.Code != http.StatusTooManyRequests {
			t.Errorf("%v: %d, want 429", r, got.Code)
		}
	}
	m.playTheDaily(t, "/puzzles/"+m.SetDaily(t, "en-us", "cold", "warm").ID)
}

func TestBytesAreChargedBothWays(t *testing.T) {
	t.Parallel()
	m := newMetered(apptest.New(t))
	for _, r := range [][3]string{
		{"POST", "/api/v1/players", "{}" + strings.Repeat(" ", 1<<19)},
		{"GET", "/api/docs/swagger-ui-bundle.js"},
	} {
		before := m.TimeLeft(school)
		m.ask("", r[0], r[1], r[2])
		if charged := before - m.TimeLeft(school); charged < 10*time.Millisecond {
			t.Errorf("%s was charged %v", r[1], charged)
		}
	}
}

// playTheDaily is a newcomer's whole game on the site, with the files that it loads.
func (m metered) playTheDaily(t *testing.T, puzzle string) {
	var token string
	do := func(method, path, body string) string {
		got := m.ask(token, method, path, body)
		if got.Code >= http.StatusBadRequest {
			t.Errorf("%s %s: %d", method, path, got.Code)
		}
		for _, cookie := range got.Result().Cookies() {
			if cookie.Name == "wordlink_token" {
				token = cookie.Value
			}
		}
		return string(apptest.Must(io.ReadAll(got.Body)))
	}
	do("GET", "/", "")
	do("POST", puzzle+"/start", "")
	for _, file := range staticFile.FindAllString(do("GET", puzzle, ""), -1) {
		do("GET", file, "")
	}
	do("POST", puzzle+"/hints", "")
	for _, word := range []string{"cord", "card", "ward", "warm"} {
		do("POST", puzzle+"/steps", "word="+word)
	}
	do("GET", puzzle, "")
	do("GET", puzzle+"/leaderboard", "")
}

var staticFile = regexp.MustCompile(`/static/[^"]+`)

// The pupils come within a minute. Pages are charged as measured, and the race
// detector makes them many times dearer, so it gets one class.
func TestASchoolOfAThousandPlaysUnrefused(t *testing.T) {
	t.Parallel()
	const devices = 4
	pupils := 1000
	if build, _ := debug.ReadBuildInfo(); slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		pupils = 40
	}
	m := newMetered(apptest.New(t))
	puzzle := "/puzzles/" + m.SetDaily(t, "en-us", "cold", "warm").ID
	var playing sync.WaitGroup
	for range devices {
		playing.Go(func() {
			for i := 0; i < pupils/devices && !t.Failed(); i++ {
				m.playTheDaily(t, puzzle)
				m.Clock.Advance(time.Minute / 1000)
			}
		})
	}
	playing.Wait()
	t.Logf("%v of %v is left", m.TimeLeft(school), limit.TimeBurst)
}
