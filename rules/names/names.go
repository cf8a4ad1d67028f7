// Package names checks the names that people choose, and makes up friendly
// ones. It serves this program alone.
package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/line"
)

// MaxLength is the number of characters in the longest name.
const MaxLength = 24

// zeroWidthJoiner and zeroWidthNonJoiner are invisible, but emoji and Persian
// need them.
const zeroWidthJoiner, zeroWidthNonJoiner = '\u200d', '\u200c'

// Clean tidies the spaces in a name, and refuses one that is blank, too long,
// or holds characters that would disturb the text around it.
func Clean(typed string) (string, error) {
	if !utf8.ValidString(typed) || strings.ContainsFunc(typed, disturbs) {
		return "", fault.New(fault.InvalidRequest, "A name cannot hold control characters.")
	}
	name := line.Tidy(typed)
	if name == "" {
		return "", fault.New(fault.InvalidRequest, "A name needs at least one character.")
	}
	if utf8.RuneCountInString(name) > MaxLength {
		return "", fault.New(fault.InvalidRequest, "A name has at most %d characters.", MaxLength)
	}
	return name, nil
}

func disturbs(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp) && r != zeroWidthJoiner && r != zeroWidthNonJoiner
}
