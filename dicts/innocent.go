package dicts

import (
	"sync"

	"github.com/wordlink/wordlink/dicts/internal/wordfile"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// IsInnocentElsewhere reports whether a word on a pack's blocked or sensitive
// list is also somebody's name, or an everyday word of another built-in
// language: con is crude in French, but no Spanish name should fail for it.
// The first call reads every language's words, and keeps none of them.
func IsInnocentElsewhere(word string) bool { return innocentElsewhere()[word] }

var innocentElsewhere = sync.OnceValue(func() map[string]bool {
	innocent := map[string]bool{}
	// The worse a word is, the better known its other sense must be.
	needs := map[string]lexicon.Tier{}
	for _, p := range packs() {
		for _, name := range wordfile.Words(string(packFile(p, "people.txt"))) {
			innocent[name] = true
		}
		for tier, list := range map[lexicon.Tier][]string{lexicon.Familiar: Sensitive(p.Language), lexicon.Common: Blocked(p.Language)} {
			for _, entry := range list {
				word := p.Language.Folded().Normalize(entry)
				needs[word] = max(needs[word], tier)
			}
		}
	}
	read := map[lexicon.Language]bool{}
	for _, builtin := range Builtins() {
		if read[builtin.Language] {
			continue
		}
		read[builtin.Language] = true
		words, err := Decode(builtin.Snapshot)
		if err != nil {
			panic("dicts: " + builtin.Slug + ": " + err.Error())
		}
		for word, tier := range needs {
			if id, ok := words.Find(word); ok && words.Tier(id) >= tier {
				innocent[word] = true
			}
		}
	}
	return innocent
})
