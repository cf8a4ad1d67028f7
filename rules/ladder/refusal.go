package ladder

import (
	"slices"

	"github.com/wordlink/wordlink/rules/ladder/internal/edit"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
)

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
