package ladder

import (
	"cmp"
	"slices"

	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
)

// Move names what a step does to a word.
type Move string

// The moves. A step that is both a Swap and a Shift is called a Swap.
const (
	// Change turns one letter into another: cat → hat.
	Change Move = "change"
	// Add puts one letter in, anywhere: pat → past.
	Add Move = "add"
	// Remove takes one letter out: stand → sand.
	Remove Move = "remove"
	// Swap makes any two letters trade places: tap → pat.
	Swap Move = "swap"
	// Shift takes one letter out and puts it back elsewhere: spin → pins.
	Shift Move = "move"
	// Wildcard is a step that only the wild letter makes possible.
	Wildcard Move = "wildcard"
)

// RuleSet names a choice of moves.
type RuleSet string

// The rule sets.
const (
	// Classic allows Change.
	Classic RuleSet = "classic"
	// Flex allows Change, Add and Remove.
	Flex RuleSet = "flex"
	// Link allows Change, Add, Remove, Swap and Shift.
	Link RuleSet = "link"
	// Grow allows Change and Add, so a step may have no way back.
	Grow RuleSet = "grow"
)

var movesOf = map[RuleSet][]Move{
	Classic: {Change},
	Flex:    {Change, Add, Remove},
	Link:    {Change, Add, Remove, Swap, Shift},
	Grow:    {Change, Add},
}

// Rules say what counts as a step. The zero value means [Classic].
type Rules struct {
	Set RuleSet
	// Wildcard is one normalized letter, or "". It goes with Link only. A step
	// may add or drop any number of that letter, besides one ordinary move.
	Wildcard string
}

// ParseRules reads the name of a rule set, where "" means classic, and a
// normalized wild letter, where "" means none. Its errors are fit for a player.
func ParseRules(set, wildcard string) (Rules, error) {
	r := Rules{Set: RuleSet(set), Wildcard: wildcard}
	r.Set = r.set()
	switch {
	case movesOf[r.Set] == nil:
		return Rules{}, phrase.Error("there are no rules called %.24q: choose classic, flex, link or grow", set)
	case wildcard == "":
		return r, nil
	case r.Set != Link:
		return Rules{}, phrase.Error("a wildcard goes with the link rules only, not with %s", r.Set)
	case lexicon.Length(wildcard) != 1 || lexicon.Validate(wildcard) != nil:
		return Rules{}, phrase.Error("the wildcard must be a single letter, and %.24q is not", wildcard)
	}
	return r, nil
}

// The answers of [Rules.LengthLimit], for a caller that has a sentence for each.
const (
	KeepsLength   = "keep a word's length"
	NeverShortens = "never shorten a word"
)

// LengthLimit says what the rules do that keeps two words apart by their
// lengths alone, to follow "the rules". It is "" if the lengths are no obstacle.
func (r Rules) LengthLimit(from, to string) string {
	switch growth := lexicon.Length(to) - lexicon.Length(from); {
	case growth != 0 && !r.allows(Add):
		return KeepsLength
	case growth < 0 && !r.allows(Remove):
		return NeverShortens
	}
	return ""
}

func (r Rules) set() RuleSet { return cmp.Or(r.Set, Classic) }

func (r Rules) allows(m Move) bool { return slices.Contains(movesOf[r.set()], m) }
