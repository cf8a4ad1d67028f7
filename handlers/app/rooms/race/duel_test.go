package race_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/rooms/race"
	"github.com/wordlink/wordlink/rules/fault"
	rules "github.com/wordlink/wordlink/rules/race"
)

var (
	ready  = rooms.Action{Type: race.Ready}
	giveUp = rooms.Action{Type: race.GiveUp}
)

// seatedHost is a race in which the host has taken the first seat.
func seatedHost(t *testing.T, o race.Options) *class {
	c := newClass(t, racePlan(o))
	apptest.Must(c.Rooms.Join(t.Context(), c.host, c.code, "Ada"))
	return c
}

// duelling is a duel between Ada, the host, and Bo, as its first round begins.
func duelling(t *testing.T) (c *class, bo rooms.Caller) {
	c = seatedHost(t, race.Options{Duel: true})
	bo = c.join("Bo")
	c.do(c.host, ready)
	c.do(bo, ready)
	c.Clock.Advance(rules.Countdown)
	return c, bo
}

// win links the running round's pair.
func (c *class) win(who rooms.Caller) seen {
	c.t.Helper()
	return c.do(who, withLadder(race.Submit, strings.Join(c.RaceLadder(c.t, c.see(who).Room), " ")))
}

// match writes a duel as "racing 1-0".
func match(room seen) string {
	var wins []string
	for _, seat := range room.Players {
		wins = append(wins, fmt.Sprint(room.Race.Duel.Wins[seat.ID]))
	}
	return fmt.Sprint(room.Race.Duel.Stage, " ", strings.Join(wins, "-"))
}

func TestADuelBeginsWhenBothAreReadyAndHidesItsPairUntilThen(t *testing.T) {
	c := seatedHost(t, race.Options{Duel: true})
	c.refuses(c.host, ready, fault.WrongPhase)
	bo := c.join("Bo")
	wantSame(t, "a third person", c.tryJoin(rooms.Caller{Player: c.Player(t, "Cy")}), fault.RoomFull)
	c.do(bo, ready)
	wantSame(t, "after a double tap", match(c.do(bo, ready)), "gathering 0-0")
	counting := c.do(c.host, ready)
	wantSame(t, "the countdown", match(counting)+counting.Race.From+counting.Race.To, "countdown 0-0")
	wantSame(t, "the room after another tap", asJSON(c.do(c.host, ready)), asJSON(counting))
	c.refuses(bo, withLadder(race.Draft, "cold"), fault.WrongPhase)

	c.Clock.Advance(rules.Countdown + time.Second)
	c.App = c.Another(t)
	won := c.win(bo)
	wantSame(t, "the time since the countdown's end", won.Race.Mine.ElapsedMS, 1000)
}

func TestWhoeverWasReadyLongAgoMustSaySoAgain(t *testing.T) {
	c := seatedHost(t, race.Options{Duel: true})
	bo := c.join("Bo")
	c.do(bo, ready)
	c.Clock.Advance(rules.StaysReady + time.Second)
	wantSame(t, "who is ready", c.do(c.host, ready).Race.Duel.Ready, []string{c.host.ID})
	wantSame(t, "the match", match(c.do(bo, ready)), "countdown 0-0")
}

func TestADuelIsABestOfThreeWithARematch(t *testing.T) {
	c, bo := duelling(t)
	wantSame(t, "after one round", match(c.win(bo)), "countdown 0-1")
	c.Clock.Advance(rules.Interval)
	wantSame(t, "after two", match(c.win(c.host)), "countdown 1-1")
	c.Clock.Advance(rules.Interval)
	over := c.win(bo)
	wantSame(t, "after three", match(over)+" "+over.Race.Duel.Winner, "over 1-2 "+bo.ID)

	c.Clock.Advance(time.Hour)
	c.do(c.host, ready)
	wantSame(t, "when one has asked twice", match(c.do(c.host, ready)), "over 1-2")
	wantSame(t, "when both have", match(c.do(bo, ready)), "countdown 0-0")
	c.Clock.Advance(rules.Countdown)
	wantSame(t, "the room's round", c.see(bo).Race.Round, 4)
}

