// Package line tidies a typed line of text, such as a name or a title. It
// serves this program alone.
package line

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Tidy puts single spaces between the words, and composes their letters. Text of
// which nothing would show becomes empty.
func Tidy(typed string) string {
	if !strings.ContainsFunc(typed, shows) {
		return ""
	}
	return norm.NFC.String(strings.Join(strings.Fields(typed), " "))
}

func shows(r rune) bool {
	return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) &&
		!unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
}

// Plain reports whether text can stand in a sentence without breaking it or reordering its rest.
func Plain(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool {
		return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
	})
}
