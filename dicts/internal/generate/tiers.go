package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/dicts/internal/wordnet"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// tiers is a dictionary in the making.
type tiers map[string]lexicon.Tier

// dictionary gives the words of one spelling their tiers: first by SCOWL's
// levels and the edits, then each inflection by its base. The desk words that
// it lacks, of both spellings and of this one, are only accepted.
func (e *english) dictionary(spelling levels, desk set) tiers {
	listed := tiers{}
	for word := range e.edits.added {
		listed[word] = e.edited(word, lexicon.Accepted)
	}
	for word, level := range spelling {
		if level <= acceptedLevel && e.allowed(word) {
			listed[word] = e.edited(word, tierAt(level))
		}
	}
	words := make(tiers, len(listed))
	for _, accepted := range []set{e.edits.desk, desk} {
		for word := range accepted {
			words[word] = lexicon.Accepted
		}
	}
	for word := range listed {
		words[word] = min(e.followBases(word, listed), e.ceiling(word))
	}
	return words
}

func (e *english) allowed(word string) bool { return !e.edits.blocked[word] && !e.edits.removed[word] }

func (e *english) edited(word string, tier lexicon.Tier) lexicon.Tier {
	switch {
	case e.edits.concrete(word):
		tier = lexicon.Common
	case e.edits.others[word], e.edits.familiar[word]:
		tier = max(tier, lexicon.Familiar)
	case tier == lexicon.Familiar && e.strayForm(word):
		tier = lexicon.Accepted
	}
	return min(tier, e.ceiling(word))
}

func (e *english) ceiling(word string) lexicon.Tier {
	switch {
	case e.edits.sensitive[word], e.edits.obscure[word]:
		return lexicon.Accepted
	case e.edits.uncommon[word]:
		return lexicon.Familiar
	default:
		return lexicon.Common
	}
}

// followBases keeps an inflection from ranking above the best of its bases,
// and lifts the plural of a promoted word along with it.
func (e *english) followBases(word string, listed tiers) lexicon.Tier {
	bases, tier := e.bases(word), listed[word]
	if len(bases) == 0 || e.edits.others[word] || e.outgrewItsBase(word) {
		return tier
	}
	best := lexicon.Accepted
	for _, base := range bases {
		best = max(best, listed[base.Word])
		if isPlural(word) && (e.edits.things[base.Word] || e.edits.actions[base.Word] || e.edits.familiar[base.Word]) {
			tier = max(tier, listed[base.Word])
		}
	}
	if bases[0].Part == wordnet.Adjective && best < lexicon.Common {
		// Only everyday adjectives are often compared: nobody says direr.
		return lexicon.Accepted
	}
	return min(tier, best)
}

// outgrewItsBase reports whether an inflection, such as jagged or pliers, has
// a meaning of its own. Short ones are too often obscure to be trusted.
func (e *english) outgrewItsBase(word string) bool {
	const longEnough = 6
	return len(word) >= longEnough && e.isLemma(word)
}

// large accepts both spellings up to a higher level, and keeps the American tiers.
func (e *english) large(american tiers) tiers {
	words := tiers{}
	for _, spelling := range []levels{e.american, e.british} {
		for word := range spelling {
			if e.allowed(word) {
				words[word] = lexicon.Accepted
			}
		}
	}
	for word := range e.edits.britishDesk {
		words[word] = lexicon.Accepted
	}
	maps.Copy(words, american)
	return words
}

// kids is a dictionary without its sensitive words, and with a child's tiers.
func (e *english) kids(adults tiers) tiers {
	words := tiers{}
	for word, tier := range adults {
		switch {
		case e.edits.sensitive[word]:
		case e.edits.concrete(word):
			words[word] = e.ceiling(word)
		case e.edits.others[word] || e.childInflects(word, tier):
			words[word] = lexicon.Familiar
		default:
			words[word] = lexicon.Accepted
		}
	}
	return words
}

// britishKids is kids for British English, with the words of kids/british.txt.
func (e *english) britishKids() (tiers, error) {
	edits, err := e.edits.inBritain()
	if err != nil {
		return nil, err
	}
	britain := *e
	britain.edits, britain.knownBases = edits, map[string][]wordnet.Lemma{}
	adults := britain.dictionary(e.british, edits.britishDesk)
	return britain.kids(adults), edits.checkPromoted("en-gb", adults, edits.things, edits.actions, edits.qualities, edits.others)
}

// childInflects reports whether a word, whose tier among adults is given, is
// a form that a child would make of a word they know: cats, but not dogged.
func (e *english) childInflects(word string, tier lexicon.Tier) bool {
	return tier >= lexicon.Familiar && !e.edits.uncommon[word] && slices.ContainsFunc(e.bases(word), func(base wordnet.Lemma) bool {
		switch {
		case base.Part == wordnet.Noun && e.edits.things[base.Word]:
			return isPlural(word)
		case base.Part == wordnet.Verb && e.edits.actions[base.Word],
			base.Part == wordnet.Adjective && e.edits.qualities[base.Word]:
			return true
		default:
			return tier == lexicon.Common && e.edits.childKnows(base.Word)
		}
	})
}

func (e *english) entries(words tiers) []lexicon.Entry {
	entries := make([]lexicon.Entry, 0, len(words))
	for word, tier := range words {
		entries = append(entries, lexicon.Entry{Word: word, Tier: tier, Inflected: e.inflected(word)})
	}
	return entries
}

// SCOWL's levels run from the commonest words upward.
const (
	commonLevel   = 20
	familiarLevel = 35
	acceptedLevel = 60
	largeLevel    = 70
)

// levels has the lowest level at which SCOWL lists each word.
type levels map[string]int

// readSCOWL reads the words of one spelling, american or british, without
// possessives and single letters, and with accents folded.
func readSCOWL(dir, spelling string) (levels, error) {
	words := levels{}
	for _, level := range []int{largeLevel, acceptedLevel, 55, 50, 40, familiarLevel, commonLevel, 10} {
		for _, kind := range []string{"english", spelling} {
			data, err := os.ReadFile(filepath.Join(dir, fmt.Sprintf("%s-words.%d", kind, level)))
			if err != nil {
				return nil, fmt.Errorf("reading SCOWL (Debian's scowl): %w", err)
			}
			for listed := range strings.FieldsSeq(string(data)) {
				word := lexicon.English.Normalize(listed)
				if len(word) > 1 && lexicon.Validate(word) == nil {
					words[word] = level
				}
			}
		}
	}
	return words, nil
}

func tierAt(level int) lexicon.Tier {
	switch {
	case level <= commonLevel:
		return lexicon.Common
	case level <= familiarLevel:
		return lexicon.Familiar
	default:
		return lexicon.Accepted
	}
}
