package wordnet

import (
	"regexp"
	"slices"
	"strings"
)

// An ending of an inflection, and the ending of the base that it replaces.
var endings = []struct {
	inflected, base string
	part            Part
}{
	{"s", "", Noun}, {"es", "", Noun}, {"ies", "y", Noun}, {"men", "man", Noun},
	{"s", "", Verb}, {"es", "", Verb}, {"ies", "y", Verb},
	{"ed", "e", Verb}, {"ed", "", Verb}, {"ied", "y", Verb}, {"ing", "e", Verb}, {"ing", "", Verb},
	{"er", "e", Adjective}, {"er", "", Adjective}, {"ier", "y", Adjective},
	{"est", "e", Adjective}, {"est", "", Adjective}, {"iest", "y", Adjective},
}

var (
	takesES = regexp.MustCompile(`(s|x|z|ch|sh|o)$`)
	// One syllable that ends in a single vowel and a consonant: hop makes
	// hopped, so hoped is not its past.
	doublesItsEnd = regexp.MustCompile(`^[^aeiou]*[aeiou][^aeiouwxy]$`)
)

// Bases lists the lemmas of which a word could be an inflection, irregular
// ones first. Spelling alone decides, so number is among the forms of numb.
func (db *Database) Bases(word string) []Lemma {
	bases := slices.Clone(db.irregular[word])
	if slices.ContainsFunc(bases, func(l Lemma) bool { return l.Word == word }) {
		// WordNet lists a word as its own base to say that it only looks inflected.
		return nil
	}
	for _, ending := range endings {
		stem, ok := strings.CutSuffix(word, ending.inflected)
		if base := stem + ending.base; ok && len(base) > 1 && takes(base, ending.inflected) {
			bases = append(bases, Lemma{base, ending.part})
		}
	}
	return slices.DeleteFunc(bases, func(l Lemma) bool { return len(db.senses[l]) == 0 })
}

// takes reports whether a base gets this ending with no other change.
func takes(base, ending string) bool {
	switch ending {
	case "s":
		return !strings.HasSuffix(base, "s")
	case "es":
		return takesES.MatchString(base)
	default:
		return !doublesItsEnd.MatchString(base)
	}
}
