package ghost_test

import (
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/rooms/ghost"
	"github.com/wordlink/wordlink/handlers/app/wordset"
)

func TestGhostSolvesADictionaryOnceForAllRoomsAndMoves(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	host := a.Player(t, "Ann")
	plan := rooms.Plan{Game: ghost.Game, Choice: wordset.Choice{Dictionary: "en-us"}}
	plan.Options = ghost.Options{MinLength: 4}
	opening := rooms.Opening{HostPlays: true, Actions: []rooms.Action{{Type: rooms.AddBot, Level: "hard"}, {Type: rooms.Start}}}
	first := apptest.Must(a.Rooms.Begin(t.Context(), host, plan, opening))
	second := apptest.Must(a.Rooms.Begin(t.Context(), host, plan, opening))
	moved := apptest.Must(a.Rooms.Act(t.Context(), rooms.Caller{Player: host}, second.Code, rooms.Action{Type: "letter", Letter: "s"}))
	if len(ghost.ViewOf(moved.Room).Log) != 2 || ghost.ViewOf(moved.Room).Solved() != ghost.ViewOf(first).Solved() {
		t.Errorf("the list was solved again, or the computer did not reply: %+v", ghost.ViewOf(moved.Room).Log)
	}
}
