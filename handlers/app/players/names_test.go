package players_test

import (
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/rooms"
)

func TestNamesakesInARoomAreToldApartInAnyAlphabet(t *testing.T) {
	s := newSite(t)
	code := apptest.Must(s.Rooms.Create(t.Context(), s.Player(t, "Host"), rooms.Plan{Game: "race"})).Code
	apptest.Must(s.Rooms.Join(t.Context(), rooms.Caller{Player: s.Player(t, "Émile")}, code, ""))
	room := apptest.Must(s.Rooms.Join(t.Context(), rooms.Caller{Player: s.Player(t, "émile")}, code, ""))
	if got := room.Players[len(room.Players)-1].Name; got != "émile 2" {
		t.Errorf("the second is seated as %q", got)
	}
}
