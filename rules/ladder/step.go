package ladder

import (
	"slices"

	"github.com/wordlink/wordlink/rules/ladder/internal/edit"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
)

// Step is a move and where it happens. Positions count letters from 0: From in
// the old word, and To in the new one.
//
// They differ only for a [Swap], where From < To, and for a [Shift], where the
// letter leaves From and lands at To. For a [Wildcard] both are the first
// position at which the words differ.
type Step struct {
	Move     Move
	From, To int
}

var moveOfKind = [...]Move{
	edit.Change: Change,
	edit.Add:    Add,
	edit.Remove: Remove,
	edit.Swap:   Swap,
	edit.Shift:  Shift,
}

// Step names the step between two normalized words, or says in a player's
// terms why there is none. It consults no dictionary.
func (r Rules) Step(from, to string) (Step, error) {
	if step, ok := r.plainASCIIStep(from, to); ok {
		return step, nil
	}
	a, b := lexicon.Letters(from), lexicon.Letters(to)
	kind, i, j := edit.Between(a, b)
	if move := moveOfKind[kind]; r.allows(move) {
		return Step{Move: move, From: i, To: j}, nil
	}
	if r.Wildcard != "" && kind != edit.Same {
		if kind, _, _ := edit.Between(r.withoutWild(a), r.withoutWild(b)); kind != edit.Several {
			at := edit.SharedPrefix(a, b)
			return Step{Move: Wildcard, From: at, To: at}, nil
		}
	}
	return Step{}, r.refusal(from, to, kind)
}

// plainASCIIStep spares the usual step the cost of splitting words into letters.
func (r Rules) plainASCIIStep(from, to string) (Step, bool) {
	if !edit.IsASCII(from) || !edit.IsASCII(to) {
		return Step{}, false
	}
	kind, i, j := edit.Between([]byte(from), []byte(to))
	return Step{Move: moveOfKind[kind], From: i, To: j}, r.allows(moveOfKind[kind])
}

func (r Rules) withoutWild(letters []string) []string {
	return slices.DeleteFunc(slices.Clone(letters), func(letter string) bool { return letter == r.Wildcard })
}

// refusal explains why from → to, an edit of this kind, is not a step.
func (r Rules) refusal(from, to string, kind edit.Kind) error {
	a, b := lexicon.Letters(from), lexicon.Letters(to)
	switch {
	case kind == edit.Same:
		return phrase.Error("%s → %s changes nothing", from, to)
	case kind == edit.Change:
		return phrase.Error("%s → %s changes a letter, which the %s rules do not allow", from, to, r.set())
	case kind == edit.Swap:
		return phrase.Error("%s → %s swaps two letters, which the %s rules do not allow", from, to, r.set())
	case kind == edit.Shift:
		return phrase.Error("%s → %s moves a letter, which the %s rules do not allow", from, to, r.set())
	case kind == edit.Several && r.Wildcard != "":
		return phrase.Error("%s → %s takes more than one move, even with ‘%s’ wild", from, to, r.Wildcard)
	case len(a) < len(b) && !r.allows(Add):
		return phrase.Error("%s → %s adds %s, which the %s rules do not allow", from, to, letters(len(b)-len(a)), r.set())
	case len(a) < len(b) && isSubsequence(a, b):
		return phrase.Error("%s → %s adds %s", from, to, letters(len(b)-len(a)))
	case len(a) < len(b):
		return phrase.Error("%s → %s adds %s and makes another change too", from, to, letters(len(b)-len(a)))
	case len(a) > len(b) && !r.allows(Remove):
		return phrase.Error("%s → %s removes %s, which the %s rules do not allow", from, to, letters(len(a)-len(b)), r.set())
	case len(a) > len(b) && isSubsequence(b, a):
		return phrase.Error("%s → %s removes %s", from, to, letters(len(a)-len(b)))
	case len(a) > len(b):
		return phrase.Error("%s → %s removes %s and makes another change too", from, to, letters(len(a)-len(b)))
	case r.allows(Swap) && slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b))):
		return phrase.Error("%s → %s takes more than one swap or move", from, to)
	}
	changed := 0
	for i := range a {
		if a[i] != b[i] {
			changed++
		}
	}
	return phrase.Error("%s → %s changes %s", from, to, letters(changed))
}

func isSubsequence(short, long []string) bool {
	for _, letter := range long {
		if len(short) > 0 && short[0] == letter {
			short = short[1:]
		}
	}
	return len(short) == 0
}

var fewLetters = [...]phrase.Key{
	1: "a letter", "two letters", "three letters", "four letters", "five letters", "six letters", "seven letters", "eight letters", "nine letters",
}

func letters(n int) phrase.Phrase {
	if n < len(fewLetters) {
		return phrase.Of(fewLetters[n])
	}
	return phrase.Of("%d letters", n)
}
