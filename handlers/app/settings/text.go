package settings

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/wordlink/wordlink/rules/fault"
)

// The limits, in characters.
const (
	MaxName  = 60
	MaxAbout = 20_000
)

func cleanName(typed string) (string, error) {
	name := norm.NFC.String(strings.TrimSpace(typed))
	visible := strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.S, unicode.P) })
	if !visible || utf8.RuneCountInString(name) > MaxName || !utf8.ValidString(name) || strings.ContainsFunc(name, disturbsLine) {
		return "", fault.New(fault.InvalidRequest, "The site’s name is one line of 1 to %d characters, with no control characters.", MaxName)
	}
	return name, nil
}

// disturbsLine reports whether a character would break a sentence that the name is in, or reorder its rest.
func disturbsLine(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func cleanAbout(typed string) (string, error) {
	about := strings.TrimSpace(lineEnds.Replace(typed))
	control := strings.ContainsFunc(about, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' })
	if control || utf8.RuneCountInString(about) > MaxAbout || !utf8.ValidString(about) {
		return "", fault.New(fault.InvalidRequest, "The About page is plain text of up to %d characters, with no control characters.", MaxAbout)
	}
	return about, nil
}
