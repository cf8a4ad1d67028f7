package puzzle_test

import (
	"testing"
	"time"

	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

func TestPuzzleOneIsNewYearsDay2026(t *testing.T) {
	for text, number := range map[string]puzzle.Date{"2026-01-01": 1, "2026-12-31": 365, "2028-03-01": 791, "2025-12-30": -1} {
		if date, err := puzzle.ParseDate(text); date != number || date.String() != text || err != nil {
			t.Errorf("%s: got %d (%s), %v", text, date, date, err)
		}
	}
}

func TestEachDayStartsWhereTheLastEndsWhateverTheClocksDo(t *testing.T) {
	// In Santiago and Havana the clocks jump over midnight itself.
	for _, zone := range []player.Zone{"America/New_York", "Australia/Lord_Howe", "America/Santiago", "America/Havana"} {
		for date := puzzle.FirstDate; date <= 365; date++ {
			start := date.Start(zone.Location())
			if at, before := puzzle.DateOf(start), puzzle.DateOf(start.Add(-time.Second)); at != date || before != date-1 {
				t.Errorf("%s starts at %s, which is on %s and follows %s", date, start, at, before)
			}
		}
	}
}
