package ladder

import (
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
)

// Fault is the first thing wrong with a ladder.
type Fault struct {
	// Index is the place of Word in the ladder, from 0.
	Index int
	Word  string
	// Unknown is true if Word is not in the lexicon. Otherwise Word is known,
	// but is not a step from the word before it.
	Unknown bool
	// Reason is fit to show to a player.
	Reason error
}

func (f *Fault) Error() string { return f.Reason.Error() }

// Unwrap returns the reason.
func (f *Fault) Unwrap() error { return f.Reason }

// Check judges a ladder of normalized words. It returns the moves as far as
// the first fault, and that fault, which is nil for a valid ladder.
func Check(words *lexicon.Lexicon, r Rules, ladder []string) ([]Move, *Fault) {
	moves := make([]Move, 0, len(ladder))
	for i, word := range ladder {
		if _, ok := words.Find(word); !ok {
			return moves, &Fault{Index: i, Word: word, Unknown: true, Reason: whyUnknown(word)}
		}
		if i == 0 {
			continue
		}
		step, err := r.Step(ladder[i-1], word)
		if err != nil {
			return moves, &Fault{Index: i, Word: word, Reason: err}
		}
		moves = append(moves, step.Move)
	}
	return moves, nil
}

func whyUnknown(word string) error {
	if err := lexicon.Validate(word); err != nil {
		return err
	}
	return phrase.Error("‘%s’ is not in the dictionary", word)
}
