// Package ghost owns the rules of Ghost, in which two players add letters to a
// fragment and try not to finish a word, and its computer players.
package ghost

import (
	"slices"

	"github.com/wordlink/wordlink/rules/fault"
)

// LossesToLose is the number of lost rounds that loses the match.
const LossesToLose = 3

// Seat is one of the two players: 0 or 1.
type Seat int

// Other is the seat's opponent.
func (s Seat) Other() Seat { return 1 - s }

// Kind is a kind of action.
type Kind string

// The kinds of action.
const (
	Letter    Kind = "letter"
	Challenge Kind = "challenge"
	Witness   Kind = "witness"
)

// Event is a line of the log.
type Event struct {
	By   Seat `json:"by"`
	Kind Kind `json:"kind"`
	// Fragment is as the action left it, before a loss clears it.
	Fragment string `json:"fragment"`
	// Witness is the listed word that defeated a challenge.
	Witness string `json:"witness,omitempty"`
	// Wrong is what was named as a witness, and is none.
	Wrong string `json:"wrong,omitempty"`
	// Loser is set if the action ended the round.
	Loser *Seat `json:"loser,omitempty"`
}

// Match is the state of a match. It is a value: no method changes it.
type Match struct {
	// NameWitness makes a challenged writer name the witness.
	NameWitness bool   `json:"name_witness"`
	Starter     Seat   `json:"starter"`
	Turn        Seat   `json:"turn"`
	Fragment    string `json:"fragment"`
	// Challenged is set while the writer owes a witness.
	Challenged bool    `json:"challenged"`
	Losses     [2]int  `json:"losses"`
	Log        []Event `json:"log"`
}

// NewMatch is a match before its first letter.
func NewMatch(starter Seat, nameWitness bool) Match {
	return Match{NameWitness: nameWitness, Starter: starter, Turn: starter}
}

// Winner is who won the match, if it is over.
func (m Match) Winner() (Seat, bool) {
	loser := slices.Index(m.Losses[:], LossesToLose)
	if loser < 0 {
		return 0, false
	}
	return Seat(loser).Other(), true
}

// Over reports whether somebody has lost the match.
func (m Match) Over() bool {
	_, over := m.Winner()
	return over
}

// RoundStarter is who writes the first letter of the present round.
func (m Match) RoundStarter() Seat { return (m.Starter + Seat(m.Losses[0]+m.Losses[1])) % 2 }

// Replay is the match as it stood after so many lines of its log.
func (m Match) Replay(steps int) Match {
	then := NewMatch(m.Starter, m.NameWitness)
	for _, event := range m.Log[:min(max(steps, 0), len(m.Log))] {
		then = then.after(event)
	}
	return then
}

func (m Match) after(event Event) Match {
	m.Log = append(slices.Clip(m.Log), event)
	if event.Loser == nil {
		m.Fragment, m.Turn, m.Challenged = event.Fragment, event.By.Other(), event.Kind == Challenge
		return m
	}
	m.Losses[*event.Loser]++
	m.Fragment, m.Turn, m.Challenged = "", m.RoundStarter(), false
	return m
}

// Series is the matches that the same two players have played in a row.
type Series struct {
	// Earlier counts each seat's wins before the present match.
	Earlier [2]int `json:"earlier"`
	// Match is the present match, or nil before the first.
	Match *Match `json:"match"`
}

// Next begins a match. The players take turns to start them.
func (s Series) Next(nameWitness bool) (Series, error) {
	if s.Match != nil && !s.Match.Over() {
		return s, fault.New(fault.WrongPhase, "This match is not over yet.")
	}
	wins := s.Wins()
	return Series{Earlier: wins, Match: new(NewMatch(Seat(wins[0]+wins[1])%2, nameWitness))}, nil
}

// Number counts the matches from 1, up to the present one.
func (s Series) Number() int { return s.Earlier[0] + s.Earlier[1] + 1 }

// Wins counts the matches that each seat has won.
func (s Series) Wins() [2]int {
	if s.Match != nil {
		if winner, over := s.Match.Winner(); over {
			s.Earlier[winner]++
		}
	}
	return s.Earlier
}
