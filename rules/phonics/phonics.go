// Package phonics says which words a child can sound out: those of a pattern,
// of the letters taught so far, or of a ready set.
package phonics

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// vowels are those of the Latin, Greek and Cyrillic alphabets, without their marks.
const vowels = "aeiouæøœıαεηιουωаеиоуыэюяіє"

// Spelling is a test for the words that fit a pattern, such as cvc for
// consonant, vowel, consonant, and use only some letters. Either may be empty.
// Whatever stands between the letters is passed over.
func Spelling(language lexicon.Language, pattern, letters string) (func(word string) bool, error) {
	pattern = strings.ToLower(strings.TrimSpace(pattern))
	if strings.Trim(pattern, "cv") != "" || len(pattern) > lexicon.MaxLetters {
		return nil, fault.New(fault.InvalidRequest, "%.60q is not a pattern. Write c for a consonant and v for a vowel, as in cvc.", pattern)
	}
	taught := map[string]bool{}
	for _, letter := range lexicon.Letters(language.Normalize(letters)) {
		if strings.ContainsFunc(letter, unicode.IsLetter) {
			taught[letter] = true
		}
	}
	if len(taught) == 0 && strings.TrimSpace(letters) != "" {
		return nil, fault.New(fault.InvalidRequest, "There are no letters in %.60q. Type the letters, with spaces between them.", letters)
	}
	return func(word string) bool {
		if pattern != "" && patternOf(word) != pattern {
			return false
		}
		return len(taught) == 0 || !slices.ContainsFunc(lexicon.Letters(word), func(letter string) bool { return !taught[letter] })
	}, nil
}

func patternOf(word string) string {
	var pattern []byte
	for _, letter := range lexicon.Letters(word) {
		// Й only looks like a marked и.
		if letter != "й" && strings.ContainsRune(vowels, []rune(norm.NFD.String(letter))[0]) {
			pattern = append(pattern, 'v')
		} else {
			pattern = append(pattern, 'c')
		}
	}
	return string(pattern)
}
