package wordlist

import (
	"slices"

	"github.com/wordlink/wordlink/rules/lexicon"
)

// mostNamesShare is how much of a list can be names. With more capitals than
// that, they are only how the list was written.
const mostNamesShare = 0.8

// capitalisesNouns has German, Luxembourgish, and the languages that are written as they are.
var capitalisesNouns = []lexicon.Language{"de", "lb", "bar", "frr", "gsw", "ksh", "nds", "pdc", "stq"}

// names marks the words that never came without a capital, or is nil if capitals tell nothing.
func (c *collector) names() []bool {
	isName := func(f found) bool { return !f.lower }
	part := share(c.found, isName)
	if part == 0 || part > mostNamesShare || slices.Contains(capitalisesNouns, c.Language.Exact()) {
		return nil
	}
	names := make([]bool, len(c.found))
	for i, f := range c.found {
		names[i] = isName(f)
	}
	return names
}
