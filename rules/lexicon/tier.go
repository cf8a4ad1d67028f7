package lexicon

import (
	"fmt"
	"slices"

	"github.com/wordlink/wordlink/rules/phrase"
)

// Tier says how well known a word is. Each tier lies inside the one before,
// so tier >= Familiar asks whether a word is familiar.
type Tier uint8

// The tiers, from the widest to the narrowest.
const (
	// Accepted is every word that a player may use.
	Accepted Tier = iota
	// Familiar words are those that most people know and nobody minds seeing.
	Familiar
	// Common words are everyday ones, from which puzzles take their ends.
	Common
)

var tierNames = []string{Accepted: "accepted", Familiar: "familiar", Common: "common"}

// ParseTier reads a tier's name.
func ParseTier(name string) (Tier, error) {
	i := slices.Index(tierNames, name)
	if i < 0 {
		return 0, phrase.Error("%q is not a tier: choose accepted, familiar or common", name)
	}
	return Tier(i), nil
}

// String is the tier's name in lower case.
func (t Tier) String() string {
	if t > Common {
		return fmt.Sprintf("tier(%d)", uint8(t))
	}
	return tierNames[t]
}
