package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Fold is text without its case, accents and Unicode variants, for finding one
// text in another. Postgres cannot do this: its lower() may know only ASCII.
func Fold(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return strings.ToLower(text)
	}
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Mn, unicode.Cf) {
			return -1
		}
		if r == 'ı' { // its capital is I
			return 'i'
		}
		return r
	}, cases.Fold().String(norm.NFKD.String(text)))
}

// Mentions reports whether a text has a name in it, as whole words.
func Mentions(text, name string) bool {
	spaced := func(s string) string {
		return " " + strings.Join(strings.FieldsFunc(Fold(s), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) }), " ") + " "
	}
	if wanted := spaced(name); strings.TrimSpace(wanted) != "" {
		return strings.Contains(spaced(text), wanted)
	}
	return strings.Contains(text, name)
}
