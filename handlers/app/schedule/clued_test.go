package schedule_test

import (
	"slices"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/puzzle"
)

func TestEveryEnglishDictionaryHasAWhollyCluedDaily(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	for _, slug := range []string{"en-us", "en-gb", "en-kids", "en-kids-gb"} {
		var pairs []puzzle.Pair
		titled := 0
		for date := puzzle.FirstDate; date < puzzle.FirstDate+7; date++ {
			p := schedule.PuzzleOf(apptest.Must(a.Schedule.Fill(t.Context(), schedule.Slot{Dictionary: slug, Track: "clued", Date: date})))
			if p.To != "" || len(p.Clues()) != p.Par || slices.Contains(p.Clues(), "") || slices.Contains(pairs, p.Pair()) {
				t.Errorf("%s has %+v with the clues %q", slug, p, p.Clues())
			}
			pairs = append(pairs, p.Pair())
			if p.Title != "" {
				titled++
			}
		}
		if titled == 0 {
			t.Errorf("no pair of %s belongs together: %v", slug, pairs)
		}
	}
}

func TestNoOtherTrackGivesAwayACluedDailysLastWord(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	tracks := map[puzzle.Pair]string{}
	// The children's titles are few enough that the two tracks would soon want the same one.
	for date := puzzle.FirstDate; date < puzzle.FirstDate+30; date++ {
		for _, track := range []string{"clued", "classic"} {
			p := schedule.PuzzleOf(apptest.Must(a.Schedule.Fill(t.Context(), schedule.Slot{Dictionary: "en-kids", Track: track, Date: date})))
			if other := tracks[p.Pair()]; other != "" && p.Title != "" {
				t.Errorf("%v is on %s and on %s", p.Pair(), other, track)
			}
			if p.Title != "" {
				tracks[p.Pair()] = track
			}
		}
	}
}
