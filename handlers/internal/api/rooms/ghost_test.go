package rooms_test

import (
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/servertest"
)

// spell writes letters in turn from a seat; a question mark is a challenge.
func (r turnRoom) spell(seat int, letters string) (last servertest.Answer) {
	for i, letter := range []rune(letters) {
		if letter == '?' {
			last = r.act((seat+i)%2, "challenge").OK()
		} else {
			last = r.act((seat+i)%2, "letter", "letter", string(letter)).OK()
		}
	}
	return last
}

func TestAMatchOfGhostRunsToThreeLosses(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	room := openTurnRoom(t, server, fields{"game": "ghost"}, "Ann", "Bob")
	ann, bob := room.id(0), room.id(1)
	server.Guest(t, "Cy").Post(room.path+"/players", nil).WantProblem(409, "room_full")
	room.players[1].Get(room.path).Want("ghost.log", []any{}).Want("ghost.losses", room.each(0, 0)).Want("ghost.words.0", "cabin")
	room.act(0, "letter", "letter", "c").WantProblem(409, "wrong_phase")
	room.act(1, "start").WantProblem(403, "forbidden")

	room.act(0, "start").OK().Want("phase", "playing").Want("ghost.turn", ann).Want("ghost.fragment", "")
	room.act(0, "start").WantProblem(409, "wrong_phase")
	room.act(0, "challenge").WantProblem(422, "illegal_move")
	room.act(1, "letter", "letter", "c").WantProblem(409, "not_your_turn")
	room.act(0, "letter", "letter", "ca").WantProblem(422, "invalid_request")
	room.act(0, "pass").WantProblem(422, "invalid_request")

	room.spell(0, "Cxa?").Want("ghost.losses", room.each(1, 0)).Want("ghost.turn", bob).
		Want("ghost.log.3", fields{"player": bob, "type": "challenge", "fragment": "cxa", "loser": ann}).
		Want("ghost.chances", []fields{{"round": 1, "fragment": "cx", "type": "challenge"}})
	room.spell(1, "d?").Want("ghost.log.5.witness", "doggy").Want("ghost.losses", room.each(2, 0))
	room.spell(0, "cater").Want("phase", "finished").Want("ghost.winner", bob).Want("ghost.turn", nil)
	room.act(1, "letter", "letter", "c").WantProblem(409, "wrong_phase")

	room.act(0, "start").OK().Want("ghost.turn", bob).Want("ghost.log", []any{}).Want("ghost.wins", room.each(0, 1))
}

func TestAChallengedWriterNamesTheWitness(t *testing.T) {
	t.Parallel()
	plan := fields{"game": "ghost", "words": []string{"Año", "añejo", "oso"}, "options": fields{"name_witness": true, "min_length": 4}}
	room := openTurnRoom(t, servertest.New(t), plan, "Ann", "Bob")
	room.act(0, "start").OK().Want("ghost.word_count", 1)
	room.spell(0, "a?").Want("ghost.challenged", true).Want("ghost.turn", room.id(0))
	room.act(0, "witness", "word", "AÑEJO").OK().Want("ghost.losses", room.each(0, 1))
	room.spell(1, "a?")
	room.act(1, "witness", "word", "año").OK().Want("ghost.losses", room.each(0, 2))
	room.spell(0, "a?")
	room.act(0, "witness").OK().Want("ghost.losses", room.each(1, 2))
}

func TestGhostNeverVolunteersADictionarysSensitiveWord(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	server.Publish(t, "two", "en", "rapist table")
	room := openTurnRoom(t, server, fields{"game": "ghost", "dictionary": "two"}, "Ann", "Bob")
	room.act(0, "start").OK()
	ended := room.spell(0, "r?").Want("ghost.log.1.witness", "______").Want("ghost.losses", room.each(0, 1))
	listed := room.players[0].Get(room.path+"/ghost/words").OK().Want("items", []string{"table"})
	key := room.players[0].Post("/ghost/key", fields{"dictionary": "two"}).OK()
	if text := string(ended.Body) + string(listed.Body) + string(key.Body); strings.Contains(text, "rapist") {
		t.Error(text)
	}
}

func TestGhostOnADictionaryPagesItsList(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	room := openTurnRoom(t, server, fields{"game": "ghost", "dictionary": "en-kids", "options": fields{"min_length": 4}}, "Ann")
	ann := room.players[0]
	room.act(0, "start").WantProblem(409, "wrong_phase")
	ann.Get(room.path).Want("ghost.words", nil)
	first := ann.Get(room.path+"/ghost/words?prefix=CATCH&limit=1").OK().Want("items", []string{"catch"})
	if next := ann.Get(room.path + "/ghost/words?prefix=catch&cursor=" + first.Text("next_cursor")).OK().Text("items.0"); next <= "catch" {
		t.Errorf("%q follows catch", next)
	}
	ann.Get(room.path+"/ghost/words?prefix=zzz").OK().Want("items", []any{})
	server.Guest(t, "Cy").Get(room.path+"/ghost/words").WantProblem(403, "forbidden")
}

func TestTheKeySolvesEachOpening(t *testing.T) {
	t.Parallel()
	host := servertest.New(t).Guest(t, "Ann")
	host.Post("/ghost/key", nil).OK().Want("word_count", 10).Want("openings.0.wins", false).Want("openings.1.replies", []string{"o"})
	host.Post("/ghost/key", fields{"words": []string{"frog", "cat"}}).OK().Want("openings", []fields{
		{"letter": "c", "wins": false, "replies": []string{"a"}, "ending": "cat"},
		{"letter": "f", "wins": true, "ending": "frog"},
	})
}
