package pairs_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/pairs"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/phonics"
	"github.com/wordlink/wordlink/rules/race"
)

func TestTheSameSeedGivesTheSameWorksheet(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	sheet := func(seed uint32) []race.Puzzle {
		return apptest.Must(a.Pairs.Worksheet(t.Context(), pairs.WorksheetPlan{Dictionary: "en-kids", Difficulty: "medium", Seed: seed})).Puzzles
	}
	first := sheet(1)
	if diff := cmp.Diff(first, sheet(1)); diff != "" {
		t.Errorf("the sheet again (-want +got):\n%s", diff)
	}
	if len(first) != 6 || first[0].Par != 3 || len(first[0].Solution) != 4 || cmp.Equal(first, sheet(2)) {
		t.Errorf("the sheet is %+v, and the next %+v", first, sheet(2))
	}
}

func TestLaddersToOwnWordsHaveTheDifficultyOrAreNamed(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	for difficulty, band := range map[string][2]int{"": {2, 3}, "medium": {4, 5}, "hard": {6, 8}} {
		plan := pairs.WorksheetPlan{Dictionary: "en-us", Difficulty: difficulty, Targets: []string{"night", "coat", "rain"}}
		sheet := apptest.Must(a.Pairs.Worksheet(t.Context(), plan))
		if len(sheet.Puzzles) != 3 || sheet.Easier != nil {
			t.Errorf("at %q the sheet is %+v", difficulty, sheet)
		}
		for _, p := range sheet.Puzzles {
			if p.Par < band[0] || p.Par > band[1] {
				t.Errorf("at %q, %v", difficulty, p.Solution)
			}
		}
	}
	a.Publish(t, "few", "en", "cat cot dot dog")
	sheet := apptest.Must(a.Pairs.Worksheet(t.Context(), pairs.WorksheetPlan{Dictionary: "few", Difficulty: "hard", Targets: []string{"dog"}}))
	if len(sheet.Puzzles) != 1 || !cmp.Equal(sheet.Easier, []string{"dog"}) {
		t.Errorf("with no hard ladder the sheet is %+v", sheet)
	}
}

func TestAWorksheetAdvisesNoWildLetter(t *testing.T) {
	t.Parallel()
	plan := pairs.WorksheetPlan{Dictionary: "en-kids", Targets: []string{"because", "people", "beautiful", "between"}}
	sheet := apptest.Must(apptest.New(t).Pairs.Worksheet(t.Context(), plan))
	if len(sheet.Unreachable) == 0 {
		t.Fatal("every word has a ladder")
	}
	for _, target := range sheet.Unreachable {
		if target.Wildcard != "" {
			t.Error(target.Problem)
		}
	}
}

func TestEveryRungKeepsToThePhonicsSet(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	for _, set := range phonics.Sets() {
		plan := pairs.WorksheetPlan{Dictionary: "en-kids", Rules: "classic", Phonics: set.ID, Clued: true}
		for _, p := range apptest.Must(a.Pairs.Worksheet(t.Context(), plan)).Puzzles {
			if slices.ContainsFunc(p.Solution, func(word string) bool { return !set.Has(word) }) {
				t.Errorf("%s has %v", set.ID, p.Solution)
			}
		}
	}
}

func TestASheetHasNoPairTwiceThoughThatLeavesItShort(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	a.Publish(t, "few", "en", "cat cot dot dog")
	plan := pairs.WorksheetPlan{Dictionary: "few", Rules: "classic", Letters: "c a t o d", Clued: true}
	if sheet := apptest.Must(a.Pairs.Worksheet(t.Context(), plan)); len(sheet.Puzzles) != 1 {
		t.Errorf("the sheet is %+v", sheet)
	}
	plan.Letters = "c a t"
	if _, err := a.Pairs.Worksheet(t.Context(), plan); fault.CodeOf(err) != fault.NoLadder {
		t.Errorf("with no ladder at all: %v", err)
	}
}

func TestNoFirstWordOrClueShowsASpellingWord(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	plan := pairs.WorksheetPlan{
		Dictionary: "en-kids", Rules: "classic", Clued: true,
		Targets: []string{"night", "light", "right", "day", "rain", "water"},
		Clues:   map[string]string{"Rain": "Rain is water from the clouds"},
	}
	for plan.Seed = range uint32(10) {
		sheet := apptest.Must(a.Pairs.Worksheet(t.Context(), plan))
		if len(sheet.Puzzles) != len(plan.Targets) || sheet.Clues["rain"] != "____ is ____ from the clouds" {
			t.Fatalf("the sheet is %+v", sheet)
		}
		for _, p := range sheet.Puzzles {
			printed := []string{p.From}
			for _, word := range p.Solution[1:] {
				printed = append(printed, strings.Fields(strings.ToLower(sheet.Clues[word]))...)
			}
			if slices.ContainsFunc(printed, func(word string) bool { return slices.Contains(plan.Targets, word) }) {
				t.Errorf("%v prints %q", p.Solution, printed)
			}
		}
	}
}

func TestCluesAreCutFromAListButTitlesStay(t *testing.T) {
	t.Parallel()
	list, clues := pairs.CutClues("Week 3: long a\n1. Rain: wet, cold weather\r\nSpellings: day, play, stay\ntrain")
	if list != "Week 3: long a\n1. Rain\nSpellings: day, play, stay\ntrain" || !cmp.Equal(clues, map[string]string{"rain": "wet, cold weather"}) {
		t.Errorf("the list is %q, and the clues %q", list, clues)
	}
}
