package ghost_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wordlink/wordlink/rules/computer"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ghost"
	"github.com/wordlink/wordlink/rules/lexicon"
)

var alphabet = []string{"a", "b", "ñ"}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// randomTable mixes tiers and hides some words, neither of which may cost hard a win.
func randomTable(random *rand.Rand) (table ghost.Table, listed []string) {
	minLength := random.IntN(4)
	entries := []lexicon.Entry{{Word: "abab"}}
	for range random.IntN(30) {
		word := ""
		for range 2 + random.IntN(6) {
			word += pick(random, alphabet...)
		}
		entries = append(entries, lexicon.Entry{Word: word, Tier: lexicon.Tier(random.IntN(3))})
	}
	for _, entry := range entries {
		if lexicon.Length(entry.Word) >= minLength {
			listed = append(listed, entry.Word)
		}
	}
	list := must(ghost.NewList(must(lexicon.New(lexicon.Undetermined, entries)), minLength))
	return ghost.Table{List: list, Hidden: func(word string) bool { return strings.HasSuffix(word, "bb") }}, listed
}

// moverWins tries the challenge and every letter, bluffs included, with nothing
// but the list to go by.
func moverWins(listed []string, fragment string) bool {
	if !slices.ContainsFunc(listed, func(word string) bool { return strings.HasPrefix(word, fragment) }) {
		return true
	}
	return slices.ContainsFunc(alphabet, func(letter string) bool {
		return !slices.Contains(listed, fragment+letter) && !moverWins(listed, fragment+letter)
	})
}

func TestHardMatchesAnExhaustiveSearchFromEveryPosition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		table, listed := randomTable(random)
		var visit func(m ghost.Match)
		visit = func(m ghost.Match) {
			after := must(table.Apply(m, table.Choose(m, computer.Hard, random)))
			keepsWin := after.Losses[m.Turn.Other()] == 1 || after.Losses[m.Turn] == 0 && !moverWins(listed, after.Fragment)
			if want := moverWins(listed, m.Fragment); keepsWin != want {
				t.Fatalf("on %v at %q, winnable: %t, but hard played %+v", listed, m.Fragment, want, last(after))
			}
			if table.Witness(m.Fragment) == "" {
				return
			}
			for _, letter := range alphabet {
				if next := play(table, m, letter); next.Fragment != "" {
					visit(next)
				}
			}
		}
		visit(ghost.NewMatch(0, false))
	}
}

func TestRandomActionsKeepTheMatchSound(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 120 {
		table, listed := randomTable(random)
		start := ghost.NewMatch(pick[ghost.Seat](random, 0, 1), pick(random, true, false))
		m := start
		var accepted []ghost.Action
		for tries := 0; !m.Over(); tries++ {
			if tries > 10_000 {
				t.Fatalf("no end to %+v", m)
			}
			action := ghost.Action{
				By:   pick[ghost.Seat](random, 0, 1, 2),
				Kind: pick(random, ghost.Letter, ghost.Letter, ghost.Letter, ghost.Challenge, ghost.Witness, "pass"),
				Text: pick(random, "a", "B", "ñ", "z", "", "7", pick(random, listed...)),
			}
			if random.IntN(4) == 0 {
				action = table.Choose(m, pick(random, computer.Levels()...), random)
				must(table.Apply(m, action))
			}
			before := string(must(json.Marshal(m)))
			next, err := table.Apply(m, action)
			if string(must(json.Marshal(m))) != before || err != nil && (!cmp.Equal(next, m) || fault.CodeOf(err) == fault.Internal) {
				t.Fatalf("%+v (%v) changed %s", action, err, before)
			}
			if m = next; err == nil {
				accepted = append(accepted, action)
			}
		}
		wantReplays(t, table, start, accepted, m)
	}
}

func wantReplays(t *testing.T, table ghost.Table, m ghost.Match, actions []ghost.Action, end ghost.Match) {
	t.Helper()
	var stored ghost.Match
	if err := json.Unmarshal(must(json.Marshal(end)), &stored); err != nil {
		t.Fatal(err)
	}
	for i, action := range actions {
		if m = must(table.Apply(m, action)); !cmp.Equal(m, stored.Replay(i+1)) {
			t.Fatalf("step %d: %s", i+1, cmp.Diff(m, stored.Replay(i+1)))
		}
	}
	if diff := cmp.Diff(end, m); diff != "" {
		t.Fatal(diff)
	}
}
