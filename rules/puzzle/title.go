package puzzle

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/wordlink/wordlink/rules/fault"
)

// MaxTitle is the most characters in a puzzle's title.
const MaxTitle = 60

// CleanTitle tidies the spaces of a typed title, which may be empty.
func CleanTitle(typed string) (string, error) {
	title := norm.NFC.String(strings.Join(strings.Fields(typed), " "))
	if !utf8.ValidString(typed) || strings.ContainsFunc(title, isControl) {
		return "", fault.New(fault.InvalidRequest, "A title cannot hold control characters.")
	}
	if n := utf8.RuneCountInString(title); n > MaxTitle {
		return "", fault.New(fault.InvalidRequest, "A title has at most %d characters, and this has %d.", MaxTitle, n)
	}
	return title, nil
}

// isControl includes the marks that would turn round the text after a title.
func isControl(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }
