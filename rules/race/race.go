// Package race owns the rules of the Word Link race, in which everyone links
// the same two words and the first valid ladder wins.
//
// A rule takes the round and one contestant's entry, never all the entries, so
// that its cost does not grow with the room.
package race

import "time"

// Mode says when a ladder is checked.
type Mode string

// The modes.
const (
	// Strict checks a ladder when it is handed in, and a fault disqualifies.
	Strict Mode = "strict"
	// Coached checks each step as it is typed, and disqualifies nobody.
	Coached Mode = "coached"
)

// Status is how a contestant stands in a round.
type Status string

// The statuses.
const (
	Building     Status = "building"
	Won          Status = "won"
	Finished     Status = "finished"
	Disqualified Status = "disqualified"
	GaveUp       Status = "gave_up"
)

// Ending is why a round is over.
type Ending string

// The endings.
const (
	HasWinner   Ending = "won"
	AllHandedIn Ending = "all_handed_in"
	Stopped     Ending = "stopped"
	TimeUp      Ending = "time_up"
)

// Podium is how many finishers' ladders the contestants see after a round.
const Podium = 3

// Puzzle is a pair with its key.
type Puzzle struct {
	From     string   `json:"from" example:"cold"`
	To       string   `json:"to" example:"warm"`
	Wildcard string   `json:"wildcard,omitempty" example:"e"`
	Par      int      `json:"par" example:"4"`
	Solution []string `json:"solution" example:"[\"cold\",\"cord\",\"card\",\"ward\",\"warm\"]"`
}

// Round is the state of a round. It is a value: no method changes it.
type Round struct {
	// Number counts from 1, and is 0 before the first round.
	Number int `json:"number"`
	Puzzle
	Mode   Mode `json:"mode"`
	PlayOn bool `json:"play_on"`
	// Finishers counts the valid ladders handed in.
	Finishers int       `json:"finishers"`
	StartedAt time.Time `json:"started_at"`
	// Deadline is zero without a timer.
	Deadline time.Time `json:"deadline,omitzero"`
	Ending   Ending    `json:"ending,omitempty"`
}

// Entry is one contestant's part in one round.
type Entry struct {
	Status Status
	Ladder []string
	// Place counts from 1, and is 0 for anyone who has not finished.
	Place int
	// Elapsed is how long the ladder took, once it is handed in.
	Elapsed time.Duration
	// Wildcard is the letter that was wild when the ladder was handed in.
	Wildcard string
	// Overtime lets somebody who was reinstated after the round's end hand in.
	Overtime bool
	Mistakes []Mistake
}

// MostMistakes is how many of an entry's mistakes are kept.
const MostMistakes = 20

// Mistake is a wrong step that is no longer on its ladder's record: a coach
// refused it, or the host forgave it.
type Mistake struct {
	From     string `json:"from"`
	To       string `json:"to"`
	Wildcard string `json:"wildcard,omitempty"`
	Forgiven bool   `json:"forgiven,omitempty"`
}

// Reinstated reports whether the contestant is mending a ladder that was out.
func (e Entry) Reinstated() bool {
	return e.Status == Building && len(e.Mistakes) > 0 && e.Mistakes[len(e.Mistakes)-1].Forgiven
}

// Running reports whether contestants may hand ladders in.
func (r Round) Running() bool { return r.Number > 0 && r.Ending == "" }

// Points is what a place adds to the room table. Every finisher scores.
func Points(place int) int {
	podium := [...]int{0, 5, 3, 2}
	if place < len(podium) {
		return podium[place]
	}
	return 1
}
