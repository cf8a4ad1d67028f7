package rooms_test

import (
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

func (r turnRoom) place(seat int, word string, row, col int) servertest.Answer {
	return r.act(seat, "place", "word", word, "row", row, "col", col)
}

func TestAGameOfDoDotHotRunsUntilAllPass(t *testing.T) {
	t.Parallel()
	room := openTurnRoom(t, servertest.New(t), fields{"game": "grid"}, "Ann", "Bob")
	room.players[1].Get(room.path).Want("grid.cells", []any{}).Want("grid.scores", room.each(0, 0)).Want("grid.rows", 10)
	room.act(0, "pass").WantProblem(409, "wrong_phase")
	room.act(0, "start", "seed", "nite").WantProblem(422, "unknown_word")
	room.act(0, "start", "seed", "do", "row", 10).WantProblem(422, "bad_cell")
	room.act(0, "start", "seed", "Do", "row", 0, "col", 0).OK().Want("grid.turn", room.id(0)).
		Want("grid.cells", []fields{{"row": 0, "col": 0, "word": "do"}}).Want("grid.open", []fields{{"row": 0, "col": 1}, {"row": 1, "col": 0}})

	room.place(0, "dot", 0, 1).OK().Want("grid.cells.1", fields{"row": 0, "col": 1, "word": "dot", "player": room.id(0)})
	room.act(0, "place", "word", "hot").WantProblem(409, "not_your_turn")
	room.place(0, "hot", 0, 2).WantProblem(409, "not_your_turn")
	room.act(1, "place", "word", "hot").WantProblem(422, "invalid_request")
	room.place(1, "zzz", 1, 0).WantProblem(422, "bad_cell")
	for word, code := range map[string]string{"zzz": "unknown_word", "do": "word_used", "cat": "illegal_move", "dots": "plural_or_past"} {
		room.place(1, word, 1, 1).WantProblem(422, code)
	}
	room.act(1, "pass").OK().Want("grid.winners", []any{}).Want("grid.log.1", fields{"player": room.id(1)})
	room.act(0, "pass").OK().Want("phase", "finished").Want("grid.winners", []string{room.id(0)}).Want("grid.ending", "all_passed")

	// In a rematch the other player starts, and the score runs on.
	room.act(0, "start", "seed", "pen").OK().Want("grid.turn", room.id(1)).Want("grid.cells", []fields{{"row": 4, "col": 4, "word": "pen"}})
	room.place(1, "pan", 4, 5).OK().Want("grid.scores", room.each(1, 1)).Want("grid.games.1.scores", room.each(0, 1))
	room.act(0, "pass").OK()
	room.act(1, "pass").OK().Want("grid.winners", []string{room.id(0), room.id(1)})
}

func TestBranchingPluralsAndTheTargetWord(t *testing.T) {
	t.Parallel()
	options := fields{"rows": 3, "cols": 4, "branching": true, "plurals_and_past": true, "target": "HOT"}
	room := openTurnRoom(t, servertest.New(t), fields{"game": "grid", "options": options}, "Ann", "Bob")
	room.act(0, "start", "seed", "plant").WantProblem(422, "no_ladder")
	room.act(0, "start", "seed", "dot").OK()
	room.place(0, "dots", 1, 2).OK()
	room.place(1, "hot", 0, 1).OK().Want("phase", "finished").Want("grid.scores", room.each(1, 5))
}

func TestTheFanboysSeriesIsSevenGames(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	room := openTurnRoom(t, server, fields{"game": "grid", "options": fields{"series": true}}, "Ann", "Bob")
	room.players[0].Post("/rooms", fields{"game": "grid", "options": fields{"series": "fanboys"}}).Want("grid.series", true)
	var last servertest.Answer
	for i, game := range [][2]string{{"for", "far"}, {"and", "end"}, {"nor", "not"}, {"but", "bat"}, {"or", "of"}, {"yet", "yes"}, {"so", "go"}} {
		room.act(0, "start").OK().Want("grid.cells.0.word", game[0])
		room.place(i%2, game[1], 4, 5).OK()
		room.act(1-i%2, "pass").OK()
		last = room.act(i%2, "pass").OK()
	}
	last.Want("grid.scores", room.each(4, 3)).Want("grid.winners", []string{room.id(0)}).Want("grid.games.6.seed", "so")
}

func TestAPersonStartsAgainstTheComputer(t *testing.T) {
	t.Parallel()
	host := servertest.New(t).Guest(t, "Ann")
	room := turnRoom{players: []*servertest.Client{host}}
	room.path = "/rooms/" + host.Post("/rooms", fields{"game": "grid", "words": []string{"at", "hat", "chat", "chant"}}).Text("code")
	room.act(0, "start").WantProblem(409, "wrong_phase")
	bot := room.act(0, "add_bot", "level", "hard").OK().Text("players.0.id")
	host.Post(room.path+"/players", nil).OK()
	room.act(0, "start", "seed", "at").OK().Want("grid.turn", host.ID).Want("grid.log", []any{})
	room.place(0, "hat", 4, 5).OK().Want("grid.cells.2.word", "chat").Want("grid.cells.2.player", bot).Want("grid.turn", host.ID)
}

func TestTheBigScreenBlanksASensitiveWordOnTheGrid(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	room := openTurnRoom(t, server, fields{"game": "grid"}, "Ann", "Bob")
	room.act(0, "start", "seed", "rope").OK()
	room.place(0, "rape", 4, 5).OK()
	room.players[1].Get(room.path).Want("grid.cells.1.word", "rape")
	server.Visitor(t).Get(room.path+"?screen="+room.screenKey).OK().Want("grid.cells.1.word", "____").Want("grid.log.0.word", "____")
}

func TestAnEarlierGameAndTheOwnListCanBeRead(t *testing.T) {
	t.Parallel()
	room := openTurnRoom(t, servertest.New(t), fields{"game": "grid", "words": []string{"do", "dot", "hot"}}, "Ann")
	room.act(0, "start", "seed", "do").OK().Want("grid.words", []string{"do", "dot", "hot"})
	room.act(0, "pass").OK()
	room.act(0, "start", "seed", "dot").OK().Want("grid.number", 2)
	ann := room.players[0]
	ann.Get(room.path+"/games/1").OK().Want("phase", "finished").Want("grid.cells.0.word", "do")
	ann.Get(room.path+"/games/3").WantProblem(404, "not_found")
	ann.Get(room.path+"/grid/words?prefix=h").OK().Want("items", []string{"hot"})
}

func TestASheetOfDoDotHotIsChecked(t *testing.T) {
	t.Parallel()
	visitor := servertest.New(t).Visitor(t)
	visitor.Post("/grid/sheet", fields{"seed": "Do", "target": "hot"}).OK().Want("seed.word", "do")
	visitor.Post("/grid/sheet", fields{"seed": "plant", "target": "hot"}).WantProblem(422, "no_ladder")
}
