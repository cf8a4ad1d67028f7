package handlers_test

import (
	"bufio"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/homework"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/rules/player"
)

// callers go from the least trusted to the most, so that the host deletes the room last.
var callers = []string{"visitor", "stranger", "admin", "screen", "member", "host"}

// groupCallers take their place on a route that names a group. Only a class has the child.
var groupCallers = []string{"visitor", "outsider", "admin", "removed", "child", "member", "owner"}

// entry is a line of testdata/access.txt.
type entry struct {
	method, route, query, body string
	allowed                    []string
}

func (e entry) namesClass() bool { return strings.Contains(e.route, "/classes/:id") }

func (e entry) namesGroup() bool {
	return e.namesClass() || strings.Contains(e.route, "/groups/:id") || strings.Contains(e.query+e.body, ":group")
}

func readAccessTable() (entries []entry) {
	var allowed []string
	for line := range strings.Lines(string(apptest.Must(os.ReadFile("testdata/access.txt")))) {
		line = strings.TrimSpace(line)
		if heading, ok := strings.CutSuffix(line, ":"); ok && line[0] != '#' {
			allowed = strings.Fields(heading)
		} else if fields := strings.SplitN(line+" ", " ", 3); line != "" && line[0] != '#' {
			route, query, _ := strings.Cut(fields[1], "?")
			for method := range strings.SplitSeq(fields[0], ",") {
				entries = append(entries, entry{method, route, query, strings.TrimSpace(fields[2]), allowed})
			}
		}
	}
	return entries
}

func TestEveryRouteIsInTheAccessTable(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	listed := map[string]bool{}
	for _, e := range readAccessTable() {
		listed[e.method+" "+e.route] = false
	}
	for _, route := range apptest.Must(handlers.New(a.App, handlers.Config{Log: a.Log})).Routes() {
		name := strings.Replace(route.Method, "HEAD", "GET", 1) + " " + route.Path
		if _, ok := listed[name]; !ok {
			t.Errorf("say in testdata/access.txt who may call %s", name)
		}
		listed[name] = true
	}
	for name, mounted := range listed {
		if !mounted {
			t.Errorf("there is no route %s", name)
		}
	}
}

func TestEachRouteAdmitsThoseInTheAccessTableAndNoOthers(t *testing.T) {
	t.Parallel()
	s := servertest.New(t)
	s.Publish(t, "tiny", "en", "cat cot dot dog")
	puzzle := s.SetDaily(t, "en-us", "cold", "warm")
	for _, e := range readAccessTable() {
		newScene(t, s, e, puzzle.ID).check(t)
		if e.namesGroup() && !e.namesClass() {
			newGroupScene(t, s, e, puzzle.ID, true).check(t)
		}
	}
}

func (sc scene) check(t *testing.T) {
	t.Helper()
	for _, caller := range sc.callers {
		got := sc.call(caller)
		if refused, want := sc.turnedAway(got), !slices.Contains(sc.allowed, caller); refused != want || got.status >= 500 {
			t.Errorf("%s %s by the %s: %d %.200s; should be turned away: %t", sc.method, sc.route, caller, got.status, got.body, want)
		}
	}
}

// scene is what one route is called on. It is made afresh, since a call may
// delete a room or a player.
type scene struct {
	entry
	address, screenKey string
	tokens             map[string]string
	callers            []string
}

func newScene(t testing.TB, s *servertest.Server, e entry, puzzleID string) scene {
	if e.namesGroup() {
		return newGroupScene(t, s, e, puzzleID, e.namesClass())
	}
	host, member := s.Guest(t, "Host"), s.Guest(t, "Member")
	sc := scene{entry: e, callers: callers, tokens: map[string]string{
		"stranger": s.Guest(t, "Stranger").Token, "member": member.Token, "host": host.Token, "admin": apptest.AdminToken,
	}}
	var code string
	if strings.Contains(e.route, ":code") {
		room := host.Post("/rooms", `{"game":"race","dictionary":"tiny"}`).WantStatus(http.StatusCreated)
		code, sc.screenKey = room.Text("code"), room.Text("screen_key")
		member.Post("/rooms/"+code+"/players", nil).OK()
	}
	sc.address = s.URL + strings.NewReplacer(
		":code", code, "puzzles/:id", "puzzles/"+puzzleID, ":puzzle", puzzleID,
		":id", member.ID, ":slug", "tiny", ":number", "1", ":word", "cat", ":language", "en", ":track", "classic", ":date", "2026-03-08", "*", "x",
	).Replace(e.route+"?"+e.query)
	return sc
}

