package handlers_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/db/backup"
	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/reception"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

var recording = flag.Bool("record", false, "write the upgrade fixture of the present schema")

// recorder makes a site with data of every kind, and notes what to ask of it.
type recorder struct {
	t *testing.T
	*servertest.Server
	ada, bob, admin *servertest.Client
	reads, writes   []exchange
}

func recordFixture(t *testing.T) {
	// A real first start: the database of servertest.New lacks the lists as they were shipped.
	s := serve(t, dbtest.URL(t), apptest.Start)
	r := &recorder{t: t, Server: s, ada: s.Guest(t, "Ada"), bob: s.Guest(t, "Zoë\\Bob"), admin: s.Admin(t)}
	r.keepAStreak()
	r.curate()
	r.signUp()
	r.play()
	r.race()
	r.teach()
	r.takeTurns()
	r.count()
	apptest.Must(s.DB.ClaimReceipt(t.Context(), []byte("a form under way"), s.Now().Add(time.Minute), s.Now()))

	file := backUp(t, s.DatabaseURL)
	saved := apptest.Must(backup.Open(bytes.NewReader(file), int64(len(file))))
	for _, table := range saved.Tables {
		if table.Rows == 0 {
			t.Errorf("nothing here fills the table %s", table.Name)
		}
	}
	then := transcript{Now: s.Now(), Exchanges: append(r.reads, r.writes...)}
	for i, e := range then.Exchanges {
		if answer := e.send(t, s); !strings.HasPrefix(e.Path, "/sessions") {
			then.Exchanges[i].Answer = answer
		}
	}
	if t.Failed() {
		t.FailNow()
	}
	name := fmt.Sprintf("%s/schema-%04d", fixtures, saved.Schema)
	apptest.Must(0, os.WriteFile(name+".zip", file, 0o644))
	apptest.Must(0, os.WriteFile(name+".json", apptest.Must(json.MarshalIndent(then, "", " ")), 0o644))
}

// do must succeed, and takes a second.
func (r *recorder) do(who *servertest.Client, method, path, body string) servertest.Answer {
	r.t.Helper()
	r.Clock.Advance(time.Second)
	got := who.Do(method, path, body)
	if got.Status >= http.StatusBadRequest {
		got.OK()
	}
	return got
}

func (r *recorder) post(who *servertest.Client, path string, bodies ...string) (last servertest.Answer) {
	r.t.Helper()
	for _, body := range bodies {
		last = r.do(who, "POST", path, body)
	}
	return last
}

func (r *recorder) laterRead(who *servertest.Client, paths ...string) {
	for _, path := range paths {
		r.reads = append(r.reads, exchange{Method: "GET", Path: path, Token: who.Token})
	}
}

func (r *recorder) laterPost(who *servertest.Client, path, body string) {
	r.writes = append(r.writes, exchange{Method: "POST", Path: path, Token: who.Token, Body: body})
}

// count stores a refused word, and a count as if of many attempts.
func (r *recorder) count() {
	attempt := "/puzzles/" + r.post(r.bob, "/puzzles", `{"from":"cold","to":"card"}`).Text("id") + "/attempt"
	r.post(r.bob, attempt, "")
	r.bob.Post(attempt+"/steps", `{"word":"colq"}`).WantStatus(http.StatusUnprocessableEntity)
	apptest.Must(0, r.Moderation.StoreRefused(r.t.Context()))
	activity := apptest.Must(r.Reception.Activity(r.t.Context(), reception.Current))
	apptest.Must(0, r.DB.StoreCount(r.t.Context(), query.StoreCountParams{Figures: apptest.Must(json.Marshal(activity)), CountedAt: r.Now()}))
}

// keepAStreak earns enough points to leave the lowest band of the all-time board.
func (r *recorder) keepAStreak() {
	regular := r.Player(r.t, "Grace")
	for range 13 {
		r.Solve(r.t, regular, r.SetDaily(r.t, "en-us", "cold", "warm"), 0)
		r.Clock.Advance(24 * time.Hour)
	}
	r.laterRead(r.bob, "/leaderboards?period=all")
}

