package ladder_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/rules/ladder"
)

func TestARefusedStepSaysWhy(t *testing.T) {
	for want, r := range map[string]ladder.Rules{
		"cold → cart changes three letters":                                  {},
		"cold → cold changes nothing":                                        {Set: ladder.Link, Wildcard: "o"},
		"cat → cart adds a letter, which the classic rules do not allow":     {Set: ladder.Classic},
		"cat → horse adds two letters, which the classic rules do not allow": {Set: ladder.Classic},
		"dot → do removes a letter, which the grow rules do not allow":       {Set: ladder.Grow},
		"form → from swaps two letters, which the flex rules do not allow":   {Set: ladder.Flex},
		"spin → pins moves a letter, which the classic rules do not allow":   {Set: ladder.Classic},
		"cat → chart adds two letters":                                       {Set: ladder.Link},
		"maße → masse adds a letter and makes another change too":            {Set: ladder.Link},
		"employee → ploy removes four letters":                               {Set: ladder.Link},
		"stop → pots takes more than one swap or move":                       {Set: ladder.Link},
		"stop → pots changes four letters":                                   {Set: ladder.Classic},
		"abcdefghijk → lmnopqrstuv changes 11 letters":                       {Set: ladder.Link},
		"sleeve → love takes more than one move, even with ‘e’ wild":         {Set: ladder.Link, Wildcard: "e"},
	} {
		words := strings.Fields(want)
		if _, err := r.Step(words[0], words[2]); fmt.Sprint(err) != want {
			t.Errorf("got %q, want %q", err, want)
		}
	}
}

func TestAStepSaysWhereItHappens(t *testing.T) {
	r := ladder.Rules{Set: ladder.Link, Wildcard: "e"}
	for pair, want := range map[[2]string]ladder.Step{
		{"año", "aña"}:           {Move: ladder.Change, From: 2, To: 2},
		{"pat", "pats"}:          {Move: ladder.Add, From: 3, To: 3},
		{"stand", "sand"}:        {Move: ladder.Remove, From: 1, To: 1},
		{"conserve", "converse"}: {Move: ladder.Swap, From: 3, To: 6},
		{"spin", "pins"}:         {Move: ladder.Shift, From: 0, To: 3},
		{"pins", "spin"}:         {Move: ladder.Shift, From: 3, To: 0},
		{"sleeve", "slav"}:       {Move: ladder.Wildcard, From: 2, To: 2},
	} {
		if got, err := r.Step(pair[0], pair[1]); got != want {
			t.Errorf("%v is %+v (%v), want %+v", pair, got, err, want)
		}
	}
}

func TestBadRulesAreRefusedByName(t *testing.T) {
	for want, r := range map[string]ladder.Rules{
		`there are no rules called "chess": choose classic, flex, link or grow`: {Set: "chess"},
		"a wildcard goes with the link rules only, not with classic":            {Wildcard: "e"},
		`the wildcard must be a single letter, and "ee" is not`:                 {Set: ladder.Link, Wildcard: "ee"},
		`the wildcard must be a single letter, and "*" is not`:                  {Set: ladder.Link, Wildcard: "*"},
	} {
		if _, err := ladder.ParseRules(string(r.Set), r.Wildcard); fmt.Sprint(err) != want {
			t.Errorf("ParseRules says %q, want %q", err, want)
		}
		if _, err := ladder.NewGraph(lexiconOf(t, "cat"), r); fmt.Sprint(err) != want {
			t.Errorf("NewGraph says %q, want %q", err, want)
		}
	}
}

func TestCheckStopsAtTheFirstWordAtFault(t *testing.T) {
	words := lexiconOf(t, "cat", "cot", "coat", "dog")
	for _, c := range []struct {
		ladder string
		moves  []ladder.Move
		fault  string
	}{
		{"", nil, ""},
		{"cat", nil, ""},
		{"cat cot coat", []ladder.Move{ladder.Change, ladder.Add}, ""},
		{"cet cat", nil, "0 cet true: ‘cet’ is not in the dictionary"},
		{"cat cot zzz dog", []ladder.Move{ladder.Change}, "2 zzz true: ‘zzz’ is not in the dictionary"},
		{"cat c4t", nil, "1 c4t true: a word has only letters, and '4' is not one"},
		{"cat cot dog zzz", []ladder.Move{ladder.Change}, "2 dog false: cot → dog changes two letters"},
	} {
		moves, fault := ladder.Check(words, ladder.Rules{Set: ladder.Flex}, strings.Fields(c.ladder))
		got := ""
		if fault != nil {
			got = fmt.Sprintf("%d %s %t: %v", fault.Index, fault.Word, fault.Unknown, fault)
		}
		if got != c.fault || !slices.Equal(moves, c.moves) {
			t.Errorf("%q gives %v and %q, want %v and %q", c.ladder, moves, got, c.moves, c.fault)
		}
	}
}
