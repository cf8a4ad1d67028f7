package puzzle

import (
	"strings"
	"unicode/utf8"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/line"
)

// MaxTitle is the most characters in a puzzle's title.
const MaxTitle = 60

// CleanTitle tidies the spaces of a typed title, which may be empty.
func CleanTitle(typed string) (string, error) {
	if !line.Plain(strings.Join(strings.Fields(typed), " ")) {
		return "", fault.New(fault.InvalidRequest, "A title cannot hold control characters.")
	}
	title := line.Tidy(typed)
	if n := utf8.RuneCountInString(title); n > MaxTitle {
		return "", fault.New(fault.InvalidRequest, "A title has at most %d characters, and this has %d.", MaxTitle, n)
	}
	return title, nil
}
