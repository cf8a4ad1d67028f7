package puzzle_test

import (
	"testing"

	"github.com/wordlink/wordlink/rules/puzzle"
)

// Each mark is a day: S solved, . missed, w withdrawn, W withdrawn after it was solved.
func TestAStreakEndsOnlyWithAWholeDayMissed(t *testing.T) {
	for _, c := range []struct {
		days  string
		today puzzle.Date
		want  puzzle.Streak
	}{
		{"...", 3, puzzle.Streak{}},
		{"SSS", 3, puzzle.Streak{Current: 3, Best: 3, Safe: true}},
		{"SS.", 3, puzzle.Streak{Current: 2, Best: 2}},
		{"SS..", 4, puzzle.Streak{Best: 2}},
		{"SSS.S", 5, puzzle.Streak{Current: 1, Best: 3, Safe: true}},
		{"SwwS", 4, puzzle.Streak{Current: 2, Best: 2, Safe: true}},
		{"SWS", 3, puzzle.Streak{Current: 3, Best: 3, Safe: true}},
		{"SSw.", 4, puzzle.Streak{Current: 2, Best: 2}},
		{"Sw.S", 4, puzzle.Streak{Current: 1, Best: 1, Safe: true}},
		{"SSS", 2, puzzle.Streak{Current: 3, Best: 3, Safe: true}}, // flew west
	} {
		var solved, excused []puzzle.Date
		for i, mark := range c.days {
			date := puzzle.FirstDate + puzzle.Date(i)
			if mark == 'S' || mark == 'W' {
				solved = append([]puzzle.Date{date, date}, solved...)
			}
			if mark == 'w' || mark == 'W' {
				excused = append(excused, date)
			}
		}
		if got := puzzle.StreakOf(solved, excused, c.today); got != c.want {
			t.Errorf("%s on day %d: %+v, want %+v", c.days, c.today, got, c.want)
		}
	}
}

func TestAPeriodsNameChangesExactlyAtItsEnds(t *testing.T) {
	for date := puzzle.FirstDate; date < 1200; date++ {
		for _, period := range []puzzle.Period{puzzle.Week, puzzle.Month} {
			first, last := period.Span(date)
			name := period.Name(date)
			if period.Name(first) != name || period.Name(last) != name || period.Name(first-1) == name || period.Name(last+1) == name {
				t.Fatalf("%s, around %s, runs from %s to %s", name, date, first, last)
			}
		}
	}
}
