package race_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/pairs"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/rooms/race"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	rules "github.com/wordlink/wordlink/rules/race"
)

// fourIn is a round with play on that Bo, Ada, Di and Cy have finished, a second
// apart, and that Ed joined late.
func fourIn(t *testing.T) (c *class, ada, bo, di, ed rooms.Caller) {
	c = newClass(t, racePlan(race.Options{PlayOn: new(true)}))
	ada, bo, cy, di := c.join("Ada"), c.join("Bo"), c.join("Cy"), c.join("Di")
	c.do(c.host, startAction("cold", "warm"))
	ed = c.join("Ed")
	for _, who := range []rooms.Caller{bo, ada, di, cy} {
		c.Clock.Advance(time.Second)
		c.do(who, withLadder(race.Submit, validLadder))
	}
	return c, ada, bo, di, ed
}

func TestWithPlayOnARoundRunsWhileAnyoneBuilds(t *testing.T) {
	c, ada, _, _, ed := fourIn(t)
	c.refuses(c.host, startAction("cat", "dog"), fault.WrongPhase)
	c.refuses(ada, withLadder(race.Draft, "cold"), fault.WrongPhase)
	during := c.see(ed)
	wantSame(t, "what a latecomer sees", statuses(during)+"; "+during.Race.WinnerName, "Ed building; Bo")
}

func TestAfterARoundAContestantSeesTheFirstThreeAndTheirOwnFault(t *testing.T) {
	c, _, _, _, ed := fourIn(t)
	after := c.do(ed, withLadder(race.Submit, brokenLadder))
	wantSame(t, "the ending", after.Race.Ending, rules.AllHandedIn)
	wantSame(t, "his own and the first three", statuses(after), "Bo won, Ada finished, Di finished, Ed disqualified")
	wantSame(t, "the players that he sees", len(after.Players), 4)
	wantSame(t, "his fault", asJSON(after.Race.Mine.Fault), `{"index":1,"code":"illegal_move","detail":"cold → card changes two letters."}`)
	wantSame(t, "the second's time", after.Race.Entries[1].ElapsedMS, 2000)
}

func TestAnActionForAnEarlierRoundIsRefused(t *testing.T) {
	c, ada, _, _, ed := fourIn(t)
	c.do(ed, withLadder(race.Submit, brokenLadder))
	c.do(c.host, startAction("cat", "dog"))
	c.refuses(ada, rooms.Action{Type: race.Draft, Details: []any{race.Details{Ladder: []string{"cold", "cord"}, Round: 1}}}, fault.WrongPhase)
}

func TestTheRoundsAddUpToATable(t *testing.T) {
	c, ada, bo, di, ed := fourIn(t)
	c.do(ed, withLadder(race.Submit, brokenLadder))
	c.do(c.host, startAction("cat", "dog"))
	c.do(ada, withLadder(race.Submit, "cat cot dot dog"))
	c.do(bo, withLadder(race.Submit, "cat cot dot dog"))
	var table []string
	for _, row := range c.do(c.host, rooms.Action{Type: race.EndRound}).Race.Table {
		table = append(table, fmt.Sprint(row.Rank, " ", row.Name, " ", row.Points))
	}
	wantSame(t, "the table", table, []string{"1 Ada 8", "1 Bo 8", "3 Di 2", "4 Cy 1", "5 Ed 0"})
	wantSame(t, "a contestant's table", c.see(di).Race.Table, []race.Standing{{Player: di.ID, Name: "Di", Points: 2, Finishes: 1}})
}

func TestOnlyTheHostReinstatesAndOnlyTheDisqualified(t *testing.T) {
	c := newClass(t, rooms.Plan{})
	ada, bo := c.join("Ada"), c.join("Bo")
	c.do(c.host, startAction("sleeve", "solve"))
	c.do(ada, withLadder(race.Submit, "sleeve solve"))
	c.refuses(c.host, rooms.Action{Type: race.Reinstate, Player: bo.ID}, fault.WrongPhase)
	c.refuses(ada, rooms.Action{Type: race.Reinstate, Player: ada.ID}, fault.Forbidden)
}

