package curate

import (
	"strings"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// ParseWord normalizes what somebody typed, or says why it is no word.
func ParseWord(language lexicon.Language, typed string) (string, error) {
	word := language.Normalize(typed)
	if err := lexicon.Validate(word); err != nil {
		return "", fault.New(fault.InvalidRequest, "%.60q will not do: %v.", strings.TrimSpace(typed), err)
	}
	return word, nil
}

// ParseLanguage reads a language's code, or refuses it.
func ParseLanguage(tag string) (lexicon.Language, error) {
	language, err := lexicon.ParseLanguage(tag)
	if err != nil {
		return "", fault.From(fault.InvalidRequest, err)
	}
	return language, nil
}

// Define gives an admin a word's meaning, or "". No blocklist applies to it.
func Define(language lexicon.Language, word string) string {
	if language != lexicon.English {
		return ""
	}
	meaning, _ := dicts.Define(word)
	return meaning.Gloss
}