// newGroupScene is an open group of friends, or an open class. :player is a member
// who never calls, and :child such a child.
func newGroupScene(t testing.TB, s *servertest.Server, e entry, puzzleID string, class bool) scene {
	ctx := t.Context()
	sc := scene{entry: e, callers: groupCallers, tokens: map[string]string{"admin": apptest.AdminToken}}
	people := map[string]player.Player{}
	for _, name := range []string{"owner", "member", "removed", "outsider", "other"} {
		guest := apptest.Must(s.Players.Create(ctx, players.Profile{}))
		people[name], sc.tokens[name] = guest.Player, guest.Token
	}
	group := apptest.Must(s.Groups.Create(ctx, people["owner"], groups.Plan{Name: "Friends", Class: class}))
	apptest.Must(s.Groups.Update(ctx, people["owner"], group.ID, groups.Change{Open: new(true)}))
	for _, name := range []string{"member", "removed", "other"} {
		apptest.Must(s.Groups.Join(ctx, people[name], group.ID))
	}
	apptest.Must(s.Groups.Remove(ctx, people["owner"], group.ID, people["removed"].ID))
	set := apptest.Must(s.Homework.Assign(ctx, people["owner"], group.ID, homework.Task{Puzzle: puzzleID}))
	classmate := people["other"]
	if class {
		sc.tokens["child"], classmate = s.Child(t, group, "Amelia").Token, s.Child(t, group, "Ben").Player
	} else {
		sc.callers = slices.DeleteFunc(slices.Clone(groupCallers), func(caller string) bool { return caller == "child" })
	}
	fill := strings.NewReplacer(
		"groups/:id", "groups/"+group.ID, "classes/:id", "classes/"+group.ID, ":group", group.ID,
		"puzzles/:id", "puzzles/"+puzzleID, ":puzzle", puzzleID, ":assignment", set.ID,
		"children/:player", "children/"+classmate.ID, ":child", classmate.ID, ":player", people["other"].ID,
	)
	sc.address, sc.body = s.URL+fill.Replace(e.route+"?"+e.query), fill.Replace(e.body)
	return sc
}

type reply struct {
	status int
	body   string
}

// call sends the caller's token in the way that the route should take it, and
// the admin's in the other way, which must count for nothing.
func (sc scene) call(caller string) reply {
	address, bearer, cookie := sc.address, apptest.AdminToken, sc.tokens[caller]
	if strings.Contains(sc.route, "/api/v1/") || sc.route == "/metrics" {
		bearer, cookie = cookie, bearer
	}
	if caller == "screen" {
		address += "&screen=" + sc.screenKey
	}
	request := apptest.Must(http.NewRequest(sc.method, address, strings.NewReader(sc.body)))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.Header.Set("Cookie", "wordlink_token="+cookie)
	if bearer != "" {
		request.Header.Set("Authorization", "Bearer "+bearer)
	}
	response := apptest.Must(http.DefaultTransport.RoundTrip(request))
	defer response.Body.Close()
	var body strings.Builder
	isStream := response.Header.Get("Content-Type") == "text/event-stream"
	for lines := bufio.NewScanner(response.Body); lines.Scan(); {
		if isStream && lines.Text() == "" {
			break // the first event has ended
		}
		body.WriteString(lines.Text())
	}
	return reply{response.StatusCode, body.String()}
}

// turnedAway knows the two refusals that a page gives with 200: a room's
// door, and a stream that ends at once.
func (sc scene) turnedAway(got reply) bool {
	return got.status == http.StatusUnauthorized || got.status == http.StatusForbidden ||
		strings.HasPrefix(got.body, "event: gone") || sc.route != "/join" && strings.Contains(got.body, `action="/join"`)
}
