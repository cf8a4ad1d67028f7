package lexicon

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"github.com/wordlink/wordlink/rules/phrase"
)

// Language is an ISO 639 code in lower case, such as "en" or "tr". It decides
// how typed text becomes a word. Its spelling is exact unless it came from
// [Language.Folded].
type Language string

const (
	// English folds accents, so that café is cafe.
	English Language = "en"
	// Undetermined suits a list in no particular language. It folds nothing.
	Undetermined Language = "und"
)

// ParseLanguage reads a BCP 47 tag such as "de" or "pt-BR", and keeps only
// the language.
func ParseLanguage(tag string) (Language, error) {
	parsed, err := language.Parse(tag)
	if err != nil {
		return "", phrase.Error("%q is not a language code such as en, de or tr", tag)
	}
	base, _, _ := parsed.Raw()
	return Language(base.String()), nil
}

// Normalize trims, composes and lower-cases what somebody typed. English also
// folds accents; in other languages mere and mère stay apart, unless the
// language is folded. The result may still fail [Validate].
func (l Language) Normalize(typed string) string {
	if isPlainLowerCase(typed) {
		return typed
	}
	word := l.Exact().lower(strings.TrimFunc(typed, isBlank))
	if l.IsFolded() {
		return l.spelling().fold(word)
	}
	if l == English {
		return foldAccents(word)
	}
	return word
}

// lower composes and lower-cases a word.
func (l Language) lower(word string) string {
	// Below İ nothing composes, and only these languages have rules of their own.
	if l != "tr" && l != "az" && l != "lt" && !strings.ContainsFunc(word, func(r rune) bool { return r >= 'İ' }) {
		return strings.ToLower(word)
	}
	word = norm.NFC.String(word)
	if !hasCapitals(word) {
		return word
	}
	return norm.NFC.String(cases.Lower(language.Make(string(l))).String(word))
}

func isPlainLowerCase(s string) bool {
	for i := range len(s) {
		if s[i] < 'a' || s[i] > 'z' {
			return false
		}
	}
	return true
}

func hasCapitals(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return unicode.ToLower(r) != r })
}

// isBlank covers spaces, and the invisible characters that pasting brings.
func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

func foldAccents(word string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(word)))
}
