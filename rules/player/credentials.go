package player

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/wordlink/wordlink/rules/fault"
)

// The length of a password, in characters.
const (
	MinPassword = 8
	MaxPassword = 256
)

// maxTyped is in bytes, and beyond any way of typing a username or a password.
// It bounds the work of normalizing, which can swell a text elevenfold.
const maxTyped = 4 * MaxPassword

// UsernameKey is the same for every way of typing a username: case, spacing
// and Unicode form do not count.
func UsernameKey(typed string) string {
	typed = typed[:min(len(typed), maxTyped)]
	folded := cases.Fold().String(norm.NFKC.String(strings.ToValidUTF8(typed, "\x00")))
	// Postgres would refuse a NUL. No username has a control character, so this matches none.
	return strings.ReplaceAll(strings.Join(strings.Fields(norm.NFKC.String(folded)), " "), "\x00", "\x01")
}

// CheckPassword refuses a password that is too short, too long or among the first guesses.
func CheckPassword(password, username string) error {
	switch length, key := utf8.RuneCountInString(password), UsernameKey(password); {
	case length < MinPassword:
		return fault.New(fault.InvalidRequest, "A password needs at least %d characters.", MinPassword)
	case length > MaxPassword:
		return fault.New(fault.InvalidRequest, "A password has at most %d characters.", MaxPassword)
	case key == UsernameKey(username):
		return fault.New(fault.InvalidRequest, "The password cannot be the same as the username.")
	case isObvious(key):
		return fault.New(fault.InvalidRequest, "That password is too easy to guess. Try a few unrelated words.")
	}
	return nil
}

func isObvious(password string) bool {
	const runs = "01234567890 9876543210 abcdefghijklmnopqrstuvwxyz qwertyuiop asdfghjkl password123 wordlink123"
	first, _ := utf8.DecodeRuneInString(password)
	return strings.Contains(runs, password) || strings.Trim(password, string(first)) == ""
}
