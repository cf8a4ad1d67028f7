package rooms_test

import (
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/rooms"
)

func TestTheSearchForWildLettersGoesByTheServersClock(t *testing.T) {
	plan := racePlan(rooms.RaceOptions{Targets: []string{"geese"}})
	plan.Words = []string{"geese", "gs", "gas", "has", "hat"}
	c := newClass(t, plan)
	wantSame(t, "the letter for a target", c.see(c.host).Race.Targets[0].Wildcard, "e")
	advice := apptest.Must(c.Rooms.Advise(t.Context(), c.host, c.code, "gas", "geese"))
	wantSame(t, "the advice", advice, rooms.Advice{Letters: []rooms.WildLetter{{Letter: "e", Par: 1}}, Complete: true})

	hurried := rooms.New(c.DB, c.Catalog, func() time.Time {
		c.Clock.Advance(time.Minute)
		return c.Clock.Now()
	})
	plan.Game = rooms.Race
	wantSame(t, "the letter, with no time", apptest.Must(hurried.Create(t.Context(), c.host.Player, plan)).Race.Targets[0].Wildcard, "")
	advice = apptest.Must(hurried.Advise(t.Context(), c.host, c.code, "gas", "geese"))
	wantSame(t, "the advice, with no time", advice, rooms.Advice{Letters: []rooms.WildLetter{}})
}
