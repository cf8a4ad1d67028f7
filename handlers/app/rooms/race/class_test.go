package race_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/rooms/race"
	"github.com/wordlink/wordlink/rules/fault"
)

const (
	validLadder  = "cold cord card ward warm"
	brokenLadder = "cold card ward warm"
)

// class is a race, with its host and its screen.
type class struct {
	*apptest.App
	t            *testing.T
	code         string
	host, screen rooms.Caller
}

func newClass(t *testing.T, plan rooms.Plan) *class {
	t.Helper()
	t.Parallel()
	a := apptest.New(t)
	host := rooms.Caller{Player: a.Player(t, "Teacher")}
	plan.Game = race.Game
	room := apptest.Must(a.Rooms.Create(t.Context(), host.Player, plan))
	return &class{App: a, t: t, code: room.Code, host: host, screen: rooms.Caller{ScreenKey: room.ScreenKey}}
}

func racePlan(o race.Options) rooms.Plan {
	return rooms.Plan{Options: o}
}

func (c *class) join(name string) rooms.Caller {
	who := rooms.Caller{Player: c.Player(c.t, name)}
	apptest.Must(c.Rooms.Join(c.t.Context(), who, c.code, ""))
	return who
}

// seen is a room with its race.
type seen struct {
	rooms.Room
	Race *race.View
}

func withRace(room rooms.Room) seen { return seen{room, race.ViewOf(room)} }

func (c *class) see(who rooms.Caller) seen {
	return withRace(apptest.Must(c.Rooms.Get(c.t.Context(), who, c.code)))
}

func (c *class) do(who rooms.Caller, a rooms.Action) seen {
	c.t.Helper()
	result, err := c.Rooms.Act(c.t.Context(), who, c.code, a)
	if err != nil {
		c.t.Fatalf("%s: %v", a.Type, err)
	}
	return withRace(result.Room)
}

func (c *class) refuses(who rooms.Caller, a rooms.Action, want fault.Code) {
	c.t.Helper()
	before := c.see(c.host)
	if _, err := c.Rooms.Act(c.t.Context(), who, c.code, a); fault.CodeOf(err) != want {
		c.t.Errorf("%s: got %v (%s), want %s", a.Type, err, fault.CodeOf(err), want)
	}
	wantSame(c.t, "the room after a refusal", asJSON(c.see(c.host)), asJSON(before))
}

func startAction(from, to string) rooms.Action {
	return rooms.Action{Type: rooms.Start, Details: []any{race.Details{Pairing: race.Pairing{From: from, To: to}}}}
}

func withLadder(kind, words string) rooms.Action {
	return rooms.Action{Type: kind, Details: []any{race.Details{Ladder: strings.Fields(words)}}}
}

func asJSON(value any) string { return string(apptest.Must(json.Marshal(value))) }

func wantSame[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// statuses writes a room's entries as "Ada won, Bo building".
func statuses(room seen) string {
	var parts []string
	for _, e := range room.Race.Entries {
		parts = append(parts, e.Name+" "+string(e.Status))
	}
	return strings.Join(parts, ", ")
}
