package puzzle

import "slices"

// Streak sums up a player's runs of consecutive dates with a ranked solve.
type Streak struct {
	// Current is 0 unless the latest run is still alive.
	Current, Best int
	// Safe reports whether today already has its solve.
	Safe bool
}

// StreakOf finds the runs among the dates solved, given in any order. A run is
// alive until a whole day has been missed. An excused date, one whose puzzle
// was withdrawn, is never missed, and adds to a run only if it was solved.
func StreakOf(solved, excused []Date, today Date) Streak {
	missedBetween := func(from, to Date) bool {
		for date := from + 1; date < to; date++ {
			if !slices.Contains(excused, date) {
				return true
			}
		}
		return false
	}
	var streak Streak
	var last Date
	for _, date := range slices.Compact(slices.Sorted(slices.Values(solved))) {
		if missedBetween(last, date) {
			streak.Current = 0
		}
		streak.Current++
		streak.Best, last = max(streak.Best, streak.Current), date
	}
	if missedBetween(last, today) {
		streak.Current = 0
	}
	streak.Safe = slices.Contains(solved, today)
	return streak
}
