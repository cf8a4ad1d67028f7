package rooms_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

// fields is a JSON object.
type fields = map[string]any

var warmingUp = []string{"cold", "cord", "card", "ward", "warm"}

// openRace is a race's host, and the path and screen key of its room.
func openRace(t *testing.T, server *servertest.Server, options fields) (host *servertest.Client, room, key string) {
	t.Helper()
	host = server.Guest(t, "Teacher")
	created := host.Post("/rooms", fields{"game": "race", "options": options}).WantStatus(http.StatusCreated)
	return host, "/rooms/" + created.Text("code"), created.Text("screen_key")
}

func seat(t *testing.T, server *servertest.Server, room, name string) *servertest.Client {
	t.Helper()
	contestant := server.Guest(t, name)
	contestant.Post(room+"/players", nil).OK()
	return contestant
}

func TestAStrictRoundThroughTheAPI(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	host, room, key := openRace(t, server, fields{})
	ada, bo, stranger := seat(t, server, room, "Ada"), seat(t, server, room, "Bo"), server.Guest(t, "Cy")
	actions := room + "/actions"

	host.Get(room).OK().Want("phase", "lobby").Want("player_count", 2).Want("players.1.id", bo.ID).Want("players.1.bot", false).
		Want("race.rules", "link").Want("race.mode", "strict").Want("race.entries", []any{})
	for _, path := range []string{room, room + "/events"} {
		stranger.Get(path).WantProblem(403, "forbidden")
		server.Visitor(t).Get(path).WantProblem(401, "unauthorized")
		server.Visitor(t).Get(path+"?screen=wrong").WantProblem(403, "forbidden")
	}
	ada.Get("/rooms/XXXXXX/events").WantProblem(404, "not_found")
	ada.Get("/rooms/%00").WantProblem(404, "not_found")
	ada.Post(actions, fields{"type": "start"}).WantProblem(403, "forbidden")
	ada.Post(actions, fields{"type": "submit", "ladder": warmingUp}).WantProblem(409, "wrong_phase")
	ada.Post(actions, fields{"type": "dance"}).WantProblem(422, "invalid_request")
	host.Post(actions, fields{"type": "start", "from": "cold", "to": "rhythm"}).WantProblem(422, "no_ladder")
	host.Post(actions, fields{"type": "start", "from": "cold", "to": "warm", "revision": 1}).WantProblem(409, "stale_revision")
	started := host.Post(actions, fields{"type": "start", "from": "COLD", "to": "warm"}).OK().
		Want("phase", "playing").Want("race.round", 1).Want("race.from", "cold").Want("race.par", 4)

	ada.Post(actions, fields{"type": "draft", "ladder": []string{"cold", "cald"}}).OK().Want("revision", started.Field("revision"))
	ada.Post(actions, fields{"type": "draft"}).WantProblem(422, "invalid_request")
	ada.Post(actions, fields{"type": "submit"}).WantProblem(422, "invalid_request")
	host.Post(actions, fields{"type": "judge", "name": "Pat"}).WantProblem(422, "invalid_request")
	server.Visitor(t).Get(room+"?screen="+key).OK().Want("race.entries.0.ladder", []string{"cold", "cald"}).Want("race.solution", nil).Want("screen_key", nil)
	ada.Post(actions, fields{"type": "submit", "ladder": []string{"cold", "cord"}}).WantProblem(422, "wrong_ends")
	ada.Post(actions, fields{"type": "submit", "ladder": []string{"cold", "card", "warm"}}).OK().
		Want("race.entries.0.status", "disqualified").Want("race.entries.0.fault.index", 1).Want("race.entries.0.fault.code", "illegal_move")
	ada.Post(actions, fields{"type": "submit", "ladder": warmingUp}).WantProblem(409, "disqualified")
	bo.Post(actions, fields{"type": "submit", "ladder": warmingUp}).OK().Want("phase", "finished").Want("race.winner", bo.ID)
	ada.Post(actions, fields{"type": "submit", "ladder": warmingUp}).WantProblem(409, "wrong_phase")
	ada.Get(room).OK().Want("race.entries.0.ladder", warmingUp).Want("race.entries.1.player", ada.ID).Want("race.par", 4)

	host.Post(actions, fields{"type": "lock"}).OK()
	stranger.Post(room+"/players", nil).WantProblem(403, "forbidden")
	stranger.Get(room+"/door").OK().Want("closed", "The host has locked this room.")
	ada.Post(room+"/players", fields{"name": "Other"}).OK().Want("me.name", "Ada")
	ada.Get("/rooms").OK().Want("items.0.hosting", false)
	ada.Get(room+"/report").WantProblem(403, "forbidden")
	host.Get(room+"/report").OK().Want("table.0.name", "Bo").Want("rounds.0.entries.1.status", "disqualified")
	if csv := string(host.Get(room + "/report.csv").OK().Body); !strings.Contains(csv, "1,cold,warm,,4,Bo,won,1,5,4,") {
		t.Errorf("the report lacks the winner: %s", csv)
	}
	ada.Do(http.MethodDelete, room, nil).WantProblem(403, "forbidden")
	host.Do(http.MethodDelete, room, nil).OK()
	host.Get(room).WantProblem(404, "not_found")
}

