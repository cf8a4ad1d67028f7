package wordlist

import (
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

const (
	// delimiters are in order of preference.
	delimiters = "\t;,|"
	// longLine is more than any row of a table takes.
	longLine = 32 << 10
	// usual is the share of the lines that makes something their layout.
	usual = 0.6
)

var (
	// definitionMark is what sets a definition off from its word.
	definitionMark = regexp.MustCompile(`^\S+(:\s|\s+([-–—=:]\s|[(\[]))`)
	smallWords     = strings.Fields("a an the of to in or and for with that is der die das ein eine le la un une de el una")
)

// readLines works out the layout of a text from its first lines, and reads it.
func (c *collector) readLines(text io.Reader) error {
	l := newLines(text, c.decode)
	if isHunspell(l.ahead) {
		c.readHunspell(l)
	} else {
		c.skipTitles(l)
		if err := c.readLayout(l); err != nil {
			return err
		}
	}
	c.noteTally(l.comments, "Line %d, “%s”, was taken for a comment.", "Line %d, “%s”, and %d more were taken for comments.")
	c.noteTally(c.labels, "On line %d, “%s” was taken for a heading.", "On line %d, “%s” was taken for a heading, like %d more.")
	return l.scanner.Err()
}

func (c *collector) readLayout(l *lines) error {
	if i := slices.IndexFunc(l.ahead, func(l line) bool { return len(l.text) > longLine }); i >= 0 {
		c.readFlow(l.all, !strings.ContainsAny(l.ahead[i].text, delimiters))
		return nil
	}
	if c.areLabelled(l.ahead) {
		c.readLabelled(l)
		return nil
	}
	if delimiter, _ := delimiterOf(l.ahead); delimiter != "\t" && areDefinitions(contents(l.ahead)) {
		c.readDefinitions(l)
		return nil
	}
	l.ahead = slices.DeleteFunc(l.ahead, c.dropsHeading)
	sample := contents(l.ahead)
	switch delimiter, delimited := delimiterOf(l.ahead); {
	case c.Column == "" && areSentences(sample):
		c.readFlow(l.all, false)
	case delimited:
		return c.readDelimited(l, delimiter)
	case areRunsUnderHeadings(sample):
		c.readFlow(l.all, false)
	case share(sample, hasSpace) >= usual, areRunsOfWords(sample):
		return c.readDelimited(l, " ")
	default:
		c.readFlow(l.all, false)
	}
	return nil
}

// content is a line without its number, bullet or comment.
func (l line) content() string {
	text, _ := unmarked(uncommented(l.text))
	return text
}

func contents(sample []line) []string {
	texts := make([]string, len(sample))
	for i, l := range sample {
		texts[i] = l.content()
	}
	return texts
}

func delimiterOf(sample []line) (delimiter string, found bool) {
	for delimiter := range strings.SplitSeq(delimiters, "") {
		if share(sample, func(l line) bool { return strings.Contains(l.text, delimiter) }) >= usual {
			return delimiter, true
		}
	}
	return "", false
}

// areRunsOfWords tells a few long lines of words, the last of which may have
// only one, from a list with some phrases in it.
func areRunsOfWords(sample []string) bool {
	return len(sample) > 1 && share(sample[:len(sample)-1], func(text string) bool { return len(strings.Fields(text)) > 2 }) == 1
}

// areDefinitions tells "word, then prose" from several words on a line.
func areDefinitions(sample []string) bool {
	var tails []string
	shouted := 0
	for _, text := range sample {
		if head, tail := headword(text); isWord(head) && strings.ContainsFunc(tail, unicode.IsLetter) {
			tails = append(tails, tail)
			if casingOf(head) == capitals && casingOf(tail) != capitals {
				shouted++
			}
		}
	}
	if len(sample) < 2 || float64(len(tails)) < usual*float64(len(sample)) {
		return false
	}
	// A list has each small word once; prose has them again and again.
	hasSmallWord := func(tail string) bool {
		return slices.ContainsFunc(strings.Fields(strings.ToLower(tail)), func(word string) bool { return slices.Contains(smallWords, word) })
	}
	return float64(shouted) >= usual*float64(len(tails)) || share(sample, definitionMark.MatchString) >= usual ||
		share(tails, hasSmallWord) >= 0.4 && repeatsSmallWord(tails)
}

func repeatsSmallWord(tails []string) bool {
	seen := map[string]bool{}
	for word := range strings.FieldsSeq(strings.ToLower(strings.Join(tails, " "))) {
		if seen[word] {
			return true
		}
		seen[word] = slices.Contains(smallWords, word)
	}
	return false
}

// headword splits a line after its first word.
func headword(text string) (head, tail string) {
	end := strings.IndexFunc(text, unicode.IsSpace)
	if end < 0 {
		return text, ""
	}
	return strings.TrimSuffix(text[:end], ":"), trim(text[end:])
}

// readDefinitions takes the first word of each line.
func (c *collector) readDefinitions(l *lines) {
	c.layout = "a word and its definition on each line"
	if first := l.ahead[0].content(); definitionMark.MatchString(first) && isRun(splitLabel(first).words) {
		c.note("Line %d, “%s”, was taken for a word and its definition. To read what follows the first word, name column 2.", l.ahead[0].number, printable(clip(first)))
	}
	for next := range l.all {
		text, _ := unmarked(next.text)
		c.add(next.number, definedTerm(text), 0)
	}
}

// definedTerm is what a line defines. That may be several words, as in
// "ICE CREAM a dessert" or "ice cream: a dessert", and then none is taken for it.
func definedTerm(text string) string {
	head, tail := headword(text)
	if definitionMark.MatchString(text) {
		return head
	}
	second, rest := headword(tail)
	shouted := casingOf(head) == capitals && casingOf(second) == capitals && casingOf(rest) != capitals && rest != ""
	if isWord(second) && (shouted || definitionMark.MatchString(tail) && !strings.ContainsAny(rest[:min(len(rest), 1)], "([")) {
		return head + " " + second
	}
	return head
}
