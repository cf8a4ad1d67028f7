package rooms_test

import (
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/rooms"
)

func TestGhostSolvesADictionaryOnceForAllRoomsAndMoves(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	host := a.Player(t, "Ann")
	plan := rooms.Plan{Game: rooms.Ghost, Dictionary: "en-us"}
	plan.Options.MinLength = 4
	opening := rooms.Opening{HostPlays: true, Actions: []rooms.Action{{Type: "add_bot", Level: "hard"}, {Type: "start"}}}
	first := apptest.Must(a.Rooms.Begin(t.Context(), host, plan, opening))
	second := apptest.Must(a.Rooms.Begin(t.Context(), host, plan, opening))
	moved := apptest.Must(a.Rooms.Act(t.Context(), rooms.Caller{Player: host}, second.Code, rooms.Action{Type: "letter", Letter: "s"}))
	if len(moved.Ghost.Log) != 2 || moved.Ghost.Solved() != first.Ghost.Solved() {
		t.Errorf("the list was solved again, or the computer did not reply: %+v", moved.Ghost.Log)
	}
}
