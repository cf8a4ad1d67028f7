//go:build unix

package handlers_test

import (
	"bufio"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/classes"
	"github.com/wordlink/wordlink/handlers/app/explore"
	"github.com/wordlink/wordlink/handlers/app/homework"
	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

var (
	onlyRoutes  = flag.String("routes", "", "measure only the routes that match this")
	contestants = flag.Int("contestants", 1000, "the players in the measured race")
)

const (
	rounds = 5
	// passwordCores is what an address may spend on passwords: one hash a second.
	passwordCores = 0.035
)

// hashesPassword matches the routes that the limit on passwords bounds.
var hashesPassword = regexp.MustCompile(`^POST .*/(accounts|sessions|sign-up|sign-in|password)$`)

// updatesInPlace matches the forms that htmx sends, and that answer with a board.
var updatesInPlace = regexp.MustCompile(`^/(puzzles|rooms)/.*/(steps|back|hints|choices|actions)`)

// call is one request. It is made ready outside the measured time.
type call struct{ token, path, body string }

// sample is what a call took.
type sample struct {
	used, charged time.Duration
	status, bytes int
}

// cores is what an address would use if it spent its whole allowance on such calls.
func (s sample) cores() float64 {
	return limit.TimePerSecond.Seconds() * s.used.Seconds() / s.charged.Seconds()
}

// BenchmarkCosts asks each route that a guest can reach for a plain answer, and
// for any dearer one that [stage.dear] knows of.
func BenchmarkCosts(b *testing.B) {
	s, wanted := newStage(b), regexp.MustCompile(*onlyRoutes)
	dear, done := s.dear(), map[string]bool{}
	fmt.Printf("%-52s %6s %9s %9s %10s %6s\n", "route", "status", "time, ms", "bytes", "charge, ms", "cores")
	for _, e := range readAccessTable() {
		if e.isForAdmins() || done[e.name()] || !wanted.MatchString(e.name()) {
			continue
		}
		done[e.name()] = true
		samples := []sample{s.median(e.method, func(int) call { return s.plain(e) })}
		for _, ready := range dear[e.name()] {
			samples = append(samples, s.median(e.method, ready))
		}
		dearest := slices.MaxFunc(samples, func(a, b sample) int { return cmp.Compare(a.used, b.used) })
		cores := slices.MaxFunc(samples, func(a, b sample) int { return cmp.Compare(a.cores(), b.cores()) }).cores()
		share := fmt.Sprintf("%.2f", cores)
		switch {
		case dearest.charged == 0:
			share = "free"
		case hashesPassword.MatchString(e.name()):
			share = "hash"
		case cores+passwordCores >= 0.25:
			b.Errorf("%s is charged too little: an address could use %.2f of a core", e.name(), cores)
		}
		fmt.Printf("%-52s %6d %9.2f %9d %10.2f %6s\n", e.name(), dearest.status, dearest.used.Seconds()*1000, dearest.bytes, dearest.charged.Seconds()*1000, share)
	}
	for name := range dear {
		if !done[name] && wanted.MatchString(name) {
			b.Errorf("there is no route %s", name)
		}
	}
}

// stage is a site on which calls are made ready, and a second server over it
// that has rate limits on and is measured.
type stage struct {
	*servertest.Server
	b        *testing.B
	measured *handlers.Server
	url      string
	daily    string
	calls    int
}

func newStage(b *testing.B) *stage {
	s := &stage{Server: servertest.New(b), b: b}
	s.Publish(b, "tiny", "en", "cat cot dot dog")
	s.daily = s.SetDaily(b, "en-us", "cold", "warm").ID
	s.measured = apptest.Must(handlers.New(s.App.App, handlers.Config{
		Log: s.Log, RateLimit: true, TrustedProxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")},
	}))
	listening := httptest.NewServer(s.measured.Handler())
	b.Cleanup(listening.Close)
	s.url = listening.URL
	return s
}

// plain is the call of the access table, by the most trusted guest whom it admits.
func (s *stage) plain(e entry) call {
	scene, caller := newScene(s.b, s.Server, e, s.daily), "stranger"
	if slices.Contains(e.allowed, "host") {
		caller = "host"
	}
	if e.namesGroup() {
		caller = "owner"
	}
	return call{scene.tokens[caller], strings.TrimPrefix(scene.address, s.URL), scene.body}
}

func (s *stage) median(method string, ready func(round int) call) sample {
	var samples []sample
	for round := range rounds {
		samples = append(samples, s.measure(method, ready(round)))
	}
	slices.SortFunc(samples, func(a, b sample) int { return cmp.Compare(a.used, b.used) })
	return samples[rounds/2]
}

// measure gives each call an address of its own, whose allowance shows the charge.
func (s *stage) measure(method string, c call) sample {
	s.calls++
	address := fmt.Sprintf("198.18.%d.%d", s.calls/256, s.calls%256)
	request := apptest.Must(http.NewRequest(method, s.url+c.path, strings.NewReader(c.body)))
	prepare(request, c.token)
	request.Header.Set("X-Forwarded-For", address)
	request.Header.Set("Accept-Encoding", "gzip")
	if method == http.MethodPost && updatesInPlace.MatchString(c.path) {
		request.Header.Set("HX-Request", "true")
	}

	start := processorTime()
	response := apptest.Must(http.DefaultTransport.RoundTrip(request))
	defer response.Body.Close()
	var size int
	if response.Header.Get("Content-Type") == "text/event-stream" {
		size = firstEventSize(response.Body)
		// A write is charged once it is over, which may be after it has been read.
		time.Sleep(100 * time.Millisecond)
	} else {
		size = int(apptest.Must(io.Copy(io.Discard, response.Body)))
	}
	used := processorTime() - start
	if response.StatusCode == http.StatusTooManyRequests || response.StatusCode >= http.StatusInternalServerError {
		s.b.Errorf("%s %.100s: %s", method, c.path, response.Status)
	}
	return sample{used, limit.TimeBurst - s.measured.TimeLeft(address), response.StatusCode, size}
}

func firstEventSize(stream io.Reader) (size int) {
	for lines := bufio.NewReader(stream); ; {
		line, err := lines.ReadString('\n')
		if err != nil || line == "\n" {
			return size
		}
		size += len(line)
	}
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// dear has, by route, the costliest calls that are known.
func (s *stage) dear() map[string][]func(round int) call {
	calls := map[string][]func(int) call{}
	varied := func(route string, ready func(round int) call) { calls[route] = append(calls[route], ready) }
	same := func(route string, c call) { varied(route, func(int) call { return c }) }
	// ask is a call by a new guest to a route without parameters in its path.
	ask := func(route, query, body string) {
		varied(route, func(int) call { return call{s.Guest(s.b, "Ada").Token, strings.Fields(route)[1] + "?" + query, body} })
	}
	asJSON := func(value any) string { return string(apptest.Must(json.Marshal(value))) }

	maze := apptest.Must(s.Catalog.Maze(s.b.Context(), catalog.Ref{Rules: "link"}))
	words := strings.Fields(string(maze.Export(lexicon.Accepted)))
	short := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return len(word) > 7 || maze.Blocklist.Hides(word) })[:20_000]
	targets := short[5000:5100]
	list := strings.Join(short, "%0A")
	trail := wander(maze, "cold", 480)

	varied("GET /explore", func(round int) call { return call{path: "/explore?" + s.longWalk(trail[10*round])} })
	same("GET /api/v1/explore", call{path: "/api/v1/explore?" + strings.ReplaceAll(s.longWalk("cold"), "+", ",")})
	ask("GET /solver", "from=charge&to=comedo&rules=link", "")
	ask("GET /solver", "from=atlases&to=cabaret&rules=flex", "")
	ask("GET /api/v1/solve", "from=atlases&to=cabaret&rules=flex&limit=200", "")
	varied("GET /api/v1/solve", func(round int) call {
		return call{path: "/api/v1/solve?from=cold&to=warm&rules=link&wildcard=" + "aeiou"[round:round+1]}
	})
	ask("GET /api/v1/ladders", "count=200&rules=link&par=7&length=6", "")
	ask("POST /api/v1/solve/batch", "rules=flex", `{"pairs":[`+strings.Repeat(`,{"from":"atlases","to":"cabaret"}`, 1000)[1:]+`]}`)
	ask("POST /api/v1/check", "rules=link", asJSON(map[string]any{"ladder": trail}))
	same("GET /api/v1/dictionaries/:slug/export", call{path: "/api/v1/dictionaries/en-us/export"})
	same("GET /api/v1/dictionaries/:slug/stats", call{path: "/api/v1/dictionaries/en-us/stats?rules=link"})
	ask("GET /api/v1/archive", "limit=200", "")

	ask("GET /worksheets", "count=48&difficulty=hard&dictionary=en-us", "")
	ask("GET /worksheets", "dictionary=en-us&words="+strings.Join(targets, "%0A"), "")
	ask("POST /api/v1/worksheets", "", `{"count":48,"difficulty":"hard","dictionary":"en-us"}`)
	ask("POST /api/v1/worksheets", "", asJSON(map[string]any{"dictionary": "en-us", "targets": targets}))
	for _, wish := range []string{`{"par":499,"rules":"link"}`, `{"par":24,"rules":"link"}`, `{"length":12,"difficulty":"hard"}`, `{"from":"cold","to":"warm"}`} {
		ask("POST /api/v1/puzzles", "", wish)
	}
	ask("POST /practice", "", "rules=link&length=8&difficulty=hard")
	ask("POST /make", "", "from=atlases&to=cabaret&rules=flex")
	varied("GET /puzzles/:id/card.png", func(round int) call {
		p := apptest.Must(s.Schedule.MakeCustom(s.b.Context(), catalog.Ref{Rules: "link"}, "cold", []string{"at", "cat", "warm", "bread", "stream"}[round]))
		return call{path: "/puzzles/" + p.ID + "/card.png"}
	})

	credentials := func(prefix string, round int) string {
		return fmt.Sprintf(`{"username":"%s%d","password":"lantern gravel moss"}`, prefix, round)
	}
	varied("POST /api/v1/accounts", func(round int) call { return call{"", "/api/v1/accounts", credentials("ada", round)} })
	varied("POST /api/v1/sessions", func(round int) call { return call{"", "/api/v1/sessions", credentials("ada", round)} })
	ask("POST /sign-in", "", "username=nobody&password=lantern+gravel+moss")
	ask("POST /api/v1/groups", "", `{"name":"Friends"}`)
	ask("POST /groups", "", "name=Friends")

	ask("POST /api/v1/classes", "", asJSON(fullClassPlan))
	ask("POST /classes", "", "name=Owls&names="+strings.Join(fullClassPlan.Names, ","))
	owner, class := s.fullClass()
	for _, route := range []string{"", "/cards", "/export", "/races.csv"} {
		same("GET /classes/:id"+route, call{token: owner, path: "/classes/" + class + route})
	}
	for _, route := range []string{"", "/export", "/races", "/races.csv"} {
		same("GET /api/v1/classes/:id"+route, call{token: owner, path: "/api/v1/classes/" + class + route})
	}
	same("GET /groups/:id/grid", call{token: owner, path: "/groups/" + class + "/grid"})
	for route, path := range map[string]string{"DELETE /api/v1/classes/:id": "/api/v1/classes/%s", "POST /classes/:id/delete": "/classes/%s/delete"} {
		varied(route, func(int) call {
			owner, class := s.fullClass()
			return call{token: owner, path: fmt.Sprintf(path, class)}
		})
	}
	teacher, first, pupil := s.fullGroup()
	for _, route := range []string{"/grid", "/grid.csv", "/members/:player/work.csv", "/members/:player", "/homework", "", "/settings"} {
		same("GET /groups/:id"+route, call{token: teacher, path: "/groups/" + first.Group + strings.Replace(route, ":player", pupil, 1)})
	}
	for _, route := range []string{"/grid", "/grid.csv", "/members/:player/work", "/assignments", "/members", "/progress"} {
		path := "/api/v1/groups/" + first.Group + strings.Replace(route, ":player", pupil, 1) + "?limit=200&puzzle=" + first.PuzzleID
		same("GET /api/v1/groups/:id"+route, call{token: teacher, path: path})
	}
	varied("POST /api/v1/groups/:id/spelling", func(int) call {
		owner := s.Guest(s.b, "Ada")
		id := owner.Post("/groups", `{"name":"Owls"}`).Text("id")
		return call{owner.Token, "/api/v1/groups/" + id + "/spelling", asJSON(map[string]any{"words": targets[:homework.MaxSpellingWords]})}
	})

	// One long game is under way, and another has ended.
	long := apptest.Must(s.Schedule.MakeCustom(s.b.Context(), catalog.Ref{Rules: "link"}, "cold", "stream")).ID
	playing, ended := s.climb(long, trail), s.climb(long, trail)
	ended.Post("/puzzles/"+long+"/attempt/give-up", nil).OK()
	for _, route := range []string{
		"GET /puzzles/:id", "GET /puzzles/:id/review", "GET /puzzles/:id/map", "GET /puzzles/:id/everyone",
		"GET /api/v1/puzzles/:id/attempt", "GET /api/v1/puzzles/:id/attempt/review", "GET /api/v1/me/export", "GET /account/export",
	} {
		path := strings.Replace(strings.Fields(route)[1], ":id", long, 1)
		same(route, call{token: playing.Token, path: path})
		same(route, call{token: ended.Token, path: path})
	}
	rival := s.climb(long, trail).Post("/puzzles/"+long+"/attempt/give-up", nil).OK().Text("challenge_url")
	challenge := "/puzzles/" + long + "/challenges/" + rival[strings.LastIndex(rival, "/")+1:]
	same("GET /puzzles/:id/challenges/:key", call{token: ended.Token, path: challenge})
	same("GET /puzzles/:id/challenges/:key/card.png", call{path: challenge + "/card.png"})
	same("GET /api/v1/puzzles/:id/challenges/:key", call{token: ended.Token, path: "/api/v1" + challenge})
	for action, body := range map[string]string{"hints": "", "choices": "", "back": `{"index":400}`} {
		same("POST /puzzles/:id/"+action, call{playing.Token, "/puzzles/" + long + "/" + action, "index=420"})
		same("POST /api/v1/puzzles/:id/attempt/"+action, call{playing.Token, "/api/v1/puzzles/" + long + "/attempt/" + action, body})
	}
	varied("POST /puzzles/:id/steps", func(round int) call {
		return call{playing.Token, "/puzzles/" + long + "/steps", "word=" + trail[470-round]}
	})
	varied("POST /api/v1/puzzles/:id/attempt/steps", func(round int) call {
		return call{playing.Token, "/api/v1/puzzles/" + long + "/attempt/steps", `{"word":"` + trail[390-round] + `"}`}
	})

	for _, game := range []string{"race", "ghost", "grid"} {
		varied("POST /api/v1/rooms", func(round int) call {
			return call{s.Guest(s.b, "Host").Token, "/api/v1/rooms", asJSON(map[string]any{"game": game, "words": short[round:]})}
		})
	}
	ask("POST /api/v1/rooms/linkage", "", asJSON(map[string]any{"game": "race", "words": short}))
	ask("POST /api/v1/rooms/linkage", "", `{"game":"race","dictionary":"en-us"}`)
	ask("POST /api/v1/rooms/words", "", strings.Join(short, "\n"))
	ask("POST /api/v1/ghost/key", "", asJSON(map[string]any{"words": short}))
	ask("POST /api/v1/grid/sheet", "", `{"dictionary":"en-us"}`)
	ask("POST /api/v1/ghost/key", "", `{"dictionary":"en-us"}`)
	for _, route := range []string{"POST /host", "POST /ghost", "POST /ghost/print", "POST /grid", "POST /grid/print"} {
		ask(route, "", "list=*own&words="+list)
	}
	varied("POST /api/v1/rooms/:code/actions", func(int) call {
		host := s.Guest(s.b, "Host")
		room := "/rooms/" + host.Post("/rooms", `{"game":"grid","dictionary":"en-us"}`).Text("code")
		for range 2 {
			host.Post(room+"/actions", `{"type":"add_bot","level":"hard"}`).OK()
		}
		return call{host.Token, "/api/v1" + room + "/actions", `{"type":"start","seed":"do","row":4,"col":4}`}
	})

	host, code := s.fullRace()
	for _, route := range []string{"", "/events", "/report", "/report.csv"} {
		same("GET /rooms/:code"+route, call{token: host.Token, path: "/rooms/" + code + route})
		same("GET /api/v1/rooms/:code"+route, call{token: host.Token, path: "/api/v1/rooms/" + code + route})
	}
	same("POST /rooms/:code/actions", call{host.Token, "/rooms/" + code + "/actions", "type=lock"})
	same("POST /api/v1/rooms/:code/actions", call{host.Token, "/api/v1/rooms/" + code + "/actions", `{"type":"lock"}`})
	same("POST /api/v1/rooms/:code/proposal", call{host.Token, "/api/v1/rooms/" + code + "/proposal", `{"difficulty":"hard"}`})
	same("GET /api/v1/rooms/:code/wildcards", call{token: host.Token, path: "/api/v1/rooms/" + code + "/wildcards?from=atlases&to=cabaret"})
	return calls
}

