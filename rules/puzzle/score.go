package puzzle

import "time"

// Unranked is the reason why an attempt earns no points and no streak.
type Unranked string

// The reasons. They are stored, and clients read them.
const (
	// Ranked is the lack of a reason.
	Ranked Unranked = ""
	// OtherDay: the attempt did not start on the puzzle's own date.
	OtherDay Unranked = "archive"
	// NotDaily: the puzzle is a practice or a custom one. Its solves are
	// still listed on its own leaderboard.
	NotDaily Unranked = "not_daily"
	// TooSlow: the attempt did not end within RankedTime.
	TooSlow Unranked = "too_slow"
	// UsedPicker: the player was shown the legal next words.
	UsedPicker Unranked = "picker"
	// HiddenScore: an admin has taken the score off the leaderboards.
	HiddenScore Unranked = "hidden"
)

// RankedTime is how long a ranked attempt may last.
const RankedTime = 24 * time.Hour

// Elapsed is how long the attempt took, or has taken so far.
func (a Attempt) Elapsed(now time.Time) time.Duration {
	if a.Status != Playing {
		now = a.Ended
	}
	return max(now.Sub(a.Started), 0)
}

// UnrankedAt is the attempt's standing, given the time that has passed.
func (a Attempt) UnrankedAt(now time.Time) Unranked {
	if a.Unranked == Ranked && a.Elapsed(now) > RankedTime {
		return TooSlow
	}
	return a.Unranked
}

// Score is steps − par + hints. Only a solved attempt has one.
func (a Attempt) Score(par int) (score int, ok bool) {
	if a.Status != Solved {
		return 0, false
	}
	return a.Steps() - par + a.Hints(), true
}

// Listed reports whether the attempt belongs on its puzzle's leaderboard.
func (a Attempt) Listed() bool {
	return a.Status == Solved && (a.Unranked == Ranked || a.Unranked == NotDaily)
}
