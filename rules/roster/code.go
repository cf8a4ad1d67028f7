package roster

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/wordlink/wordlink/rules/fault"
)

// A card's code is all digits, which a child can type on a number pad before
// they can read, whatever the keyboard's alphabet. There are 10¹², or 40 bits.
const (
	codeLength = 12
	Codes      = 1_000_000_000_000
	codeGroup  = 3
)

// Code is the nth code, for n below [Codes].
func Code(n int64) string { return fmt.Sprintf("%0*d", codeLength, n) }

// Groups cuts a code into the parts that its card shows.
func Groups(code string) (groups []string) {
	for i := 0; i < len(code); i += codeGroup {
		groups = append(groups, code[i:i+codeGroup])
	}
	return groups
}

var lookalikes = strings.NewReplacer("O", "0", "o", "0", "I", "1", "l", "1")

// ReadCode forgives spaces, punctuation, and letters that look like digits.
func ReadCode(typed string) (string, error) {
	code := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.IsPunct(r) {
			return -1
		}
		return r
	}, lookalikes.Replace(norm.NFKC.String(typed)))
	if len(code) != codeLength || strings.Trim(code, "0123456789") != "" {
		return "", fault.New(fault.InvalidRequest, "Type all %d digits from your card.", codeLength)
	}
	return code, nil
}