// wander is a ladder that keeps to the words with most neighbours.
func wander(maze catalog.Maze, from string, words int) []string {
	board, trail := maze.Board(puzzle.Pair{From: from, To: from}), []string{from}
	for len(trail) < words {
		next := slices.DeleteFunc(board.Choices(trail[len(trail)-1]), func(word string) bool { return slices.Contains(trail, word) })
		trail = append(trail, slices.MaxFunc(next, func(a, b string) int { return len(board.Choices(a)) - len(board.Choices(b)) }))
	}
	return trail
}

// longWalk is the query of a walk that fills the map a few words at a time.
func (s *stage) longWalk(from string) string {
	route := explore.Route{From: from}
	for {
		walk := apptest.Must(s.Explore.Walk(s.b.Context(), player.Player{}, catalog.Ref{}, route))
		var unopened []string
		for _, stage := range walk.Stages {
			unopened = append(unopened, slices.DeleteFunc(stage.Words, func(word string) bool { return slices.Contains(route.Opened(), word) })...)
		}
		if walk.Full || len(unopened) == 0 {
			return "rules=classic&from=" + from + "&via=" + strings.Join(route.Via, "+")
		}
		route = walk.Choosing(unopened[0])
	}
}

// climb is a new guest who has played a trail.
func (s *stage) climb(puzzleID string, trail []string) *servertest.Client {
	guest := s.Guest(s.b, "Ada")
	who := apptest.Must(s.Players.ByToken(s.b.Context(), guest.Token))
	apptest.Must(s.Play.Start(s.b.Context(), who, puzzleID))
	for _, word := range trail[1:] {
		apptest.Must(s.Play.Step(s.b.Context(), play.Turn{Player: who, PuzzleID: puzzleID}, word))
	}
	return guest
}

