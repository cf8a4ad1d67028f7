package settings

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/line"
)

// The limits, in characters.
const (
	MaxName  = 60
	MaxAbout = 20_000
)

func cleanName(typed string) (string, error) {
	name := line.Tidy(typed)
	if name == "" || utf8.RuneCountInString(name) > MaxName || !line.Plain(strings.TrimSpace(typed)) {
		return "", fault.New(fault.InvalidRequest, "The site’s name is one line of 1 to %d characters, with no control characters.", MaxName)
	}
	return name, nil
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
