package lexicon

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/bidi"
)

// RightToLeft reports whether a text's first letter is read from the right.
func RightToLeft(text string) bool {
	for _, r := range text {
		switch properties, _ := bidi.LookupRune(r); properties.Class() {
		case bidi.R, bidi.AL:
			return true
		case bidi.L:
			return false
		}
	}
	return false
}

// Arrow goes between words, and points the way that they are read.
func Arrow(words ...string) string {
	if slices.ContainsFunc(words, RightToLeft) {
		return " ← "
	}
	return " → "
}

// Chain writes words with an arrow from each to the next.
func Chain(words ...string) string { return strings.Join(words, Arrow(words...)) }
