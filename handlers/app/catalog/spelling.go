package catalog

import (
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// Spelling names which marks tell a dictionary's words apart. The rules know it
// as part of the language; this is its name in the API and on the command line.
type Spelling string

const (
	// Exact counts every mark.
	Exact Spelling = "exact"
	// Folded does as the language's own word games do.
	Folded Spelling = "folded"
)

// SpellingOf names a language's spelling.
func SpellingOf(language lexicon.Language) Spelling {
	if language.IsFolded() {
		return Folded
	}
	return Exact
}

// Apply gives a language this spelling, which is exact if it is empty.
func (s Spelling) Apply(language lexicon.Language) (lexicon.Language, error) {
	switch s {
	case Exact, "":
		return language.Exact(), nil
	case Folded:
		return language.Folded(), nil
	}
	return "", fault.New(fault.InvalidRequest, "%.40q is not a spelling. Choose exact or folded.", s)
}
