package pairs_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/pairs"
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