func TestARoundTakesOneWildcardWhichJudgesOnlyLaterLadders(t *testing.T) {
	c := newClass(t, rooms.Plan{})
	ada, _ := c.join("Ada"), c.join("Bo")
	plain := c.do(c.host, startAction("sleeve", "solve"))
	c.do(ada, withLadder(race.Submit, "sleeve solve"))
	c.refuses(c.host, rooms.Action{Type: race.Declare, Letter: "ee"}, fault.InvalidRequest)

	advice := apptest.Must(c.Races.Advise(t.Context(), c.host, c.code, "sleeve", "solve"))
	wantSame(t, "the best wild letter", advice.Letters[0], pairs.WildLetter{Letter: "e", Par: 1})
	wild := c.do(c.host, rooms.Action{Type: race.Declare, Letter: "E"})
	if plain.Race.Par < 2 || wild.Race.Par != 1 || wild.Race.Entries[0].Fault == nil {
		t.Errorf("par went from %d to %d, and Ada's entry is %+v", plain.Race.Par, wild.Race.Par, wild.Race.Entries[0])
	}
	c.refuses(c.host, rooms.Action{Type: race.Declare, Letter: "s"}, fault.WrongPhase)
	c.do(c.host, rooms.Action{Type: race.Reinstate, Player: ada.ID})
	wantSame(t, "the same ladder again", statuses(c.do(ada, withLadder(race.Submit, "sleeve solve"))), "Ada won")
}

func TestAWildcardDeclaredAheadLastsOneRound(t *testing.T) {
	c := newClass(t, rooms.Plan{})
	ada, bo := c.join("Ada"), c.join("Bo")
	c.do(c.host, startAction("cat", "dog"))
	c.do(ada, withLadder(race.Submit, "cat cot dot dog"))

	c.do(c.host, rooms.Action{Type: race.Declare, Letter: "o"})
	wantSame(t, "a wildcard declared ahead", c.do(c.host, startAction("cold", "warm")).Race.Wildcard, "o")
	c.do(ada, withLadder(race.Submit, "cold warm"))
	wantSame(t, "when the last builder is removed", c.do(c.host, rooms.Action{Type: rooms.Kick, Player: bo.ID}).Race.Ending, rules.AllHandedIn)
	wantSame(t, "the next round's wildcard", c.do(c.host, startAction("cold", "warm")).Race.Wildcard, "")
}

func TestATimerEndsTheRoundWithNoServerRunning(t *testing.T) {
	c := newClass(t, racePlan(race.Options{Seconds: 60}))
	ada := c.join("Ada")
	c.do(c.host, startAction("cold", "warm"))
	c.do(ada, withLadder(race.Draft, "cold cord"))
	c.Clock.Advance(time.Minute)
	c.App = c.Another(t)
	for _, kind := range []string{"draft", "submit"} {
		if _, err := c.Rooms.Act(t.Context(), ada, c.code, withLadder(kind, validLadder)); fault.CodeOf(err) != fault.WrongPhase {
			t.Errorf("a late %s: %v", kind, err)
		}
	}
	room := c.see(ada)
	wantSame(t, "the round", fmt.Sprint(room.Phase, " ", room.Race.Ending, room.Race.Mine.Ladder), "finished time_up[cold cord]")
}

func TestNoDraftPutsAHiddenWordOnTheScreen(t *testing.T) {
	c := newClass(t, rooms.Plan{})
	ada := c.join("Ada")
	c.do(c.host, startAction("cold", "warm"))

	hidden := slices.Concat(dicts.Blocked(lexicon.English), dicts.Sensitive(lexicon.English))
	for chunk := range slices.Chunk(hidden, 499) {
		c.do(ada, withLadder(race.Draft, "cold "+strings.ToUpper(strings.Join(chunk, " "))))
		if shown := strings.Join(c.see(c.screen).Race.Entries[0].Ladder, ""); strings.Trim(shown, "_") != "cold" {
			t.Errorf("the screen shows %s", strings.ReplaceAll(shown, "_", ""))
		}
	}
	for _, disguise := range []string{"fuuuck", "f.u.c.k", "f u c k", "fu ck", "xfuc kyou", "fück", "ｆｕｃｋ", "fuсk", "sh1t", "f\u200buck"} {
		c.do(ada, withLadder(race.Draft, disguise))
		if shown := strings.Join(c.see(c.screen).Race.Entries[0].Ladder, ""); strings.Trim(shown, "_") != "" {
			t.Errorf("%q shows as %q", disguise, shown)
		}
	}
}

func TestNoNameOrFinishedLadderPutsAHiddenWordOnTheScreen(t *testing.T) {
	c := newClass(t, racePlan(race.Options{PlayOn: new(true)}))
	ada, bo := c.join("Ada"), c.join("Bo")
	c.do(c.host, startAction("cold", "warm"))

	// The filter on names lets some real ones pass that are also hidden words.
	if _, err := c.Rooms.Join(t.Context(), rooms.Caller{Player: c.Player(t, "Cy")}, c.code, "Sh1t Head"); fault.CodeOf(err) != fault.InvalidRequest {
		t.Errorf("an obscene name: %v", err)
	}
	c.do(c.join("Van Dyke"), withLadder(race.Submit, "cold fuck warm"))
	c.do(ada, withLadder(race.Submit, "cold cord corn porn worn warn warm"))
	c.do(bo, withLadder(race.Submit, "cold fuckx warm"))
	screen := c.see(c.screen)
	wantSame(t, "the winner's ladder", screen.Race.Entries[0].Ladder[3], "____")
	for _, word := range []string{"fuck", "porn", "dyke"} {
		if text := strings.ToLower(asJSON(screen)); strings.Contains(text, word) {
			t.Errorf("%q is on the screen: %s", word, text)
		}
	}
	wantSame(t, "the winner's ladder, to a rival", c.see(bo).Race.Entries[0].Ladder[3], "____")
}

