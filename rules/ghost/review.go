package ghost

import "slices"

// Chance is a moment at which the loser of a round could have made sure of it.
type Chance struct {
	// Fragment is what the loser faced.
	Fragment string
	// Instead is the action that would have won.
	Instead Action
	// Toward is a word that a winning letter leads to.
	Toward string
}

// Rounds splits the log into the rounds that have ended.
func (m Match) Rounds() [][]Event {
	var rounds [][]Event
	start := 0
	for i, event := range m.Log {
		if event.Loser != nil {
			rounds, start = append(rounds, m.Log[start:i+1]), i+1
		}
	}
	return rounds
}

// LastChance finds where the loser of a round let it go for the last time. There
// is none if the winner played perfectly from a won start.
func (t Table) LastChance(round []Event) (Chance, bool) {
	loser := *round[len(round)-1].Loser
	for i, event := range slices.Backward(round) {
		if event.By != loser {
			continue
		}
		faced := Match{Turn: loser, Challenged: event.Kind == Witness}
		if i > 0 {
			faced.Fragment = round[i-1].Fragment
		}
		if chance, ok := t.chance(faced); ok {
			return chance, true
		}
	}
	return Chance{}, false
}

func (t Table) chance(m Match) (Chance, bool) {
	chance := Chance{Fragment: m.Fragment, Instead: Action{By: m.Turn}}
	n := t.find(m.Fragment)
	switch {
	case m.Challenged:
		chance.Instead.Kind, chance.Instead.Text = Witness, t.Witness(m.Fragment)
		return chance, n != nil
	case n == nil:
		chance.Instead.Kind = Challenge
		return chance, true
	case !n.wins:
		return Chance{}, false
	}
	best := bestOf(n.next, t.ratePerfectly)
	chance.Instead.Kind, chance.Instead.Text = Letter, best.fragment[len(m.Fragment):]
	chance.Toward = t.ending(best)
	return chance, true
}

// ending is the word that finishes the round if both play as well as they can
// from n, and the loser does not bluff.
func (t Table) ending(n *node) string {
	for !n.isWord {
		n = bestOf(n.next, t.ratePerfectly)
	}
	return n.fragment
}

// Opening is what perfect play makes of a first letter.
type Opening struct {
	Letter  string   `json:"letter" example:"d"`
	Wins    bool     `json:"wins" example:"false" doc:"Whether the starter wins with it."`
	Replies []string `json:"replies,omitempty" example:"[\"o\"]" doc:"The second letters that beat it."`
	Ending  string   `json:"ending" example:"dogma" doc:"A word that the loser can be driven to finish."`
}

// Openings solves each letter that starts a listed word.
func (t Table) Openings() []Opening {
	var openings []Opening
	for _, first := range t.root.next {
		openings = append(openings, Opening{
			Letter: first.fragment, Wins: !first.wins, Replies: t.WinningLetters(first.fragment), Ending: t.ending(&first),
		})
	}
	return openings
}
