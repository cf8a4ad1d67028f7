package wordlist

import (
	"regexp"
	"strings"
)

var (
	// hashNumbered is an item such as "#1 cat".
	hashNumbered = regexp.MustCompile(`^#\s?\d{1,7}[.):\s\p{Zs}]`)
	// hashCell is a cell of a table: the heading "#", a number such as #1, or a
	// spreadsheet's error, such as #N/A or #REF!, which is in capitals in any language.
	hashCell = regexp.MustCompile(`^#([^\p{Ll}\p{Lo}\s,;|]*[\t,;|]|(N/[A-Z]|[¡¿]?[\p{Lu}/0]+[!?])(\s|$))`)
)

// dropsComment reports whether a line is a comment, and counts it if so.
func (l *lines) dropsComment(next line) bool {
	text := trim(next.text)
	if !strings.HasPrefix(text, "#") && !strings.HasPrefix(text, "//") {
		return false
	}
	if hashCell.MatchString(text) || l.hashNumbers && hashNumbered.MatchString(text) {
		return false
	}
	l.comments.add(next.number, text)
	return true
}

// uncommented drops a comment at the end of a line.
func uncommented(text string) string {
	for from := 0; ; {
		space := strings.Index(text[from:], " #")
		if space < 0 {
			return text
		}
		from += space + 1
		nextItem := hashNumbered.MatchString(text[from:]) && hashNumbered.MatchString(text)
		if !nextItem && !hashCell.MatchString(text[from:]) {
			return text[:from-1]
		}
	}
}
