package lexicon

import (
	"unicode"
	"unicode/utf8"

	"github.com/wordlink/wordlink/rules/phrase"
)

// MaxLetters is the length of the longest word.
const MaxLetters = 48

// maxLetterBytes keeps a letter with endless accents from passing as short.
const maxLetterBytes = 16

// Letters splits a word into what a reader sees as its letters: a character
// together with any combining marks after it.
func Letters(word string) []string {
	letters := make([]string, 0, len(word))
	for word != "" {
		size := letterSize(word)
		letters = append(letters, word[:size])
		word = word[size:]
	}
	return letters
}

// Length is the number of letters in a word.
func Length(word string) int {
	if utf8.RuneCountInString(word) == len(word) {
		return len(word)
	}
	n := 0
	for ; word != ""; n++ {
		word = word[letterSize(word):]
	}
	return n
}

// Validate says why a string cannot be a word in any dictionary: it is empty,
// too long, or holds something other than letters.
func Validate(word string) error {
	if word == "" {
		return phrase.Error("a word needs at least one letter")
	}
	if len(word) > MaxLetters && Length(word) > MaxLetters {
		return phrase.Error("a word has at most %d letters", MaxLetters)
	}
	for rest := word; rest != ""; {
		first, _ := utf8.DecodeRuneInString(rest)
		size := letterSize(rest)
		switch {
		case size > maxLetterBytes:
			return phrase.Error("a letter has too many accents")
		case unicode.IsSpace(first):
			return phrase.Error("a word has no spaces in it")
		case !unicode.IsLetter(first):
			return phrase.Error("a word has only letters, and %q is not one", first)
		}
		rest = rest[size:]
	}
	return nil
}

// letterSize is the length in bytes of the first letter of a non-empty string.
func letterSize(s string) int {
	_, size := utf8.DecodeRuneInString(s)
	for startsWithMark(s[size:]) {
		_, more := utf8.DecodeRuneInString(s[size:])
		size += more
	}
	return size
}

func startsWithMark(s string) bool {
	// The first combining mark is U+0300, whose first byte is 0xCC.
	if s == "" || s[0] < 0xCC {
		return false
	}
	r, _ := utf8.DecodeRuneInString(s)
	return unicode.IsMark(r)
}
