package race_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/rooms/race"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	rules "github.com/wordlink/wordlink/rules/race"
)

func addBot(level string) rooms.Action { return rooms.Action{Type: rooms.AddBot, Level: level} }

func TestTheComputerClimbsByFamiliarWordsAndEasyTakesLongest(t *testing.T) {
	c := newClass(t, racePlan(race.Options{PlayOn: new(true), Rules: "classic"}))
	c.do(c.host, addBot("easy"))
	c.do(c.host, addBot("hard"))
	words := apptest.Must(c.Words.Choose(t.Context(), wordset.Choice{})).Words
	for range 10 {
		c.do(c.host, startAction("cold", "warm"))
		c.Clock.Advance(5 * time.Second)
		for _, e := range c.see(c.host).Race.Entries {
			wantSame(t, "a ladder after five seconds", e.Ladder, []string{"cold"})
		}
		c.Clock.Advance(time.Hour)
		after := c.see(c.host)
		wantSame(t, "the result", statuses(after), "Computer 2 won, Computer finished")
		hard, easy := after.Race.Entries[0], after.Race.Entries[1]
		if len(hard.Ladder) != 5 || len(easy.Ladder) <= 5 || hard.ElapsedMS > 40_000 || easy.ElapsedMS < 55_000 || easy.ElapsedMS > 180_000 {
			t.Errorf("hard played %+v, and easy %+v", hard, easy)
		}
		for _, word := range append(easy.Ladder, hard.Ladder...) {
			if id, _ := words.Find(word); words.Tier(id) < lexicon.Familiar {
				t.Errorf("the computer played %q", word)
			}
		}
	}
}

func TestTheComputerWinsOnTimeThoughNobodyLooks(t *testing.T) {
	c := seatedHost(t, race.Options{HostPlays: true, Seconds: 600})
	c.do(c.host, addBot("hard"))
	for _, late := range []string{race.Draft, race.Submit} {
		c.do(c.host, startAction("cold", "warm"))
		c.Clock.Advance(time.Hour)
		c.App = c.Another(t)
		_, err := c.Rooms.Act(t.Context(), c.host, c.code, withLadder(late, validLadder))
		wantSame(t, "a late "+late, fault.CodeOf(err), fault.WrongPhase)
		after := c.see(c.host)
		wantSame(t, "the result", fmt.Sprint(after.Race.Ending, ": ", statuses(after)), "won: Computer won, Ada building")
	}
}

func TestTheComputerStopsWhenItIsBeatenOrTimeIsUp(t *testing.T) {
	c := seatedHost(t, race.Options{HostPlays: true, Seconds: 50})
	c.do(c.host, addBot("easy"))
	c.do(c.host, startAction("cold", "warm"))
	c.do(c.host, withLadder(race.Submit, validLadder))
	c.Clock.Advance(time.Hour)
	wantSame(t, "its steps after Ada's win", c.see(c.host).Race.Rivals[0].Steps, 0)

	c.do(c.host, startAction("cold", "warm"))
	c.Clock.Advance(time.Hour)
	after := c.see(c.host).Race
	if after.Ending != rules.TimeUp || after.Winner != "" || after.Rivals[0].Steps == 0 {
		t.Errorf("the round ended as %q, with %+v", after.Ending, after.Rivals)
	}
}

func TestARemovedComputerMovesNoMoreAndHoldsNoRoundUp(t *testing.T) {
	c := newClass(t, racePlan(race.Options{PlayOn: new(true)}))
	ada := c.join("Ada")
	bot := c.do(c.host, addBot("hard")).Players[1]
	c.do(c.host, startAction("cold", "warm"))
	c.do(c.host, rooms.Action{Type: rooms.Kick, Player: bot.ID})
	c.do(c.host, rooms.Action{Type: rooms.Readmit, Player: bot.ID})
	c.do(c.host, addBot("hard"))
	c.Clock.Advance(time.Hour)
	after := c.do(ada, withLadder(race.Submit, validLadder))
	wantSame(t, "the result", fmt.Sprint(after.Phase, ": ", statuses(after)), "finished: Ada won")
}

func TestGivingUpAgainstTheComputerEndsTheRoundAtOnce(t *testing.T) {
	c := seatedHost(t, race.Options{Duel: true})
	c.do(c.host, addBot("hard"))
	c.do(c.host, ready)
	c.Clock.Advance(rules.Countdown)
	wantSame(t, "the match", match(c.do(c.host, giveUp)), "countdown 0-1")
}

func TestARaceTakesOnlySoManyComputers(t *testing.T) {
	c := newClass(t, rooms.Plan{})
	for range 8 {
		c.do(c.host, addBot(""))
	}
	c.refuses(c.host, addBot(""), fault.RoomFull)
}

func TestTheComputersNameIsWordedForEachReader(t *testing.T) {
	c := newClass(t, rooms.Plan{})
	ada := c.join("Computer")
	c.do(c.host, addBot("hard"))
	c.do(c.host, startAction("cold", "warm"))
	c.Clock.Advance(time.Hour)
	wantSame(t, "by default", statuses(c.see(c.host)), "Computer 2 won, Computer building")
	c.host.Wording, ada.Wording = "Ordinateur", "Ordenador"
	wantSame(t, "for the host", statuses(c.see(c.host)), "Ordinateur 2 won, Computer building")
	wantSame(t, "for a contestant", c.see(ada).Race.WinnerName, "Ordenador 2")
	wantSame(t, "in the report", apptest.Must(c.Races.Report(t.Context(), c.host, c.code)).Table[0].Name, "Ordinateur 2")
}