func TestRoundsThatNobodyFinishesMakeADraw(t *testing.T) {
	c, bo := duelling(t)
	wantSame(t, "when one has given up", match(c.do(bo, giveUp)), "racing 0-0")
	c.refuses(bo, withLadder(race.Draft, "cold"), fault.WrongPhase)
	wantSame(t, "when both have", match(c.do(c.host, giveUp)), "countdown 0-0")
	c.Clock.Advance(24 * time.Hour)
	wantSame(t, "the rounds played in a day of sleep", c.see(bo).Race.Duel.Played, 2)
	c.Clock.Advance(24 * time.Hour)
	over := c.see(bo)
	wantSame(t, "the end", match(over)+over.Race.Duel.Winner, "over 0-0")
}

func TestADuelOutlastsEitherPlayerGoing(t *testing.T) {
	ways := map[string]func(*class, rooms.Caller) error{
		"leaves": func(c *class, who rooms.Caller) error { return c.Rooms.Leave(c.t.Context(), who, c.code) },
		"deletes themselves": func(c *class, who rooms.Caller) error {
			return c.Players.Delete(c.t.Context(), players.Caller{Player: who.Player}, "")
		},
	}
	for way, goes := range ways {
		for _, who := range []string{"host", "friend"} {
			t.Run("the "+who+" "+way, func(t *testing.T) {
				c, stayer := duelling(t)
				goer := c.host
				if who == "friend" {
					goer, stayer = stayer, goer
				}
				c.win(stayer)
				c.Clock.Advance(rules.Interval)
				c.see(stayer)
				if err := goes(c, goer); err != nil {
					t.Fatal(err)
				}
				alone := c.see(stayer)
				wantSame(t, "the room", fmt.Sprint(match(alone), " ", alone.Role, " ", alone.Phase, " ", alone.Race.Duel.RivalLeft), "waiting 0 host finished true")
				c.do(c.join("Cy"), ready)
				wantSame(t, "a match with somebody new", match(c.do(stayer, ready)), "countdown 0-0")
			})
		}
	}
}

func TestACountdownStopsIfTheRivalIsDeleted(t *testing.T) {
	c, bo := duelling(t)
	c.Clock.Advance(-time.Second)
	if err := c.Players.Delete(t.Context(), players.Caller{Player: bo.Player}, ""); err != nil {
		t.Fatal(err)
	}
	c.Clock.Advance(time.Minute)
	alone := c.see(c.host)
	wantSame(t, "the room", match(alone)+alone.Race.From, "waiting 0")
}

func TestADuelsHostHasNoSayInItsRounds(t *testing.T) {
	c, bo := duelling(t)
	c.see(bo)
	for _, action := range []string{rooms.Start, race.Declare, race.Judge, race.Reinstate, race.EndRound} {
		c.refuses(c.host, rooms.Action{Type: action}, fault.Forbidden)
	}
	c.win(bo)
	c.refuses(c.host, startAction("cold", "warm"), fault.Forbidden)
	c.refuses(c.host, rooms.Action{Type: race.Declare, Letter: "e"}, fault.Forbidden)
}

func TestAHostWhoPlaysStartsAtOnceAndCannotTurnTheRound(t *testing.T) {
	c := seatedHost(t, race.Options{HostPlays: true})
	bo := c.join("Bo")
	wantSame(t, "the phase", c.do(c.host, startAction("cold", "warm")).Phase, rooms.Playing)
	wantSame(t, "Bo is told who chose", c.see(bo).Race.HostChose, true)
	c.do(c.host, withLadder(race.Submit, brokenLadder))
	paper := withLadder(race.Judge, validLadder)
	paper.Name = "Ada"
	c.refuses(c.host, paper, fault.Forbidden)
	c.refuses(c.host, rooms.Action{Type: race.Reinstate, Player: c.host.ID}, fault.Forbidden)
	c.refuses(c.host, rooms.Action{Type: race.Declare, Letter: "e"}, fault.Forbidden)
	c.refuses(c.host, rooms.Action{Type: rooms.Kick, Player: bo.ID}, fault.WrongPhase)
	_, err := c.Rooms.HandOver(t.Context(), c.host, c.code, "Ada again")
	wantSame(t, "a second seat", fault.CodeOf(err), fault.InvalidRequest)

	if err := c.Rooms.Leave(t.Context(), bo, c.code); err != nil {
		t.Fatal(err)
	}
	wantSame(t, "the ending when the last builder leaves", c.see(c.host).Race.Ending, rules.AllHandedIn)
	wantSame(t, "a pair picked at random", c.do(c.host, rooms.Action{Type: rooms.Start}).Race.HostChose, false)
}