func TestAHostsToolsThroughTheAPI(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	host, room, _ := openRace(t, server, fields{"preset": "young_class"})

	host.Post(room+"/proposal", fields{"from": "cat", "to": "dog"}).OK().Want("found", true).Want("par", 3)
	host.Post(room+"/proposal", nil).OK().Want("found", true)
	host.Get(room+"/wildcards?from=tree&to=try").OK().Want("letters.0", fields{"letter": "e", "par": 1})
	host.Post("/rooms/words", "1. Night\n2. coat\n3. coat\n").OK().Want("words", []string{"night", "coat"}).Want("problems", []any{})
	host.Post("/rooms/linkage", fields{"game": "race", "words": []string{"cat", "cot", "dot", "zebra"}}).OK().
		Want("largest_group", 3).Want("isolated_words", []string{"zebra"}).Want("example.par", 2)
	server.Visitor(t).Post("/worksheets", fields{"targets": []string{"coat", "rhythm"}}).OK().
		Want("puzzles.0.to", "coat").Want("unreachable.0.word", "rhythm")
}

func TestOfAHundredLaddersHandedInAtOnceThroughTwoServersOneWins(t *testing.T) {
	t.Parallel()
	first := servertest.New(t)
	servers := []*servertest.Server{first, first.Another(t)}
	host, room, _ := openRace(t, first, fields{})
	contestants := make([]*servertest.Client, 100)
	for i := range contestants {
		contestants[i] = seat(t, servers[i%2], room, fmt.Sprintf("Pupil %d", i))
	}

	for _, playOn := range []bool{false, true} {
		host.Post(room+"/actions", fields{"type": "start", "from": "cold", "to": "warm", "play_on": playOn}).OK()
		answers := make([]servertest.Answer, len(contestants))
		var handing sync.WaitGroup
		signal := make(chan struct{})
		for i, contestant := range contestants {
			handing.Go(func() {
				<-signal
				answers[i] = contestant.Post(room+"/actions", fields{"type": "submit", "ladder": warmingUp})
			})
		}
		close(signal)
		handing.Wait()

		winners := 0
		after := host.Get(room).OK().Want("phase", "finished")
		for i, answer := range answers {
			switch {
			case answer.Text("race.winner") == contestants[i].ID:
				winners++
				after.Want("race.winner", contestants[i].ID)
			case playOn:
				answer.OK()
			default:
				answer.WantProblem(409, "wrong_phase")
			}
		}
		if stored := strings.Count(string(after.Body), `"status":"won"`); winners != 1 || stored != 1 {
			t.Errorf("with play_on %v, %d were told that they won, and the room has %d winners", playOn, winners, stored)
		}
		if playOn {
			after.Want("race.entries.99.place", 100)
		}
	}
}

