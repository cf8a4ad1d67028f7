package race_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/rooms/race"
	"github.com/wordlink/wordlink/rules/fault"
	rules "github.com/wordlink/wordlink/rules/race"
)

var endRound = rooms.Action{Type: race.EndRound}

func about(kind string, who rooms.Caller) rooms.Action {
	return rooms.Action{Type: kind, Player: who.ID}
}

func paper(name, words string) rooms.Action {
	a := withLadder(race.Judge, words)
	a.Name = name
	return a
}

// places writes entries as "Ada 1, Bo 0".
func places(entries []race.Entry) string {
	var parts []string
	for _, e := range entries {
		parts = append(parts, fmt.Sprint(e.Name, " ", e.Place))
	}
	return strings.Join(parts, ", ")
}

// points writes the room table as "Ada 5, Bo 3".
func points(room seen) string {
	var parts []string
	for _, row := range room.Race.Table {
		parts = append(parts, fmt.Sprint(row.Name, " ", row.Points))
	}
	return strings.Join(parts, ", ")
}

func (c *class) report() race.Report {
	return apptest.Must(c.Races.Report(c.t.Context(), c.host, c.code))
}

func TestAnEndedRoundKeepsTheResultOfSomebodyRemoved(t *testing.T) {
	c, ada, bo, _, ed := fourIn(t)
	c.do(c.host, endRound)
	c.do(c.host, about(rooms.Kick, ed))
	after := c.do(c.host, about(rooms.Kick, bo))
	wantSame(t, "the round", places(after.Race.Entries), "Bo 1, Ada 2, Di 3, Cy 4, Ed 0")
	wantSame(t, "the wall", places(c.see(c.screen).Race.Entries), "Bo 1, Ada 2, Di 3, Cy 4")
	wantSame(t, "the winner, to a rival", c.see(ada).Race.Winner, bo.ID)
	wantSame(t, "the table", points(after), "Ada 3, Di 2, Cy 1")
	wantSame(t, "his rooms", len(apptest.Must(c.Rooms.Mine(t.Context(), bo.Player))), 0)
	c.refuses(bo, withLadder(race.Draft, "cold"), fault.Forbidden)
	c.refuses(c.host, paper("bo", validLadder), fault.WrongPhase)
	wantSame(t, "the next round", places(c.do(c.host, startAction("cat", "dog")).Race.Entries), "Ada 0, Cy 0, Di 0")
	wantSame(t, "the report", places(c.report().Rounds[0].Entries), "Bo 1, Ada 2, Di 3, Cy 4, Ed 0")

	c.do(c.host, rooms.Action{Type: rooms.Readmit})
	wantSame(t, "joining again", c.tryJoin(bo), "")
	wantSame(t, "the table with him back", points(c.do(c.host, endRound)), "Bo 5, Ada 3, Di 2, Cy 1")
}

func TestARunningRoundIsPlacedAgainWhenAFinisherGoesAndComesBack(t *testing.T) {
	c, ada, bo, _, _ := fourIn(t)
	c.do(c.host, rooms.Action{Type: rooms.Lock})
	without := c.do(c.host, about(rooms.Kick, bo))
	wantSame(t, "without him", fmt.Sprint(places(without.Race.Entries), "; ", without.Race.Finishers), "Ada 1, Cy 3, Di 2, Ed 0; 3")
	wantSame(t, "the second", statuses(c.see(ada)), "Ada won")
	c.do(c.host, about(rooms.Readmit, bo))
	back := c.do(c.host, about(rooms.Readmit, bo))
	wantSame(t, "with him", places(back.Race.Entries), "Ada 2, Bo 1, Cy 4, Di 3, Ed 0")
	wantSame(t, "finishers, players and those kept out", []int{back.Race.Finishers, back.PlayerCount, back.Removed}, []int{4, 5, 0})
	wantSame(t, "his own view", statuses(c.see(bo)), "Bo won")
}

