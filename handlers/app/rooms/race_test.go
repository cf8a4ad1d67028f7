package rooms_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/race"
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
	plan.Game = rooms.Race
	room := apptest.Must(a.Rooms.Create(t.Context(), host.Player, plan))
	return &class{App: a, t: t, code: room.Code, host: host, screen: rooms.Caller{ScreenKey: room.ScreenKey}}
}

func racePlan(o rooms.RaceOptions) rooms.Plan {
	return rooms.Plan{Options: rooms.Options{RaceOptions: o}}
}

func (c *class) join(name string) rooms.Caller {
	who := rooms.Caller{Player: c.Player(c.t, name)}
	apptest.Must(c.Rooms.Join(c.t.Context(), who, c.code, ""))
	return who
}

func (c *class) see(who rooms.Caller) rooms.Room {
	return apptest.Must(c.Rooms.Get(c.t.Context(), who, c.code))
}

func (c *class) do(who rooms.Caller, a rooms.Action) rooms.Room {
	c.t.Helper()
	room, err := c.Rooms.Act(c.t.Context(), who, c.code, a)
	if err != nil {
		c.t.Fatalf("%s: %v", a.Type, err)
	}
	return room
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
	return rooms.Action{Type: "start", RaceAction: rooms.RaceAction{Pairing: rooms.Pairing{From: from, To: to}}}
}

func withLadder(kind, words string) rooms.Action {
	return rooms.Action{Type: kind, RaceAction: rooms.RaceAction{Ladder: strings.Fields(words)}}
}

func asJSON(value any) string { return string(apptest.Must(json.Marshal(value))) }