func TestAContestantIsSentNoRivalsLadderSolutionOrKey(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	host, room, key := openRace(t, server, fields{"play_on": true, "targets": []string{"night"}})
	ada, bo, cy := seat(t, server, room, "Ada"), seat(t, server, room, "Bo"), seat(t, server, room, "Cy")
	actions, stream := room+"/actions", ada.Follow(room+"/events")

	started := host.Post(actions, fields{"type": "start", "from": "cold", "to": "warm"}).OK()
	stream.Until("phase", "playing")
	cy.Post(actions, fields{"type": "draft", "ladder": []string{"cold", "gold"}}).OK()
	cy.Post(actions, fields{"type": "submit", "ladder": []string{"cold", "gold", "warm"}}).OK()
	bo.Post(actions, fields{"type": "submit", "ladder": warmingUp}).OK()
	stream.Until("race.winner", bo.ID)
	wild := host.Post(actions, fields{"type": "wildcard", "letter": "r"}).OK()
	stream.Until("race.wildcard", "r")

	sent := []servertest.Answer{
		ada.Get(room).OK(), ada.Get(room + "/door").OK(), ada.Get("/rooms").OK(), ada.Get("/me/export").OK(), ada.Post(room+"/players", nil).OK(),
		ada.Post(actions, fields{"type": "draft", "ladder": []string{"cold", "bold"}}).OK(),
		ada.Post(room+"/proposal", fields{"from": "cold", "to": "warm"}), ada.Get(room + "/wildcards?from=cold&to=warm"),
		ada.Get(room + "/report"), ada.Get(room + "/report.csv"),
	}
	for _, event := range stream.Seen {
		sent = append(sent, event.Answer)
	}
	secrets := []string{key, cy.ID, "gold", "cord", "ward", "night", "solution", "par", started.Text("race.solution.1"), wild.Text("race.solution.1")}
	for _, answer := range sent {
		for _, secret := range secrets {
			if secret != "warm" && strings.Contains(string(answer.Body), `"`+secret+`"`) {
				t.Errorf("%q was sent in %s", secret, answer.Body)
			}
		}
	}

	host.Post(actions, fields{"type": "end_round"}).OK()
	stream.Until("phase", "finished").Want("race.entries.0.ladder", warmingUp).Want("race.entries.2", nil).
		Want("race.solution", wild.Field("race.solution")).Want("screen_key", nil)
}

func TestStreamsFollowARoomAcrossServersAndARestart(t *testing.T) {
	t.Parallel()
	first := servertest.New(t)
	second := first.Another(t)
	host, room, key := openRace(t, first, fields{"seconds": 60})
	ada, bo := seat(t, first, room, "Ada"), seat(t, first, room, "Bo")
	actions, watch := room+"/actions", room+"/events?screen="+key
	screen, bos := second.Visitor(t).Follow(watch), second.As(t, bo.Token).Follow(room+"/events")
	screen.Next().Want("phase", "lobby").Want("role", "screen")

	host.Post(actions, fields{"type": "start", "from": "cold", "to": "warm"}).OK()
	bos.Until("phase", "playing")
	ada.Post(actions, fields{"type": "draft", "ladder": warmingUp[:2]}).OK()
	screen.Until("race.entries.0.ladder.1", "cord")
	host.Post(actions, fields{"type": "kick", "player": bo.ID}).OK()
	if last := bos.Next(); last.Name != "gone" || bos.Next().Name != "" {
		t.Errorf("after a rival's draft and his own removal, Bo was sent %s %s, want only gone", last.Name, last.Body)
	}

	second.Restart(t) // it would fail to stop while a stream was open
	screen = second.Visitor(t).Follow(watch)
	screen.Next().Want("race.entries.0.ladder", warmingUp[:2])

	first.Clock.Advance(time.Minute)
	ada.Get(room).OK().Want("phase", "finished")
	screen.Until("race.ending", "time_up")
	host.Do(http.MethodDelete, room, nil).OK()
	if last := screen.Next(); last.Name != "gone" {
		t.Errorf("after the room was deleted, the screen was sent %s %s", last.Name, last.Body)
	}
}

func TestWrongCodesAreThrottledButNobodySeatedIs(t *testing.T) {
	t.Parallel()
	server := servertest.New(t, func(cfg *handlers.Config) { cfg.RateLimit = true })
	host, room, key := openRace(t, server, fields{})
	ada, guesser := seat(t, server, room, "Ada"), server.Guest(t, "Guesser")

	for range 20 {
		guesser.Post("/rooms/XXXXXX/players", nil).WantProblem(404, "not_found")
	}
	for range 300 {
		guesser.Post("/rooms/XXXXXX/players", nil).WantProblem(429, "rate_limited")
	}
	guesser.Post(room+"/players", nil).WantProblem(429, "rate_limited")
	seat(t, server, room, "Classmate")

	for range 280 {
		server.Visitor(t).Get(room+"?screen=wrong").WantProblem(403, "forbidden")
	}
	server.Visitor(t).Get(room+"/door").WantProblem(429, "rate_limited")
	ada.Post(room+"/players", nil).OK()
	host.Get(room).OK()
	server.Visitor(t).Get(room + "?screen=" + key).OK()

	server.Clock.Advance(5 * time.Second)
	guesser.Post(room+"/players", nil).OK()
}
