package puzzle

import (
	"time"

	"github.com/wordlink/wordlink/rules/fault"
)

// Limits of an attempt.
const (
	MaxLadderWords = 500
	MaxMoves       = 2000
	// MaxBranchWords bounds the words of [Trail.Branches]. Each branch repeats
	// the way to it, so together they could have hundreds of times the moves.
	MaxBranchWords = 5000
)

// Status says whether an attempt goes on, or how it ended.
type Status string

// The statuses of an attempt.
const (
	Playing Status = "playing"
	Solved  Status = "solved"
	GaveUp  Status = "gave_up"
)

// errAttemptOver refuses any action on an attempt that has ended.
var errAttemptOver = fault.New(fault.AttemptOver, "This game is over.")

// Attempt is one player's go at one puzzle. Its methods return the attempt
// after an action and leave the old one as it was. Revision rises only if the
// action changed something.
type Attempt struct {
	Trail
	Status   Status
	Unranked Unranked
	Revision int
	Started  time.Time
	// Ended is zero while the attempt goes on.
	Ended time.Time
	// Challenge names the attempt in a shared link. The rules only carry it along.
	Challenge string
}

// Begin starts an attempt on the word from.
func Begin(from string, unranked Unranked, now time.Time) Attempt {
	return Attempt{
		Trail:    trailFrom(from),
		Status:   Playing,
		Unranked: unranked,
		Revision: 1,
		Started:  now,
	}
}

// Step plays a word at the start's end. One that is already on the ladder backs up to it.
func (a Attempt) Step(b Board, typed string, now time.Time) (Attempt, error) {
	return a.StepAt(b, AtStart, typed, now)
}

// Back makes the word at index the last of the ladder. Having no board, it
// cannot tell whether that meets a tail: [Attempt.BackAt] can.
func (a Attempt) Back(index int) (Attempt, error) {
	if a.Status != Playing {
		return a, errAttemptOver
	}
	return a.moveAlong(a.At, index)
}

// Resume takes up one of Branches again, as far as its word at index. An
// attempt with a tail needs [Attempt.ResumeAt].
func (a Attempt) Resume(branch, index int) (Attempt, error) {
	if a.Status != Playing {
		return a, errAttemptOver
	}
	tip, err := a.branchTip(branch)
	if err != nil {
		return a, err
	}
	return a.moveAlong(tip, index)
}

// GiveUp ends the attempt without a score.
func (a Attempt) GiveUp(now time.Time) (Attempt, error) {
	if a.Status != Playing {
		return a, errAttemptOver
	}
	a.Revision++
	return a.end(GaveUp, now), nil
}

// Pick opens the picker, which takes the attempt off its puzzle's leaderboard.
func (a Attempt) Pick() (Attempt, error) {
	if a.Status != Playing {
		return a, errAttemptOver
	}
	if a.Picked {
		return a, nil
	}
	if a.Unranked.Competes() {
		a.Unranked = UsedPicker
	}
	a.Picked = true
	a.Revision++
	return a, nil
}

func (a Attempt) moveAlong(tip, index int) (Attempt, error) {
	node, err := nodeAt(a.pathTo(tip), index)
	if err != nil || node == a.At {
		return a, err
	}
	next, err := a.counted()
	if err != nil {
		return a, err
	}
	next.At = node
	return next, nil
}

// counted uses up one of the attempt's moves.
func (a Attempt) counted() (Attempt, error) {
	if a.Moves >= MaxMoves {
		return a, fault.New(fault.InvalidRequest, "A game has at most %d moves, and this one has used them all.", MaxMoves)
	}
	a.Moves++
	a.Revision++
	return a, nil
}

func (a Attempt) end(status Status, now time.Time) Attempt {
	a.Unranked = a.UnrankedAt(now)
	a.Status, a.Ended = status, now
	return a
}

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

// Competes reports whether a solve would be listed on its puzzle's leaderboard.
func (u Unranked) Competes() bool { return u == Ranked || u == NotDaily }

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
	// A stored game may have opened the picker without its reason saying so.
	if a.Status == Playing && a.Picked && a.Unranked.Competes() {
		return UsedPicker
	}
	return a.Unranked
}

// Score is steps − par + hints. Only a solved attempt has one. A short cut
// through a hidden word makes par, and no better.
func (a Attempt) Score(par int) (score int, ok bool) {
	if a.Status != Solved {
		return 0, false
	}
	return max(a.Steps()-par, 0) + a.Hints(), true
}

// Listed reports whether the attempt belongs on its puzzle's leaderboard.
func (a Attempt) Listed() bool {
	return a.Status == Solved && a.Unranked.Competes()
}
