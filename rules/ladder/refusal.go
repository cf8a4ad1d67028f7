package ladder

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/wordlink/wordlink/rules/ladder/internal/edit"
	"github.com/wordlink/wordlink/rules/lexicon"
)

var deedOfKind = [...]string{
	edit.Change: "changes a letter",
	edit.Add:    "adds a letter",
	edit.Remove: "removes a letter",
	edit.Swap:   "swaps two letters",
	edit.Shift:  "moves a letter",
}

// refusal explains why from → to, an edit of this kind, is not a step.
func (r Rules) refusal(from, to string, kind edit.Kind) error {
	a, b := lexicon.Letters(from), lexicon.Letters(to)
	switch {
	case kind == edit.Same:
		return fmt.Errorf("%s → %s changes nothing", from, to)
	case kind != edit.Several:
		return fmt.Errorf("%s → %s %s, which the %s rules do not allow", from, to, deedOfKind[kind], r.set())
	case r.Wildcard != "":
		return fmt.Errorf("%s → %s takes more than one move, even with ‘%s’ wild", from, to, r.Wildcard)
	case len(a) == len(b):
		return fmt.Errorf("%s → %s %s", from, to, r.sameLengthDeed(a, b))
	case len(a) < len(b):
		return fmt.Errorf("%s → %s %s", from, to, r.resizingDeed(Add, a, b))
	default:
		return fmt.Errorf("%s → %s %s", from, to, r.resizingDeed(Remove, b, a))
	}
}

func (r Rules) sameLengthDeed(a, b []string) string {
	if r.allows(Swap) && slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b))) {
		return "takes more than one swap or move"
	}
	changed := 0
	for i := range a {
		if a[i] != b[i] {
			changed++
		}
	}
	return "changes " + countOfLetters(changed)
}

func (r Rules) resizingDeed(move Move, short, long []string) string {
	deed := fmt.Sprintf("%ss %s", move, countOfLetters(len(long)-len(short)))
	switch {
	case !r.allows(move):
		return fmt.Sprintf("%s, which the %s rules do not allow", deed, r.set())
	case isSubsequence(short, long):
		return deed
	default:
		return deed + " and makes another change too"
	}
}

func isSubsequence(short, long []string) bool {
	for _, letter := range long {
		if len(short) > 0 && short[0] == letter {
			short = short[1:]
		}
	}
	return len(short) == 0
}

func countOfLetters(n int) string {
	names := []string{2: "two", "three", "four", "five", "six", "seven", "eight", "nine"}
	switch {
	case n == 1:
		return "a letter"
	case n < len(names):
		return names[n] + " letters"
	default:
		return strconv.Itoa(n) + " letters"
	}
}
