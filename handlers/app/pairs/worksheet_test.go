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
