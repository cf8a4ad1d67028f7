package race_test

import (
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/internal/nearmiss"
	"github.com/wordlink/wordlink/handlers/app/pairs"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/rooms/race"
)

func TestTheSearchForWildLettersGoesByTheServersClock(t *testing.T) {
	plan := racePlan(race.Options{Targets: []string{"geese"}})
	plan.Words = []string{"geese", "gs", "gas", "has", "hat"}
	c := newClass(t, plan)
	wantSame(t, "the letter for a target", c.see(c.host).Race.Targets[0].Wildcard, "e")
	advice := apptest.Must(c.Races.Advise(t.Context(), c.host, c.code, "gas", "geese"))
	wantSame(t, "the advice", advice, pairs.Advice{Letters: []pairs.WildLetter{{Letter: "e", Par: 1}}, Complete: true})

	hurried := rooms.New(c.DB, c.Catalog, c.Words, c.Now)
	races := race.New(hurried, pairs.New(c.Catalog, c.Words, func() time.Time {
		c.Clock.Advance(time.Minute)
		return c.Clock.Now()
	}), nearmiss.New(c.Now))
	rooms.Register(hurried, races.Kind())
	plan.Game = race.Game
	wantSame(t, "the letter, with no time", withRace(apptest.Must(hurried.Create(t.Context(), c.host.Player, plan))).Race.Targets[0].Wildcard, "")
	advice = apptest.Must(races.Advise(t.Context(), c.host, c.code, "gas", "geese"))
	wantSame(t, "the advice, with no time", advice, pairs.Advice{Letters: []pairs.WildLetter{}})
}