// fullGroup has 1,000 members, of whom 35 have done each of its 200 assignments.
func (s *stage) fullGroup() (ownerToken string, first homework.Assignment, memberID string) {
	ctx, owner, member := s.b.Context(), s.Guest(s.b, "Teacher"), s.Player(s.b, "Ada")
	id := owner.Post("/groups", `{"name":"Owls"}`).Text("id")
	fill := func(from, to int) {
		apptest.Must(s.DB.Pool.Exec(ctx, `
			WITH pupils AS (INSERT INTO players (id, name, zone, created_at) SELECT n, n, 'UTC', now() FROM generate_series($2::int, $3) n RETURNING id)
			INSERT INTO group_members SELECT $1, id, now() FROM pupils`, id, from, to))
	}
	apptest.Must(s.Groups.Join(ctx, member, id))
	first = apptest.Must(s.Homework.Assign(ctx, apptest.Must(s.Players.ByToken(ctx, owner.Token)), id, homework.Task{From: "lead", To: "gold", Due: "2026-03-13"}))
	s.Solve(s.b, member, first.Puzzle, 1)
	fill(1, 34)
	s.RepeatHomework(s.b, first, 199)
	fill(35, 998)
	return owner.Token, first, member.ID
}

var fullClassPlan = classes.Plan{Name: "Owls", List: classes.List{Names: slices.Repeat([]string{"Sam"}, 200)}}

