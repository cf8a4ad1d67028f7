package names

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// OnScreen is a name as the big screen shows it. [Offensive] lets through the
// few real ones that are also hidden words, and the screen does not.
func OnScreen(name string, language lexicon.Language, hidden, offends func(string) bool) string {
	parts := strings.FieldsFunc(language.Normalize(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
	if slices.ContainsFunc(parts, hidden) || offends(name) {
		return puzzle.Blanks(name)
	}
	return name
}
