package main

import (
	"slices"
	"strings"

	"github.com/wordlink/wordlink/dicts/internal/wordnet"
)

// bases lists what a word is an inflection of, the most used first. It is
// empty for a word that is best known as itself.
func (e *english) bases(word string) []wordnet.Lemma {
	if bases, known := e.knownBases[word]; known {
		return bases
	}
	if e.edits.headwords[word] || e.edits.concrete(word) {
		return nil
	}
	bases := slices.DeleteFunc(e.wordnet.Bases(word), func(base wordnet.Lemma) bool {
		return !e.canInflect(base.Word, word) || e.onlyLooksLike(word, base)
	})
	slices.SortStableFunc(bases, func(a, b wordnet.Lemma) int { return e.wordnet.Uses(b) - e.wordnet.Uses(a) })
	e.knownBases[word] = bases
	return bases
}

// canInflect reports whether a base is known well enough to account for a
// word. A desk word accounts only for others, or jitter would demote jitters.
func (e *english) canInflect(base, word string) bool {
	return e.inSCOWL(base) || e.edits.inDesk(base) && e.edits.inDesk(word)
}

func (e *english) inSCOWL(word string) bool {
	return e.american[word] > 0 || e.british[word] > 0 || e.edits.added[word]
}

func (e *english) onlyLooksLike(word string, base wordnet.Lemma) bool {
	if e.edits.lookalikes[word] && word[:len(word)-1] == base.Word {
		return true
	}
	// A liver is not more live, nor a cleaner more clean, to most who hear it.
	return base.Part == wordnet.Adjective && e.is(word, wordnet.Noun)
}

func (e *english) is(word string, part wordnet.Part) bool {
	return len(e.wordnet.Senses(wordnet.Lemma{Word: word, Part: part})) > 0
}

func (e *english) isLemma(word string) bool {
	return slices.ContainsFunc(wordnet.Parts, func(part wordnet.Part) bool { return e.is(word, part) })
}

// inflected reports whether a word is a plural, a past tense or the like.
func (e *english) inflected(word string) bool {
	return len(e.bases(word)) > 0 || e.strayForm(word)
}

// strayForm reports whether a word is spelled as an inflection of one that,
// for all WordNet knows, does not inflect so: hayed, mads, blogged.
func (e *english) strayForm(word string) bool {
	if e.isLemma(word) || e.edits.lookalikes[word] || e.edits.headwords[word] || len(e.bases(word)) > 0 {
		return false
	}
	return slices.ContainsFunc([]string{"s", "ed", "ing"}, func(ending string) bool {
		stem, ok := strings.CutSuffix(word, ending)
		return ok && len(stem) > 2 && (e.canInflect(stem, word) || ending != "s" && e.canInflect(stem+"e", word))
	})
}

// isPlural reports whether an inflection is a base with S or ES.
func isPlural(word string) bool { return strings.HasSuffix(word, "s") }
