package rooms_test

import (
	"net/http"
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

// turnRoom is a room of Ghost or Do Dot Hot. Its first player is the host.
type turnRoom struct {
	path, screenKey string
	players         []*servertest.Client
}

func openTurnRoom(t *testing.T, server *servertest.Server, plan fields, names ...string) turnRoom {
	t.Helper()
	var room turnRoom
	for _, name := range names {
		room.players = append(room.players, server.Guest(t, name))
	}
	created := room.players[0].Post("/rooms", plan).WantStatus(http.StatusCreated)
	room.path, room.screenKey = "/rooms/"+created.Text("code"), created.Text("screen_key")
	for _, player := range room.players {
		player.Post(room.path+"/players", nil).OK()
	}
	return room
}

// act sends an action for a seat. The rest is a name, a value, a name, and so on.
func (r turnRoom) act(seat int, kind string, rest ...any) servertest.Answer {
	action := fields{"type": kind}
	for i := 0; i < len(rest); i += 2 {
		action[rest[i].(string)] = rest[i+1]
	}
	return r.players[seat].Post(r.path+"/actions", action)
}

func (r turnRoom) id(seat int) string { return r.players[seat].ID }

// each gives the seats' numbers under their ids.
func (r turnRoom) each(numbers ...int) fields {
	byID := fields{}
	for seat, n := range numbers {
		byID[r.id(seat)] = n
	}
	return byID
}

func TestTheOptionsOfAGameAreCheckedWhenItsRoomIsMade(t *testing.T) {
	t.Parallel()
	host := servertest.New(t).Guest(t, "Ann")
	for _, c := range []struct {
		game    string
		options fields
		code    string
	}{
		{"ghost", fields{"min_length": -1}, "invalid_request"},
		{"ghost", fields{"min_length": 7}, "invalid_request"},
		{"grid", fields{"rows": 0}, "invalid_request"},
		{"grid", fields{"rows": 2}, "invalid_request"},
		{"grid", fields{"cols": 21}, "invalid_request"},
		{"grid", fields{"series": "weekly"}, "invalid_request"},
		{"grid", fields{"series": fields{}}, "invalid_request"},
		{"grid", fields{"target": "nite"}, "unknown_word"},
	} {
		host.Post("/rooms", fields{"game": c.game, "options": c.options}).WantProblem(422, c.code)
	}
}

func TestAComputersTurnSurvivesARestart(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	room := openTurnRoom(t, server, fields{"game": "ghost"}, "Ann")
	room.act(0, "add_bot", "level", "hard").OK()
	room.act(0, "start").OK()
	room.act(0, "letter", "letter", "d").OK().Want("ghost.fragment", "do")
	server.Restart(t)
	room.act(0, "letter", "letter", "n").OK().Want("ghost.fragment", "dono").Want("ghost.turn", room.id(0))

	// Computers on their own have more turns than one request plays, so one is left waiting.
	host := room.players[0]
	alone := turnRoom{players: room.players}
	alone.path = "/rooms/" + host.Post("/rooms", fields{"game": "grid", "options": fields{"branching": true}}).Text("code")
	alone.act(0, "add_bot", "level", "medium").OK()
	before := alone.act(0, "start", "seed", "bat").OK().Want("phase", "playing")
	server.Restart(t)
	if was, is := before.Field("grid.cells").([]any), host.Get(alone.path).OK().Field("grid.cells").([]any); len(is) <= len(was) {
		t.Errorf("%d words before the restart, and %d after", len(was), len(is))
	}
}

func TestTheHostActsForEveryoneOnASharedDevice(t *testing.T) {
	t.Parallel()
	room := openTurnRoom(t, servertest.New(t), fields{"game": "grid"}, "Ann", "Bob")
	cy := room.act(0, "add_player", "name", "Cy").OK().Text("players.2.id")
	room.act(0, "start", "seed", "do").OK().Want("my_turn", true)
	room.place(0, "dot", 4, 5).OK().Want("my_turn", nil)
	room.place(0, "hot", 4, 6).WantProblem(409, "not_your_turn")
	room.place(1, "hot", 4, 6).OK().Want("grid.turn", cy)
	room.place(1, "hat", 4, 7).WantProblem(409, "not_your_turn")
	room.place(0, "hat", 4, 7).OK().Want("grid.cells.3.player", cy).Want("grid.turn", room.id(0))
}

func TestSeatsAreFixedOnceAGameBeginsAndTheComputerTakesOverFromOneRemoved(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	room := openTurnRoom(t, server, fields{"game": "grid"}, "Ann", "Bob")
	room.act(0, "add_bot", "level", "genius").WantProblem(422, "invalid_request")
	room.act(1, "add_bot", "level", "easy").WantProblem(403, "forbidden")
	room.act(0, "start", "seed", "do").OK()
	server.Guest(t, "Cy").Post(room.path+"/players", nil).WantProblem(409, "wrong_phase")
	room.act(0, "add_bot", "level", "easy").WantProblem(409, "wrong_phase")
	room.players[1].Post(room.path+"/players", nil).OK().Want("player_count", 2)

	room.place(0, "dot", 4, 5).OK()
	after := room.act(0, "kick", "player", room.id(1)).OK().Want("players.1.bot", true).Want("grid.turn", room.id(0))
	after.Want("grid.cells.2.player", after.Text("players.1.id"))
	room.act(1, "pass").WantProblem(403, "forbidden")
}
