package wordlist

import (
	"slices"
	"strings"
	"unicode"
)

// maxTitles is how many lines may stand above a list.
const maxTitles = 8

// skipTitles passes over the lines above the list, and notes each.
func (c *collector) skipTitles(l *lines) {
	for range maxTitles {
		if len(l.ahead) < 2 || !c.isTitle(l.ahead[0], l.ahead[1:]) {
			return
		}
		if len(splitLabel(l.ahead[0].content()).words) > 1 && c.areLabelled(l.ahead) {
			return
		}
		title, _ := l.next()
		c.noteTitle(title.number, title.text)
	}
}

func (c *collector) noteTitle(number int, text string) {
	c.note("Line %d, “%s”, was taken for a title or a heading.", number, printable(clip(strings.Trim(trim(text), delimiters))))
}

// isTitle reports whether a line differs from the list below in the ways that
// a title does. A line that merely is no word is a problem, not a title.
func (c *collector) isTitle(first line, below []line) bool {
	text, marked := unmarked(bare(first.text))
	if marked || strings.ContainsAny(text, "\t;|") {
		return false
	}
	// The later lines are the surest to be the list itself.
	var body []string
	for _, l := range below[min(maxTitles, len(below)/2):] {
		body = append(body, bare(l.text))
	}
	most := func(test func(string) bool) bool { return share(body, test) > 0.5 }
	setApart := slices.ContainsFunc(below[:min(len(below), 3)], func(l line) bool { return l.spaced }) &&
		share(below[1:], func(l line) bool { return l.spaced }) < 0.6
	hasCapital := strings.ContainsFunc(text, unicode.IsUpper)

	switch {
	case strings.HasSuffix(text, ":"), strings.HasPrefix(text, "sep="), strings.Trim(text, "-=_*") == "":
		return true
	case most(func(text string) bool { _, marked := unmarked(text); return marked }):
		return true
	case !strings.Contains(text, ",") && !label.MatchString(text) && len(splitLabel(below[0].content()).words) > 1 && c.areLabelled(below):
		return true
	case strings.Contains(text, ",") && most(func(text string) bool { return strings.Contains(text, ",") }):
		return false // the headings of a table, or its first row
	case hasSpace(text) && !most(isSpacedOut):
		return hasCapital && hasDigit(text) || standsOut(text, body) || setApart && (hasCapital || below[0].spaced)
	case setApart && (hasSpace(text) || below[0].spaced):
		if standsOut(text, body) || hasDigit(text) && !most(hasDigit) {
			return true
		}
	}
	return most(isWord) && c.isLoneHeading(text, below)
}

// bare drops the empty cells and the quotes that a spreadsheet puts round a title.
func bare(text string) string { return trim(strings.Trim(trim(text), delimiters+`"`)) }

// isSpacedOut reports whether a line's parts have only spaces between them.
func isSpacedOut(text string) bool {
	first, _, found := strings.Cut(strings.Map(plainSpace, text), " ")
	return found && !strings.ContainsAny(first, delimiters)
}

func plainSpace(r rune) rune {
	if r != '\t' && unicode.IsSpace(r) {
		return ' '
	}
	return r
}

// isLoneHeading tells the heading "word" above one column from the word "word".
func (c *collector) isLoneHeading(text string, below []line) bool {
	if c.Column != "" && strings.EqualFold(text, c.Column) {
		return true
	}
	if !isWordHeading(text) {
		return false
	}
	words := make([]string, len(below))
	for i, l := range below {
		words[i] = bare(l.text)
	}
	breaksOrder := len(words) > 3 && slices.IsSortedFunc(words, compareFolded) && compareFolded(text, words[0]) > 0
	if standsOut(text, words) || breaksOrder || slices.Contains(words, text) {
		return true
	}
	c.note("The first entry, “%s”, was kept as a word. If it is a heading, name it as the column.", printable(text))
	return false
}

func compareFolded(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) }