func (r *recorder) curate() {
	const own = "/admin/dictionaries/own"
	r.post(r.admin, own+"/import?language=de&publish=true", "haus\nmaus\nmais\nlaus\ngröße")
	r.do(r.admin, "PATCH", "/admin/site", `{"name":"Ladder Club","dictionary":"en-us","about":"Run by Ada."}`)
	r.laterRead(r.admin, "/admin/site")
	r.do(r.admin, "PATCH", own+"/draft", `{"add":["raus"]}`)
	r.post(r.admin, own+"/publish", "")
	r.post(r.admin, own+"/import?mode=add", "hans")
	r.do(r.admin, "PATCH", own+"/draft", `{"remove":["laus"],"tiers":{"mais":"accepted"}}`)
	r.do(r.admin, "PATCH", "/admin/languages/de/lists", `{"blocked":["mist"]}`)
	r.do(r.admin, "PATCH", own+"/clues", `{"clues":{"haus":"man wohnt darin"}}`)
	r.laterRead(r.bob, "/dictionaries/own/words/haus")
	r.post(r.bob, "/dictionaries/own/appeals", `{"word":"heus"}`)
	r.post(r.bob, "/dictionaries/own/reports", `{"word":"mais"}`)
	upload := r.post(r.admin, own+"/staged/import", "hase\nnase\nzwei worte").Text("id")
	r.laterRead(r.admin, own+"/draft", own+"/versions", own+"/compare?from=1&to=2", "/admin/uploads/"+upload, "/admin/queue", "/admin/audit")
	r.laterPost(r.admin, own+"/publish", "")
}

func (r *recorder) play() {
	daily := "/puzzles/" + r.SetDaily(r.t, "en-us", "cold", "warm").ID
	r.post(r.ada, daily+"/attempt", "")
	r.post(r.ada, daily+"/attempt/hints", "")
	r.post(r.ada, daily+"/attempt/steps", `{"word":"bold"}`, `{"word":"cold"}`, `{"word":"cord"}`, `{"word":"card"}`, `{"word":"ward"}`, `{"word":"warm"}`)
	r.post(r.bob, daily+"/attempt", "")
	r.post(r.bob, daily+"/attempt/steps", `{"word":"cord"}`, `{"word":"word"}`, `{"word":"worm"}`)

	custom := "/puzzles/" + r.post(r.bob, "/puzzles", `{"dictionary":"own","from":"haus","to":"mais"}`).Text("id")
	r.post(r.bob, custom+"/attempt", "")
	r.post(r.bob, custom+"/attempt/choices", "")
	r.post(r.bob, custom+"/attempt/give-up", "")

	bothEnds := "/puzzles/" + r.post(r.ada, "/puzzles", `{"from":"cat","to":"dog"}`).Text("id")
	r.post(r.ada, bothEnds+"/attempt", "")
	r.post(r.ada, bothEnds+"/attempt/steps", `{"word":"dot","end":"target"}`)
	r.laterPost(r.ada, bothEnds+"/attempt/steps", `{"word":"cot"}`)
	clued := "/puzzles/" + r.post(r.ada, "/puzzles", `{"clued":true,"from":"cat","to":"dog"}`).Text("id")
	r.post(r.ada, clued+"/attempt", "")
	r.post(r.ada, clued+"/attempt/hints", "")
	r.laterRead(r.ada, clued+"/attempt")
	group := r.post(r.ada, "/groups", `{"name":"Breakfast Club"}`).Text("id")
	r.post(r.bob, "/groups/"+group+"/members", "")
	eve := r.Guest(r.t, "Eve")
	r.post(eve, "/groups/"+group+"/members", "")
	r.do(r.ada, "DELETE", "/groups/"+group+"/members/"+eve.ID, "")
	r.do(eve, "PATCH", "/me", `{"private":true}`)
	homework := "/puzzles/" + r.post(r.ada, "/groups/"+group+"/assignments", `{"from":"lead","to":"gold","due":"2026-03-13"}`).Text("puzzle")
	r.post(r.bob, homework+"/attempt", "")
	r.bob.Post(homework+"/attempt/steps", `{"word":"leed"}`).WantStatus(422)
	r.laterRead(r.ada, "/groups/"+group+"/removals", "/groups/"+group+"/grid", "/groups/"+group+"/members/"+r.bob.ID+"/work")
	r.do(r.ada, "PATCH", "/me", `{"tz":"Asia/Tokyo"}`)

	r.laterRead(r.ada, "/me", "/me/stats", "/groups", daily, daily+"/attempt", daily+"/attempt/review", "/leaderboards?period=week")
	r.laterRead(r.bob, daily+"/attempt", custom+"/attempt", daily+"/leaderboard?group="+group)
	r.laterPost(r.bob, daily+"/attempt/steps", `{"word":"warm"}`)
	r.writes = append(r.writes, exchange{Method: "GET", Path: daily + "/leaderboard", Token: r.bob.Token})
}

