package ghost

import (
	"strings"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// Table is what a match is played on.
type Table struct {
	*List
	// Hidden names the words that are never volunteered.
	Hidden func(word string) bool
}

// Action is what a player does in their turn.
type Action struct {
	By   Seat
	Kind Kind
	// Text is the letter or the witness, as typed. An empty witness gives up
	// the round.
	Text string
}

// Apply plays an action. A refused one returns the match as it was.
func (t Table) Apply(m Match, action Action) (Match, error) {
	event, err := t.judge(m, action)
	if err != nil {
		return m, err
	}
	event.By, event.Kind = action.By, action.Kind
	return m.after(event), nil
}

func (t Table) judge(m Match, action Action) (Event, error) {
	text := t.words.Language().Normalize(action.Text)
	switch {
	case m.Over():
		return Event{}, fault.New(fault.WrongPhase, "The match is over.")
	case action.By != m.Turn:
		return Event{}, fault.New(fault.NotYourTurn, "It is not your turn.")
	case action.Kind == Witness:
		return t.name(m, text)
	case action.Kind != Letter && action.Kind != Challenge:
		return Event{}, fault.New(fault.InvalidRequest, "In Ghost you add a letter, challenge, or name a witness.")
	case m.Challenged:
		return Event{}, fault.New(fault.WrongPhase, "You have been challenged: name a word that starts with ‘%s’.", m.Fragment)
	case action.Kind == Challenge:
		return t.challenge(m)
	default:
		return t.write(m, text)
	}
}

// write accepts a bluff exactly as it accepts any other letter.
func (t Table) write(m Match, letter string) (Event, error) {
	if lexicon.Validate(letter) != nil || lexicon.Length(letter) != 1 {
		return Event{}, fault.New(fault.InvalidRequest, "Add exactly one letter.")
	}
	if lexicon.Length(m.Fragment) >= lexicon.MaxLetters {
		return Event{}, fault.New(fault.IllegalMove, "No word is longer than %d letters, so you can only challenge.", lexicon.MaxLetters)
	}
	event := Event{Fragment: m.Fragment + letter}
	if t.Has(event.Fragment) {
		event.Loser = new(m.Turn)
	}
	return event, nil
}

// challenge calls the last writer, and nobody else, to answer for the fragment.
func (t Table) challenge(m Match) (Event, error) {
	if m.Fragment == "" {
		return Event{}, fault.New(fault.IllegalMove, "There is nothing to challenge yet: add the first letter.")
	}
	if m.NameWitness {
		return Event{Fragment: m.Fragment}, nil
	}
	if witness := t.Witness(m.Fragment); witness != "" {
		return Event{Fragment: m.Fragment, Witness: witness, Loser: new(m.Turn)}, nil
	}
	return Event{Fragment: m.Fragment, Loser: new(m.Turn.Other())}, nil
}

func (t Table) name(m Match, word string) (Event, error) {
	if !m.Challenged {
		return Event{}, fault.New(fault.WrongPhase, "Nobody has challenged you, so you need no witness.")
	}
	if err := lexicon.Validate(word); err != nil && word != "" {
		return Event{}, fault.From(fault.InvalidRequest, err)
	}
	if t.Has(word) && startsWith(word, m.Fragment) {
		return Event{Fragment: m.Fragment, Witness: word, Loser: new(m.Turn.Other())}, nil
	}
	return Event{Fragment: m.Fragment, Wrong: word, Loser: new(m.Turn)}, nil
}

// startsWith compares whole letters, so that one is not the start of itself
// with an accent.
func startsWith(word, fragment string) bool {
	rest, ok := strings.CutPrefix(word, fragment)
	return ok && lexicon.Length(word) == lexicon.Length(fragment)+lexicon.Length(rest)
}

// Witness is the best known, then the shortest, of the listed words that start
// with the fragment, or "". It is a hidden word only if there is no other.
func (t Table) Witness(fragment string) string {
	best, bestMerit := "", -1
	for id := range t.starting(fragment) {
		word := t.words.Word(id)
		merit := lexicon.MaxLetters - lexicon.Length(word)
		if !t.Hidden(word) {
			merit += (1 + int(t.words.Tier(id))) * lexicon.MaxLetters
		}
		if merit > bestMerit {
			best, bestMerit = word, merit
		}
	}
	return best
}
