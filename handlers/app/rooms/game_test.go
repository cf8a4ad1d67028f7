package rooms_test

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/wordset"
)

// countdown is a game in turns that the package has never heard of. Each turn
// takes one from a number, and the game ends at none.
type countdown struct {
	from  int
	state countdownState
}

type countdownState struct {
	Phase rooms.Phase `json:"phase,omitempty"`
	Left  int         `json:"left,omitempty"`
}

func (g *countdown) Stored() any { return g.state }

func (g *countdown) Restore(stored []byte) error {
	g.state = countdownState{}
	return json.Unmarshal(stored, &g.state)
}

func (g *countdown) Status() rooms.Status {
	return rooms.Status{Phase: cmp.Or(g.state.Phase, rooms.Lobby), Turn: (g.from - g.state.Left) % 2}
}

func (g *countdown) Apply(ctx context.Context, s *rooms.State, _ rooms.Actor, a rooms.Action) error {
	if a.Type == rooms.Start {
		g.state = countdownState{Phase: rooms.Playing, Left: g.from}
		return nil
	}
	s.Outcome = rooms.DetailsOf[string](a)
	return g.Advance(ctx, s)
}

func (g *countdown) Advance(context.Context, *rooms.State) error {
	g.state.Left--
	if g.state.Left == 0 {
		g.state.Phase = rooms.Finished
	}
	return nil
}

func (g *countdown) Show(_ *rooms.State, room *rooms.Room) { room.View = g.state.Left }

func TestAGameNeedsOnlyToBeRegistered(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	rooms.Register(a.Rooms, rooms.Kind[int]{Game: "countdown", Seats: 2, Load: func(_ context.Context, _ wordset.Set, from int) (rooms.Adapter, error) {
		return &countdown{from: from}, nil
	}})
	host := rooms.Caller{Player: a.Player(t, "Ann")}
	opening := rooms.Opening{HostPlays: true, Actions: []rooms.Action{{Type: rooms.AddBot}, {Type: rooms.Start}}}
	room := apptest.Must(a.Rooms.Begin(t.Context(), host.Player, rooms.Plan{Game: "countdown", Options: 3}, opening))

	for _, want := range []string{"1 playing true hello", "0 finished false hello"} {
		after := apptest.Must(a.Rooms.Act(t.Context(), host, room.Code, rooms.Action{Type: "take", Details: []any{7, "hello"}}))
		if got := fmt.Sprintf("%v %s %v %v", after.View, after.Phase, after.MyTurn, after.Outcome); got != want {
			t.Errorf("after a turn and any reply: %q, want %q", got, want)
		}
	}
}
