package catalog

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// Clue gives a short phrase from which a player can guess a word, or "". A
// hidden word has none, and nor has a word whose clue uses one.
func (e Edition) Clue(id lexicon.ID) string {
	word := e.Words.Word(id)
	clue := dicts.Clue(e.Language, word)
	if clue == "" || e.Blocklist.Hides(word) || e.hidesAnyOf(clue) {
		return ""
	}
	return clue
}

func (e Edition) hidesAnyOf(text string) bool {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(words, e.Blocklist.Hides)
}