func TestAFinisherLetBackAfterTheEndTakesNobodysPlace(t *testing.T) {
	c, _, bo, _, _ := fourIn(t)
	c.do(c.host, about(rooms.Kick, bo))
	c.do(c.host, endRound)
	wantSame(t, "the table", points(c.do(c.host, about(rooms.Readmit, bo))), "Ada 5, Di 3, Cy 2, Bo 1, Ed 0")
}

func TestPaperIsJudgedUntilTheNextRoundUnderTheSeatThatHasItsName(t *testing.T) {
	c := newClass(t, racePlan(race.Options{Seconds: 60}))
	zoe := c.join("Zoë")
	c.refuses(c.host, paper("Pat", validLadder), fault.WrongPhase)
	c.do(c.host, startAction("cold", "warm"))
	c.refuses(c.host, paper("Pat", "cold cord"), fault.WrongEnds)
	wantSame(t, "a wrong one", statuses(c.do(c.host, paper("Pat", brokenLadder))), "Zoë building, Pat disqualified")
	c.Clock.Advance(time.Minute)
	c.do(c.host, paper("ZOË", validLadder))
	late := c.do(c.host, paper("Sam", validLadder))
	wantSame(t, "after the timer", fmt.Sprint(late.Race.Ending, ": ", points(late)), "time_up: Zoë 5, Sam 3, Pat 0")
	wantSame(t, "her own view", statuses(c.see(zoe)), "Zoë won, Sam finished")
	c.refuses(c.host, paper("Sam", validLadder), fault.WrongPhase)
	wantSame(t, "the next round", statuses(c.do(c.host, startAction("cold", "warm"))), "Zoë building")
	wantSame(t, "the same paper seat", statuses(c.do(c.host, paper("pat", validLadder))), "Pat won, Zoë building")
}

func TestReinstatingReopensARoundThatEndedWithEveryoneOut(t *testing.T) {
	c := newClass(t, rooms.Plan{})
	ada := c.join("Ada")
	c.do(c.host, startAction("cold", "warm"))
	wantSame(t, "with everyone out", c.do(ada, withLadder(race.Submit, brokenLadder)).Phase, rooms.Finished)
	wantSame(t, "reinstated", c.do(c.host, about(race.Reinstate, ada)).Phase, rooms.Playing)
	wantSame(t, "she is told", c.see(ada).Race.Mine.Reinstated, true)
	c.do(c.host, endRound)
	c.refuses(ada, withLadder(race.Submit, validLadder), fault.WrongPhase)
}

func TestSomebodyReinstatedAfterTheWinnerPlaysOnAlone(t *testing.T) {
	c := newClass(t, rooms.Plan{})
	ada, bo, cy := c.join("Ada"), c.join("Bo"), c.join("Cy")
	c.do(c.host, startAction("cold", "warm"))
	c.do(ada, withLadder(race.Submit, brokenLadder))
	c.do(bo, withLadder(race.Submit, validLadder))
	c.do(c.host, about(race.Reinstate, ada))
	c.refuses(cy, withLadder(race.Draft, "cold cord"), fault.WrongPhase)
	c.do(ada, withLadder(race.Draft, "cold cord"))
	c.do(ada, withLadder(race.Submit, validLadder))
	wantSame(t, "the table", points(c.see(c.host)), "Bo 5, Ada 3, Cy 0")
	wantSame(t, "her fault, in the report", asJSON(c.report().Rounds[0].Entries[1].Mistakes),
		`[{"step":["cold","card"],"code":"illegal_move","detail":"cold → card changes two letters.","forgiven":true}]`)
}

