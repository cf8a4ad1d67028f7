package rooms_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

func hostPlays(options fields) fields {
	options["host_plays"] = true
	return fields{"game": "race", "options": options}
}

func TestWhoeverPlaysSeesARivalsStepsAndNoWordByAnyRoute(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	room := openTurnRoom(t, server, hostPlays(fields{"targets": []string{"ward"}}), "Ada", "Bo")
	other := server.Another(t)
	streams := []*servertest.Stream{room.players[0].Follow(room.path + "/events"), other.As(t, room.players[1].Token).Follow(room.path + "/events")}
	started := room.act(0, "start", "from", "cold", "to", "warm").OK().Want("phase", "playing")
	ladders := [][]string{{"cold", "bold", "bald"}, {"cold", "wold", "wolf"}}
	room.act(0, "draft", "ladder", ladders[0]).OK()
	room.act(1, "draft", "ladder", ladders[1]).OK()

	for seat, player := range room.players {
		answers := []servertest.Answer{
			started, streams[seat].Until("race.rivals.0.steps", 2.0).Answer, room.act(seat, "draft", "ladder", ladders[seat]).Want("race.rivals.0.steps", 2),
			player.Post(room.path+"/players", nil), player.Post(room.path+"/proposal", fields{"from": "cold", "to": "warm"}).WantStatus(http.StatusForbidden),
			player.Get(room.path + "/wildcards?from=cold&to=warm").WantStatus(http.StatusForbidden), player.Get("/me/export").OK(), player.Get("/rooms").OK(),
		}
		for _, route := range []string{"", "?screen=", "/door", "/report", "/report.csv", "/games/1"} {
			answers = append(answers, player.Get(room.path+route))
		}
		secrets := append([]string{"screen_key", `"solution"`, `"par"`, "ward"}, ladders[1-seat][1:]...)
		for _, answer := range answers {
			for _, secret := range secrets {
				if body := string(answer.Body); strings.Contains(body, secret) {
					t.Errorf("seat %d was sent %s in %s", seat, secret, body)
				}
			}
		}
	}
	server.Visitor(t).Get(room.path + "?screen=").WantStatus(http.StatusUnauthorized)
	room.players[0].Get(room.path+"/report").WantProblem(http.StatusConflict, "wrong_phase")

	room.act(0, "submit", "ladder", []string{"cold", "cord", "card", "ward", "warm"}).OK().
		Want("race.winner", room.id(0)).Want("race.par", 4).Want("race.entries.1.ladder.1", "wold")
	room.players[0].Get(room.path + "/report").OK()
}

func TestAHostWithoutASeatSeesNoWordEither(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	host, room, _ := openRace(t, server, fields{"host_plays": true})
	bo := seat(t, server, room, "Bo")
	host.Post(room+"/actions", `{"type":"start","from":"cold","to":"warm"}`).OK()
	bo.Post(room+"/actions", `{"type":"draft","ladder":["cold","wold"]}`).OK()
	host.Get(room).OK().Want("race.entries.0", nil).Want("race.solution", nil).Want("race.rivals.0.steps", 1)
	host.Post(room+"/actions", `{"type":"give_up"}`).WantProblem(http.StatusForbidden, "forbidden")
	bo.Post(room+"/leave", nil).OK()
	bo.Get(room).WantStatus(http.StatusForbidden)
}

func TestAStreamWakesAtACountdownsEndAndAtTheComputersMoves(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	room := openTurnRoom(t, server, fields{"game": "race", "options": fields{"duel": true}}, "Ada")
	room.act(0, "add_bot", "level", "hard").OK().Want("players.1.name", "Computer")
	room.act(0, "ready").OK().Want("race.duel.stage", "countdown").Want("race.from", nil)
	stream := server.Another(t).As(t, room.players[0].Token).Follow(room.path + "/events")
	server.Clock.Advance(3 * time.Second)
	stream.Until("race.duel.stage", "racing").Want("race.rivals.0.steps", 0)
	server.Clock.Advance(time.Minute)
	stream.Until("race.duel.played", 1.0).Want("race.winner_name", "Computer")
}

func TestGivingUpAddsNoStatusToTheFourThatClientsKnow(t *testing.T) {
	t.Parallel()
	room := openTurnRoom(t, servertest.New(t), hostPlays(fields{}), "Ada", "Bo")
	room.act(0, "start", "from", "cold", "to", "warm").OK()
	room.act(0, "give_up").OK().Want("race.entries.0.status", "disqualified").Want("race.entries.0.gave_up", true).Want("race.entries.0.fault", nil)
	room.players[1].Get(room.path).Want("race.rivals.0.status", "disqualified").Want("race.rivals.0.gave_up", true)
}