// fullClass has 200 children, each with 30 rounds of a race.
func (s *stage) fullClass() (ownerToken, id string) {
	owner := s.Guest(s.b, "Teacher")
	id = owner.Post("/classes", string(apptest.Must(json.Marshal(fullClassPlan)))).Text("id")
	apptest.Must(s.DB.Pool.Exec(s.b.Context(), `
		INSERT INTO kept_results SELECT group_id, player_id, 'KTW47M', now(), n, 'cat', 'dog', 3, 'finished', 2, 900, '{cat,cot,dot,dog}', '[{"from":"cat","to":"kot"}]'
		FROM cards, generate_series(1, 30) n WHERE group_id = $1`, id))
	return owner.Token, id
}

// fullRace is a room in which every contestant has played a round.
func (s *stage) fullRace() (host *servertest.Client, code string) {
	host = s.Guest(s.b, "Host")
	code = host.Post("/rooms", `{"game":"race","dictionary":"en-us"}`).WantStatus(http.StatusCreated).Text("code")
	pupils := make([]*servertest.Client, *contestants)
	for i := range pupils {
		pupils[i] = s.Guest(s.b, fmt.Sprint("Pupil ", i))
		pupils[i].Post("/rooms/"+code+"/players", nil).OK()
	}
	host.Post("/rooms/"+code+"/actions", `{"type":"start","from":"cat","to":"dog"}`).OK()
	for _, pupil := range pupils {
		pupil.Post("/rooms/"+code+"/actions", `{"type":"draft","ladder":["cat","cot","dot"]}`).OK()
	}
	pupils[0].Post("/rooms/"+code+"/actions", `{"type":"submit","ladder":["cat","cot","dot","dog"]}`).OK()
	return host, code
}
