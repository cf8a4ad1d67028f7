package wordlist

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// marker is the number or bullet before an item of a list.
var marker = regexp.MustCompile(`^(#\s?\d{1,7}([.):]|\s+[-–—]\s|[\s\p{Zs}]|$)|\(?\d{1,7}[.):]|\(?[a-zA-Z]\)\s|[a-z]\.\s|[-*+–—]\s|[•·◦▪●○■□☐✓‣\x{f0b7}])\s*`)

// unmarked drops a line's number or bullet.
func unmarked(text string) (rest string, marked bool) {
	text = trim(text)
	if len(text) > 1 && text[0]|0x20 >= 'a' && text[1]|0x20 >= 'a' && text[0] < utf8.RuneSelf {
		return text, false // two letters: most lines need no regular expression
	}
	rest = text[len(marker.FindString(text)):]
	if first, _ := utf8.DecodeRuneInString(rest); len(rest) == len(text) || unicode.IsDigit(first) {
		return text, false // 12.5 is a number
	}
	return trim(rest), true
}

// isWord reports whether text is made of letters alone.
func isWord(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
}

func hasSpace(text string) bool { return strings.ContainsFunc(text, unicode.IsSpace) }
func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

// casing is how a text uses capitals.
type casing int

const (
	lowerCase casing = iota
	capitalised
	capitals
)

func casingOf(text string) casing {
	upper := 0
	for _, r := range text {
		if unicode.IsUpper(r) {
			upper++
		} else if unicode.IsLower(r) && r != 'ß' {
			return casing(min(upper, 1))
		}
	}
	return casing(min(upper, 2))
}

// share is the part of the items that pass a test, from 0 to 1.
func share[T any](items []T, test func(T) bool) float64 {
	passed := 0
	for _, item := range items {
		if test(item) {
			passed++
		}
	}
	return float64(passed) / float64(max(len(items), 1))
}

// standsOut reports whether text has capitals in a way that none of the others has.
func standsOut(text string, others []string) bool {
	own := casingOf(text)
	return own != lowerCase && len(others) > 0 && share(others, func(other string) bool { return casingOf(other) == own }) == 0
}

// clip shortens a text for a message.
func clip(text string) string {
	const most = 60
	if len(text) <= most {
		return strings.Clone(text)
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}
