package ghost

import "github.com/wordlink/wordlink/rules/fault"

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

// Wins counts the matches that each seat has won.
func (s Series) Wins() [2]int {
	if s.Match != nil {
		if winner, over := s.Match.Winner(); over {
			s.Earlier[winner]++
		}
	}
	return s.Earlier
}