func TestTheReportHasEachRefusedStepOnceAndWithinALimit(t *testing.T) {
	c := newClass(t, racePlan(race.Options{Mode: rules.Coached}))
	ada := c.join("Ada")
	c.do(c.host, startAction("cat", "dog"))
	c.refuses(ada, step("dot"), fault.IllegalMove)
	c.refuses(ada, step("dot"), fault.IllegalMove)
	c.refuses(ada, step("dog"), fault.IllegalMove)
	c.refuses(ada, step("fuckx"), fault.UnknownWord)
	const want = "cat → dot changes two letters. cat → dog changes three letters. That word is not in the dictionary."
	if file := string(c.report().CSV(error.Error)); !strings.Contains(file, want) {
		t.Errorf("the CSV is %s", file)
	}
	for n := range rules.MostMistakes {
		c.refuses(ada, step(strings.Repeat("q", n+3)), fault.UnknownWord)
	}
	c.do(ada, withLadder(race.Submit, "cat cot dot dog"))
	wantSame(t, "the mistakes kept", len(c.report().Rounds[0].Entries[0].Mistakes), rules.MostMistakes)
}

func TestAStepFromAPageThatMissedTheLastOneIsRefused(t *testing.T) {
	c := newClass(t, rooms.Plan{})
	ada := c.join("Ada")
	c.do(c.host, startAction("cat", "dog"))
	afterCat := func(word string) rooms.Action {
		return rooms.Action{Type: race.Step, Details: []any{race.Details{Next: &word, After: "cat"}}}
	}
	c.do(ada, afterCat("cot"))
	c.refuses(ada, afterCat("bat"), fault.StaleRevision)
	wantSame(t, "the same step again", c.do(ada, afterCat("cot")).Race.Mine.Ladder, []string{"cat", "cot"})
}

func TestChildrenWhoShareADeviceEachKeepTheirPoints(t *testing.T) {
	c := newClass(t, racePlan(race.Options{PlayOn: new(true)}))
	tablet, _ := c.join("Early"), c.join("Cy")
	handTo := func(name string) seen {
		return withRace(apptest.Must(c.Rooms.HandOver(t.Context(), tablet, c.code, name)))
	}
	handTo("Ada")
	c.do(c.host, startAction("cold", "warm"))
	c.do(tablet, withLadder(race.Submit, validLadder))
	handTo("Cy")
	wantSame(t, "the second child, after a second tap", statuses(handTo("Cy")), "Cy 2 building")
	c.do(tablet, withLadder(race.Draft, "cold cord"))
	wantSame(t, "the first, back again", statuses(handTo("ada")), "Ada won")
	wantSame(t, "the second's draft", handTo("Cy").Race.Mine.Ladder, []string{"cold", "cord"})
	c.do(tablet, withLadder(race.Submit, validLadder))
	wantSame(t, "the table", points(c.do(c.host, endRound)), "Ada 5, Cy 2 3, Cy 0")

	c.do(c.host, rooms.Action{Type: rooms.Lock})
	_, err := c.Rooms.HandOver(t.Context(), tablet, c.code, "Di")
	wantSame(t, "a newcomer in a locked room", fmt.Sprint(fault.CodeOf(err), " ", c.see(tablet).Me.Name), "forbidden Cy 2")
}

func TestTheHostIsToldOfABlankedNameAndMayApproveIt(t *testing.T) {
	c := newClass(t, rooms.Plan{})
	child := c.join("Fanny")
	shown := func() string {
		return fmt.Sprint(c.see(c.screen).Players[0].Name, " ", c.see(c.host).Players[0].Blanked)
	}
	wantSame(t, "as she joins", shown(), "_____ true")
	c.refuses(child, about(rooms.ApproveName, child), fault.Forbidden)
	c.do(c.host, about(rooms.ApproveName, child))
	wantSame(t, "approved", shown(), "Fanny false")
	c.do(c.host, rooms.Action{Type: rooms.Rename, Player: child.ID, Name: "Willy"})
	wantSame(t, "under another name", shown(), "_____ true")
	c.refuses(c.host, rooms.Action{Type: rooms.Rename, Player: child.ID, Name: "Dick"}, fault.InvalidRequest)
	c.do(c.host, rooms.Action{Type: rooms.ApproveName, Player: child.ID, Name: "Dick"})
	wantSame(t, "a name that the filter refuses", shown(), "Dick false")
}
