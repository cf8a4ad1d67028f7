package ghost_test

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ghost"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func tableOf(words ...string) ghost.Table {
	list := must(ghost.NewList(must(lexicon.FromWords(lexicon.Undetermined, words)), 0))
	return ghost.Table{List: list, Hidden: func(string) bool { return false }}
}

func starter() ghost.Table { return tableOf(dicts.ExamplesIn().Ghost...) }

// play writes the letters in turn; a question mark is a challenge.
func play(table ghost.Table, m ghost.Match, letters string) ghost.Match {
	for _, letter := range lexicon.Letters(letters) {
		action := ghost.Action{By: m.Turn, Kind: ghost.Letter, Text: letter}
		if letter == "?" {
			action.Kind = ghost.Challenge
		}
		m = must(table.Apply(m, action))
	}
	return m
}

func last(m ghost.Match) ghost.Event { return m.Log[len(m.Log)-1] }

func TestTheWorkedRounds(t *testing.T) {
	rows := strings.Split(strings.TrimSpace(string(must(os.ReadFile("testdata/ghost.tsv")))), "\n")
	for _, row := range rows[1:] {
		cells := strings.Split(row, "\t")
		m := play(starter(), ghost.NewMatch(0, false), cells[0]+strings.Replace(cells[1], "challenge", "?", 1))
		if want := map[string][2]int{"first": {1, 0}, "second": {0, 1}}[cells[2]]; m.Losses != want || m.Fragment != "" {
			t.Errorf("%s: losses %v, fragment %q", row, m.Losses, m.Fragment)
		}
	}
}

func TestAWordLosesEvenIfALongerOneStartsWithIt(t *testing.T) {
	if m := play(tableOf("cat", "cats"), ghost.NewMatch(0, false), "cat"); m.Losses != [2]int{1, 0} {
		t.Errorf("losses %v", m.Losses)
	}
}

func TestShortWordsAreLeftOffTheList(t *testing.T) {
	table := starter()
	table.List = must(ghost.NewList(must(lexicon.FromWords(lexicon.English, []string{"cat", "cats", "dog"})), 4))
	if m := play(table, ghost.NewMatch(0, false), "cat"); m.Fragment != "cat" {
		t.Errorf("cat ended the round: %+v", m)
	}
	if m := play(table, ghost.NewMatch(0, false), "d?"); m.Losses != [2]int{1, 0} {
		t.Errorf("dog was a witness: %+v", m)
	}
}

func TestStartersAlternateUntilThreeLosses(t *testing.T) {
	m := ghost.NewMatch(0, false)
	for round, letters := range []string{"cater", "cattle", "x?"} {
		if m.Turn != ghost.Seat(round%2) || m.Over() {
			t.Fatalf("round %d: %+v", round, m)
		}
		m = play(starter(), m, letters)
	}
	if winner, over := m.Winner(); !over || winner != 1 || m.Losses != [2]int{3, 0} {
		t.Errorf("got %+v", m)
	}
}

func TestAChallengedWriterMustNameAWitness(t *testing.T) {
	challenged := play(starter(), ghost.NewMatch(0, true), "cat?")
	for word, want := range map[string][2]int{" CATCH": {0, 1}, "cabin": {1, 0}, "cats": {1, 0}, "": {1, 0}} {
		if m := must(starter().Apply(challenged, ghost.Action{Kind: ghost.Witness, Text: word})); m.Losses != want {
			t.Errorf("%q: losses %v, want %v", word, m.Losses, want)
		}
	}
}

func TestAHiddenWordIsTheWitnessOfLastResort(t *testing.T) {
	table := tableOf("grim", "grinning")
	table.Hidden = func(word string) bool { return word == "grim" }
	if got := last(play(table, ghost.NewMatch(0, false), "gri?")).Witness; got != "grinning" {
		t.Errorf("got %q", got)
	}
	table.List = tableOf("grim").List
	if got := last(play(table, ghost.NewMatch(0, false), "gri?")).Witness; got != "grim" {
		t.Errorf("got %q", got)
	}
}

func TestALetterWithAnAccentIsOneLetterAndItsOwn(t *testing.T) {
	table := tableOf("año", "aq̈a")
	if m := play(table, ghost.NewMatch(0, false), "aÑo"); m.Losses != [2]int{1, 0} {
		t.Errorf("got %+v", m)
	}
	challenged := play(table, ghost.NewMatch(0, true), "aq?")
	if m := must(table.Apply(challenged, ghost.Action{By: 1, Kind: ghost.Witness, Text: "aq̈a"})); m.Losses != [2]int{0, 1} {
		t.Errorf("got %+v", m)
	}
}

func TestEachRefusalHasItsCode(t *testing.T) {
	for _, c := range []struct {
		before string
		action ghost.Action
		want   fault.Code
	}{
		{"", ghost.Action{Kind: ghost.Challenge}, fault.IllegalMove},
		{"", ghost.Action{By: 1, Kind: ghost.Letter, Text: "c"}, fault.NotYourTurn},
		{"", ghost.Action{Kind: ghost.Letter, Text: "ca"}, fault.InvalidRequest},
		{"", ghost.Action{Kind: ghost.Letter, Text: "4"}, fault.InvalidRequest},
		{"ca", ghost.Action{Kind: ghost.Witness, Text: "cabin"}, fault.WrongPhase},
		{"c?", ghost.Action{Kind: ghost.Letter, Text: "a"}, fault.WrongPhase},
		{strings.Repeat("z", 48), ghost.Action{Kind: ghost.Letter, Text: "z"}, fault.IllegalMove},
		{"catercattlecater", ghost.Action{By: 1, Kind: ghost.Letter, Text: "c"}, fault.WrongPhase},
	} {
		if _, err := starter().Apply(play(starter(), ghost.NewMatch(0, true), c.before), c.action); fault.CodeOf(err) != c.want {
			t.Errorf("%+v after %q: got %v, want %s", c.action, c.before, err, c.want)
		}
	}
}

func TestTheFirstPlayerLosesOnTheStarterList(t *testing.T) {
	if letters := starter().WinningLetters(""); len(letters) != 0 {
		t.Errorf("%v win", letters)
	}
}

func TestTheReviewFindsTheLosersLastChance(t *testing.T) {
	for letters, want := range map[string]ghost.Chance{
		"cattle": {Fragment: "cat", Instead: ghost.Action{By: 1, Kind: ghost.Letter, Text: "c"}, Toward: "catch"},
		"cxa?":   {Fragment: "cx", Instead: ghost.Action{Kind: ghost.Challenge}},
		"dogma":  {},
	} {
		got, ok := starter().LastChance(play(starter(), ghost.NewMatch(0, false), letters).Rounds()[0])
		if diff := cmp.Diff(want, got); diff != "" || ok != (want != ghost.Chance{}) {
			t.Errorf("%s: %t %s", letters, ok, diff)
		}
	}
}

func TestRematchesAlternateTheStarterAndCountWins(t *testing.T) {
	s := must(ghost.Series{}.Next(false))
	if _, err := s.Next(false); fault.CodeOf(err) != fault.WrongPhase {
		t.Errorf("a rematch during a match: %v", err)
	}
	s.Match = new(play(starter(), *s.Match, "catercattlecater"))
	if s = must(s.Next(false)); s.Match.Turn != 1 || s.Wins() != [2]int{0, 1} {
		t.Errorf("got %+v", s)
	}
}