func TestAMaskedScreenShowsNoLettersUntilTheRoundEnds(t *testing.T) {
	c := newClass(t, rooms.Plan{})
	ada, bo := c.join("Ada"), c.join("Bo")
	c.do(c.host, rooms.Action{Type: race.Mask})
	c.do(c.host, startAction("cold", "warm"))
	c.do(ada, withLadder(race.Draft, "cold cord"))
	c.do(bo, withLadder(race.Submit, brokenLadder))
	if shown := asJSON(c.see(c.screen)); !strings.Contains(shown, `["cold","••••"]`) || strings.Contains(shown, "card") {
		t.Errorf("the masked screen shows %s", shown)
	}
	wantSame(t, "the host's view", c.see(c.host).Race.Entries[0].Ladder, []string{"cold", "cord"})
	c.do(c.host, rooms.Action{Type: race.EndRound})
	entries := c.see(c.screen).Race.Entries
	wantSame(t, "afterwards", fmt.Sprint(entries[0].Ladder, entries[1].Fault.Index), "[cold cord] 1")
}

func TestSpellingWordsBecomeRoundsAndThoseOutOfReachAreNamed(t *testing.T) {
	targets := strings.Fields("door floor poor because find kind Mind behind child children wild zzyzx")
	c := newClass(t, racePlan(race.Options{Preset: race.YoungClass, Targets: targets}))
	lobby := c.see(c.host)
	wantSame(t, "the preset", fmt.Sprint(lobby.Dictionary, " ", lobby.Race.Mode, " ", lobby.Race.PlayOn), "en-kids coached true")
	var unreachable []string
	for _, target := range lobby.Race.Targets {
		if target.Problem != nil {
			unreachable = append(unreachable, target.Word+" "+target.Wildcard)
			continue
		}
		round := c.do(c.host, rooms.Action{Type: rooms.Start}).Race
		if round.To != target.Word || round.Par < 2 || round.Par > 3 {
			t.Errorf("the round for %q is %s → %s, with par %d", target.Word, round.From, round.To, round.Par)
		}
		c.do(c.host, rooms.Action{Type: race.EndRound})
	}
	wantSame(t, "out of reach, with any letter that would help", unreachable, []string{"because e", "behind e", "children ", "zzyzx "})
	if extra := c.do(c.host, rooms.Action{Type: rooms.Start}).Race; extra.Round != 9 || extra.Par != 2 {
		t.Errorf("once the targets are used up, round %d has par %d", extra.Round, extra.Par)
	}
}

func TestAnOwnListIsTheWholeDictionary(t *testing.T) {
	c := newClass(t, rooms.Plan{Choice: wordset.Choice{Words: strings.Fields("Cat cot dot dog zebra fuck")}})
	c.App = c.Another(t)
	ada, linkage := c.join("Ada"), c.see(c.host).Race.Linkage
	wantSame(t, "how it links", fmt.Sprint(linkage.Words, linkage.Links, linkage.LargestGroup, linkage.IsolatedWords), "5 3 4 [zebra]")
	c.refuses(c.host, startAction("cat", "zebra"), fault.NoLadder)
	c.refuses(c.host, startAction("cat", "cog"), fault.UnknownWord)
	c.refuses(c.host, startAction("cat", "cat"), fault.InvalidRequest)
	c.refuses(c.host, startAction("cat", ""), fault.InvalidRequest)
	c.do(c.host, startAction("cat", "dog"))
	wantSame(t, "the fault", c.do(ada, withLadder(race.Submit, "cat cot cog dog")).Race.Mine.Fault.Detail.String(), "‘cog’ is not in this room's list.")
}

func TestAnOwnListIsBoundedAndHoldsOnlyWords(t *testing.T) {
	c := newClass(t, rooms.Plan{})
	// Each of 1,100 words of one letter is a step from all the others.
	var dense []string
	for letter := range rune(1100) {
		dense = append(dense, string(0x4e00+letter))
	}
	for want, words := range map[fault.Code][][]string{
		fault.InvalidRequest: {{}, {"ice cream"}, slices.Repeat([]string{"cat"}, 20_001)},
		fault.TooLarge:       {dense},
	} {
		for _, list := range words {
			if _, err := c.Rooms.Create(t.Context(), c.host.Player, rooms.Plan{Game: race.Game, Choice: wordset.Choice{Words: list}}); fault.CodeOf(err) != want {
				t.Errorf("a list of %d: %v, want %s", len(list), err, want)
			}
		}
	}
}