func (r *recorder) signUp() {
	const credentials = `{"username":"ada","password":"lantern gravel moss"}`
	apptest.Must(r.Players.SetupPath(r.t.Context()))
	r.ada.Token = r.post(r.ada, "/accounts", credentials).Text("token")
	bot := r.As(r.t, r.post(r.ada, "/me/tokens", `{"label":"My bot"}`).Text("token"))
	r.Visitor(r.t).Post("/sessions", `{"username":"ada","password":"a wrong guess"}`).WantStatus(http.StatusUnauthorized)
	r.laterRead(bot, "/me/account", "/me/tokens")
	r.laterPost(r.Visitor(r.t), "/sessions", credentials)
}

// open makes one of Ada's rooms, and seats the players.
func (r *recorder) open(plan string, players ...*servertest.Client) (actions string) {
	room := "/rooms/" + r.post(r.ada, "/rooms", plan).Text("code")
	for _, who := range players {
		r.post(who, room+"/players", "")
	}
	r.laterRead(r.ada, room)
	r.laterRead(r.bob, room)
	return room + "/actions"
}

func (r *recorder) race() {
	const start, submit = `{"type":"start","from":"cat","to":"dog"}`, `{"type":"submit","ladder":["cat","cot","dot","dog"]}`
	unruly := r.Guest(r.t, "Unruly")
	race := r.open(`{"game":"race","words":["cat","cot","dot","dog","cog"]}`, r.bob, unruly)
	r.post(r.ada, race, `{"type":"kick","player":"`+unruly.ID+`"}`, start)
	r.post(r.bob, race, submit)
	r.post(r.ada, race, start)
	r.post(r.bob, race, `{"type":"draft","ladder":["cat","cot"]}`)
	r.laterPost(r.bob, race, submit)
}

// teach keeps a class, with one race whose room has gone and one that runs.
func (r *recorder) teach() {
	const start, submit = `{"type":"start","from":"cat","to":"cot"}`, `{"type":"submit","ladder":["cat","cot"]}`
	made := r.post(r.ada, "/classes", `{"name":"Owls","names":["Amelia","Ben"]}`)
	class, plan := "/classes/"+made.Text("id"), `{"game":"race","class":"`+made.Text("id")+`"}`
	amelia := r.As(r.t, r.post(r.Visitor(r.t), "/sessions/card", `{"key":"`+made.Text("children.0.card.key")+`"}`).Text("token"))
	race := func() (room string) {
		room = "/rooms/" + r.post(r.ada, "/rooms", plan).Text("code")
		r.post(amelia, room+"/players", "")
		r.post(r.ada, room+"/actions", start)
		return room
	}
	gone := race()
	r.post(amelia, gone+"/actions", submit)
	r.do(r.ada, "DELETE", gone, "")
	r.laterPost(amelia, race()+"/actions", submit)
	r.laterRead(amelia, "/me", "/me/class-race")
	r.laterRead(r.ada, class, class+"/races")
	r.laterPost(r.Visitor(r.t), "/sessions/card", `{"code":"`+made.Text("children.1.card.code")+`"}`)
}

func (r *recorder) takeTurns() {
	ghost := r.open(`{"game":"ghost","dictionary":"en-us"}`, r.ada, r.bob)
	r.post(r.ada, ghost, `{"type":"start"}`, `{"type":"letter","letter":"q"}`)
	r.post(r.bob, ghost, `{"type":"letter","letter":"x"}`)
	r.laterPost(r.ada, ghost, `{"type":"challenge"}`)

	replayed := r.open(`{"game":"grid","dictionary":"en-us"}`, r.ada, r.bob)
	r.post(r.ada, replayed, `{"type":"start","seed":"do"}`, `{"type":"pass"}`)
	r.post(r.bob, replayed, `{"type":"pass"}`)
	r.post(r.ada, replayed, `{"type":"start","seed":"so"}`)
	r.laterRead(r.ada, strings.TrimSuffix(replayed, "actions")+"games/1")

	grid := r.open(`{"game":"grid","dictionary":"en-us"}`, r.ada, r.bob)
	r.post(r.ada, grid, `{"type":"add_bot","level":"easy"}`, `{"type":"start","seed":"do","row":4,"col":4}`)
	r.laterPost(r.ada, grid, `{"type":"place","word":"dot","row":4,"col":5}`)
}