func wantSame[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// statuses writes a room's entries as "Ada won, Bo building".
func statuses(room rooms.Room) string {
	var parts []string
	for _, e := range room.Race.Entries {
		parts = append(parts, e.Name+" "+string(e.Status))
	}
	return strings.Join(parts, ", ")
}

func TestWithPlayOnTheRoundsAddUpToATable(t *testing.T) {
	c := newClass(t, racePlan(rooms.RaceOptions{PlayOn: new(true)}))
	ada, bo, cy, di := c.join("Ada"), c.join("Bo"), c.join("Cy"), c.join("Di")
	c.do(c.host, startAction("cold", "warm"))
	ed := c.join("Ed")
	c.refuses(c.host, startAction("cat", "dog"), fault.WrongPhase)
	for _, who := range []rooms.Caller{bo, ada, di, cy} {
		c.Clock.Advance(time.Second)
		c.do(who, withLadder("submit", validLadder))
	}
	c.refuses(ada, withLadder("draft", "cold"), fault.WrongPhase)
	during := c.see(ed)
	wantSame(t, "what a latecomer sees", statuses(during)+"; "+during.Race.WinnerName, "Ed building; Bo")

	after := c.do(ed, withLadder("submit", brokenLadder))
	wantSame(t, "the ending", after.Race.Ending, race.AllHandedIn)
	wantSame(t, "his own and the first three", statuses(after), "Bo won, Ada finished, Di finished, Ed disqualified")
	wantSame(t, "the players that he sees", len(after.Players), 4)
	wantSame(t, "his fault", *after.Race.Mine.Fault, rooms.LadderFault{Index: 1, Code: fault.IllegalMove, Detail: "cold → card changes two letters."})
	wantSame(t, "the second's time", after.Race.Entries[1].ElapsedMS, 2000)

	c.do(c.host, startAction("cat", "dog"))
	stale := withLadder("draft", "cold cord")
	stale.Round = 1
	c.refuses(ada, stale, fault.WrongPhase)
	c.do(ada, withLadder("submit", "cat cot dot dog"))
	c.do(bo, withLadder("submit", "cat cot dot dog"))
	var table []string
	for _, row := range c.do(c.host, rooms.Action{Type: "end_round"}).Race.Table {
		table = append(table, fmt.Sprint(row.Rank, " ", row.Name, " ", row.Points))
	}
	wantSame(t, "the table", table, []string{"1 Ada 8", "1 Bo 8", "3 Di 2", "4 Cy 1", "5 Ed 0"})
	wantSame(t, "a contestant's table", c.see(di).Race.Table, []rooms.Standing{{Player: di.ID, Name: "Di", Points: 2, Finishes: 1}})
}

func TestTheHostReinstatesAndDeclaresOneWildcard(t *testing.T) {
	c := newClass(t, rooms.Plan{})
	ada, bo := c.join("Ada"), c.join("Bo")
	plain := c.do(c.host, startAction("sleeve", "solve"))
	c.do(ada, withLadder("submit", "sleeve solve"))
	c.refuses(c.host, rooms.Action{Type: "reinstate", Player: bo.ID}, fault.WrongPhase)
	c.refuses(ada, rooms.Action{Type: "reinstate", Player: ada.ID}, fault.Forbidden)
	c.refuses(c.host, rooms.Action{Type: "wildcard", Letter: "ee"}, fault.InvalidRequest)

	advice := apptest.Must(c.Rooms.Advise(t.Context(), c.host, c.code, "sleeve", "solve"))
	wantSame(t, "the best wild letter", advice.Letters[0], rooms.WildLetter{Letter: "e", Par: 1})
	wild := c.do(c.host, rooms.Action{Type: "wildcard", Letter: "E"})
	if plain.Race.Par < 2 || wild.Race.Par != 1 || wild.Race.Entries[0].Fault == nil {
		t.Errorf("par went from %d to %d, and Ada's entry is %+v", plain.Race.Par, wild.Race.Par, wild.Race.Entries[0])
	}
	c.refuses(c.host, rooms.Action{Type: "wildcard", Letter: "s"}, fault.WrongPhase)
	c.do(c.host, rooms.Action{Type: "reinstate", Player: ada.ID})
	wantSame(t, "the same ladder again", statuses(c.do(ada, withLadder("submit", "sleeve solve"))), "Ada won")

	c.do(c.host, rooms.Action{Type: "wildcard", Letter: "o"})
	wantSame(t, "a wildcard declared ahead", c.do(c.host, startAction("cold", "warm")).Race.Wildcard, "o")
	c.do(ada, withLadder("submit", "cold warm"))
	wantSame(t, "when the last builder is removed", c.do(c.host, rooms.Action{Type: "kick", Player: bo.ID}).Race.Ending, race.AllHandedIn)
	wantSame(t, "the next round's wildcard", c.do(c.host, startAction("cold", "warm")).Race.Wildcard, "")
}

func TestATimerEndsTheRoundWithNoServerRunning(t *testing.T) {
	c := newClass(t, racePlan(rooms.RaceOptions{Seconds: 60}))
	ada := c.join("Ada")
	c.do(c.host, startAction("cold", "warm"))
	c.do(ada, withLadder("draft", "cold cord"))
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

func TestALadderFromPaperIsJudgedUnderASeatOfItsOwn(t *testing.T) {
	c := newClass(t, rooms.Plan{})
	c.join("Sam")
	paper := func(words string) rooms.Action {
		a := withLadder("judge", words)
		a.Name = "sam"
		return a
	}
	c.refuses(c.host, paper(validLadder), fault.WrongPhase)
	c.do(c.host, startAction("cold", "warm"))
	c.refuses(c.host, paper("cold cord"), fault.WrongEnds)
	wantSame(t, "a wrong one", statuses(c.do(c.host, paper(brokenLadder))), "Sam building, sam 2 disqualified")
	c.do(c.host, rooms.Action{Type: "end_round"})
	wantSame(t, "the next round", statuses(c.do(c.host, startAction("cold", "warm"))), "Sam building")
	wantSame(t, "a right one", statuses(c.do(c.host, paper(validLadder))), "sam 2 won, Sam building")
}

func TestNothingThatAChildTypesPutsAHiddenWordOnTheScreen(t *testing.T) {
	c := newClass(t, racePlan(rooms.RaceOptions{PlayOn: new(true)}))
	ada, bo := c.join("Ada"), c.join("Bo")
	c.do(c.host, startAction("cold", "warm"))

	hidden := slices.Concat(dicts.Blocked(lexicon.English), dicts.Sensitive(lexicon.English))
	for chunk := range slices.Chunk(hidden, 499) {
		c.do(ada, withLadder("draft", "cold "+strings.ToUpper(strings.Join(chunk, " "))))
		if shown := strings.Join(c.see(c.screen).Race.Entries[0].Ladder, ""); strings.Trim(shown, "_") != "cold" {
			t.Errorf("the screen shows %s", strings.ReplaceAll(shown, "_", ""))
		}
	}
	for _, disguise := range []string{"fuuuck", "f.u.c.k", "f u c k", "fu ck", "xfuc kyou", "fück", "ｆｕｃｋ", "fuсk", "sh1t", "f\u200buck"} {
		c.do(ada, withLadder("draft", disguise))
		if shown := strings.Join(c.see(c.screen).Race.Entries[0].Ladder, ""); strings.Trim(shown, "_") != "" {
			t.Errorf("%q shows as %q", disguise, shown)
		}
	}

	// The filter on names lets some real ones pass that are also hidden words.
	if _, err := c.Rooms.Join(t.Context(), rooms.Caller{Player: c.Player(t, "Cy")}, c.code, "Sh1t Head"); fault.CodeOf(err) != fault.InvalidRequest {
		t.Errorf("an obscene name: %v", err)
	}
	c.do(c.join("Van Dyke"), withLadder("submit", "cold fuck warm"))
	c.do(ada, withLadder("submit", "cold cord corn porn worn warn warm"))
	c.do(bo, withLadder("submit", "cold fuckx warm"))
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
	c.do(c.host, rooms.Action{Type: "mask"})
	c.do(c.host, startAction("cold", "warm"))
	c.do(ada, withLadder("draft", "cold cord"))
	c.do(bo, withLadder("submit", brokenLadder))
	if shown := asJSON(c.see(c.screen)); !strings.Contains(shown, `["cold","••••"]`) || strings.Contains(shown, "card") {
		t.Errorf("the masked screen shows %s", shown)
	}
	wantSame(t, "the host's view", c.see(c.host).Race.Entries[0].Ladder, []string{"cold", "cord"})
	c.do(c.host, rooms.Action{Type: "end_round"})
	entries := c.see(c.screen).Race.Entries
	wantSame(t, "afterwards", fmt.Sprint(entries[0].Ladder, entries[1].Fault.Index), "[cold cord] 1")
}

func TestSpellingWordsBecomeRoundsAndThoseOutOfReachAreNamed(t *testing.T) {
	targets := strings.Fields("door floor poor because find kind Mind behind child children wild zzyzx")
	c := newClass(t, racePlan(rooms.RaceOptions{Preset: rooms.YoungClass, Targets: targets}))
	lobby := c.see(c.host)
	wantSame(t, "the preset", fmt.Sprint(lobby.Dictionary, " ", lobby.Race.Mode, " ", lobby.Race.PlayOn), "en-kids coached true")
	var unreachable []string
	for _, target := range lobby.Race.Targets {
		if target.Problem != "" {
			unreachable = append(unreachable, target.Word+" "+target.Wildcard)
			continue
		}
		round := c.do(c.host, rooms.Action{Type: "start"}).Race
		if round.To != target.Word || round.Par < 2 || round.Par > 3 {
			t.Errorf("the round for %q is %s → %s, with par %d", target.Word, round.From, round.To, round.Par)
		}
		c.do(c.host, rooms.Action{Type: "end_round"})
	}
	wantSame(t, "out of reach, with any letter that would help", unreachable, []string{"because e", "behind e", "children ", "zzyzx "})
	if extra := c.do(c.host, rooms.Action{Type: "start"}).Race; extra.Round != 9 || extra.Par != 2 {
		t.Errorf("once the targets are used up, round %d has par %d", extra.Round, extra.Par)
	}
}

func TestAnOwnListIsTheWholeDictionary(t *testing.T) {
	c := newClass(t, rooms.Plan{Words: strings.Fields("Cat cot dot dog zebra fuck")})
	c.App = c.Another(t)
	ada, linkage := c.join("Ada"), c.see(c.host).Race.Linkage
	wantSame(t, "how it links", fmt.Sprint(linkage.Words, linkage.Links, linkage.LargestGroup, linkage.IsolatedWords), "5 3 4 [zebra]")
	c.refuses(c.host, startAction("cat", "zebra"), fault.NoLadder)
	c.refuses(c.host, startAction("cat", "cog"), fault.UnknownWord)
	c.refuses(c.host, startAction("cat", "cat"), fault.InvalidRequest)
	c.refuses(c.host, startAction("cat", ""), fault.InvalidRequest)
	c.do(c.host, startAction("cat", "dog"))
	wantSame(t, "the fault", c.do(ada, withLadder("submit", "cat cot cog dog")).Race.Mine.Fault.Detail, "‘cog’ is not in this room's list.")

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
			if _, err := c.Rooms.Create(t.Context(), c.host.Player, rooms.Plan{Game: rooms.Race, Words: list}); fault.CodeOf(err) != want {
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
	c.do(formula, withLadder("submit", brokenLadder))
	c.do(markup, withLadder("submit", validLadder))
	c.do(c.host, startAction("cat", "dog"))
	c.do(markup, withLadder("draft", "=cmd"))

	file := apptest.Must(c.Rooms.Report(t.Context(), c.host, c.code)).CSV()
	var lines []string
	for _, cells := range apptest.Must(csv.NewReader(bytes.NewReader(file)).ReadAll())[1:] {
		lines = append(lines, strings.Join(cells, "|"))
	}
	wantSame(t, "the CSV", lines, []string{
		"1|cold|warm||4|<b>Al</b>|won|1|5|4|1.5|cold cord card ward warm|",
		"1|cold|warm||4|'=1+1|disqualified||0|3|1.5|cold card ward warm|cold → card changes two letters.",
		"1|cold|warm||4|Bo;'@SUM(1)|unfinished||0|0||cold|",
		"2|cat|dog||3|'=1+1|unfinished||0|0||cat|",
		"2|cat|dog||3|<b>Al</b>|unfinished||0|0||____|",
		"2|cat|dog||3|Bo;'@SUM(1)|unfinished||0|0||cat|",
	})
}

func TestTheSameSeedGivesTheSameWorksheet(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	sheet := func(seed uint32) []race.Puzzle {
		return apptest.Must(a.Rooms.Worksheet(t.Context(), rooms.WorksheetPlan{Dictionary: "en-kids", Difficulty: "medium", Seed: seed})).Puzzles
	}
	first := sheet(1)
	wantSame(t, "the sheet again", sheet(1), first)
	if len(first) != 6 || first[0].Par != 3 || len(first[0].Solution) != 4 || cmp.Equal(first, sheet(2)) {
		t.Errorf("the sheet is %+v, and the next %+v", first, sheet(2))
	}
}