func TestTheReportKeepsNamesAndWordsAsText(t *testing.T) {
	c := newClass(t, rooms.Plan{})
	formula, markup := c.join("=1+1"), c.join("<b>Al</b>")
	c.join("Bo;@SUM(1)")
	c.do(c.host, startAction("cold", "warm"))
	c.Clock.Advance(1500 * time.Millisecond)
	c.do(formula, withLadder(race.Submit, brokenLadder))
	c.do(markup, withLadder(race.Submit, validLadder))
	c.do(c.host, startAction("cat", "dog"))
	c.do(markup, withLadder(race.Draft, "=cmd"))

	file := apptest.Must(c.Races.Report(t.Context(), c.host, c.code)).CSV(error.Error)
	var lines []string
	for _, cells := range apptest.Must(csv.NewReader(bytes.NewReader(file)).ReadAll())[1:] {
		lines = append(lines, strings.Join(cells, "|"))
	}
	wantSame(t, "the CSV", lines, []string{
		"1|cold|warm||4|<b>Al</b>|won|1|5|4|1.5|cold cord card ward warm||",
		"1|cold|warm||4|'=1+1|disqualified||0|3|1.5|cold card ward warm|cold → card changes two letters.|",
		"1|cold|warm||4|Bo;'@SUM(1)|unfinished||0|0||cold||",
		"2|cat|dog||3|'=1+1|unfinished||0|0||cat||",
		"2|cat|dog||3|<b>Al</b>|unfinished||0|0||____||",
		"2|cat|dog||3|Bo;'@SUM(1)|unfinished||0|0||cat||",
	})
}

func step(word string) rooms.Action {
	return rooms.Action{Type: race.Step, Details: []any{race.Details{Next: &word}}}
}

func TestStepsBuildALadderThatACoachTakesAtTheTarget(t *testing.T) {
	c := newClass(t, racePlan(race.Options{Mode: rules.Coached}))
	ada := c.join("Ada")
	c.do(c.host, startAction("cat", "dog"))
	for _, word := range []string{"cot", "cut", "cot", "dot", "dot"} {
		c.do(ada, step(word))
	}
	c.refuses(ada, step("cog"), fault.IllegalMove)
	c.refuses(ada, rooms.Action{Type: race.Step, Word: "dog"}, fault.InvalidRequest)
	mine := c.do(ada, step("DOG")).Race.Mine
	wantSame(t, "her entry", fmt.Sprint(mine.Status, mine.Ladder), "won[cat cot dot dog]")
}

func TestJudgingSaysWhatCameOfThePaper(t *testing.T) {
	c := newClass(t, rooms.Plan{})
	c.do(c.host, startAction("cold", "warm"))
	judged := func(name, words string) race.Entry {
		paper := withLadder(race.Judge, words)
		paper.Name = name
		return apptest.Must(c.Rooms.Act(t.Context(), c.host, c.code, paper)).Outcome.(race.Entry)
	}
	wrong, right := judged("Sam", brokenLadder), judged("Ada", validLadder)
	wantSame(t, "the outcomes", []any{wrong.Name, wrong.Fault.Index, right.Name, right.Place}, []any{"Sam", 1, "Ada", 1})
}

func TestATargetsProblemIsStoredAsACodeAndWordedWhenShown(t *testing.T) {
	c := newClass(t, racePlan(race.Options{Preset: race.YoungClass, Targets: []string{"zzyzx", "children", "fuck"}}))
	var problems []string
	for _, target := range c.see(c.host).Race.Targets {
		problems = append(problems, target.Problem.String())
	}
	wantSame(t, "the problems", problems, []string{
		"‘zzyzx’ is not in Kids' English.", "No word is two or three easy steps from ‘children’.", "That word is blocked here. Choose another.",
	})
	if stored := string(apptest.Must(c.DB.RoomByCode(t.Context(), c.code)).State); strings.Contains(stored, "problem") {
		t.Errorf("the room stores %s", stored)
	}
}

func TestAProblemThatWasStoredInEnglishStillShowsAndGetsNoRound(t *testing.T) {
	const targets = `[{"word":"zebra","problem":"No way to ‘zebra’."},{"word":"dog","from":"cat","par":3}]`
	c := newClass(t, rooms.Plan{})
	apptest.Must(c.DB.Pool.Exec(t.Context(), `UPDATE rooms SET state = jsonb_set(state, '{targets}', $1)`, targets))
	wantSame(t, "the targets", asJSON(c.see(c.host).Race.Targets), targets)
	wantSame(t, "the round's target", c.do(c.host, rooms.Action{Type: rooms.Start}).Race.To, "dog")
	wantSame(t, "the problem, stored again", c.see(c.host).Race.Targets[0].Problem.String(), "No way to ‘zebra’.")
}
