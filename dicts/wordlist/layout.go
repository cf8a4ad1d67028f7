package wordlist

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/wordlink/wordlink/rules/phrase"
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
	hunspellFlags = regexp.MustCompile(`^[^\s/]+/\S+`)
	// definitionMark is what sets a definition off from its word.
	definitionMark = regexp.MustCompile(`^\S+(:\s|\s+([-–—=:]\s|[(\[]))`)
	smallWords     = strings.Fields("a an the of to in or and for with that is der die das ein eine le la un une de el una")
)

// readLines works out the layout of a text from its first lines, and reads it.
func (c *collector) readLines(l *lines) error {
	if isHunspell(l.ahead) {
		c.readHunspell(l)
	} else {
		c.skipTitles(l)
		if err := c.readLayout(l); err != nil {
			return err
		}
	}
	if l.legacyLines > 0 {
		c.encoding = "Windows-1252"
	}
	return l.err()
}

func (c *collector) readLayout(l *lines) error {
	sample := make([]string, len(l.ahead))
	for i, ahead := range l.ahead {
		if len(ahead.text) > longLine {
			c.readFlow(l, !strings.ContainsAny(ahead.text, delimiters))
			return nil
		}
		sample[i], _ = unmarked(uncommented(ahead.text))
	}
	switch delimiter, delimited := delimiterOf(l.ahead); {
	case delimiter != "\t" && areDefinitions(sample):
		c.readDefinitions(l)
	case delimited:
		return c.readDelimited(l, delimiter)
	case share(sample, hasSpace) >= usual, areRunsOfWords(sample):
		return c.readDelimited(l, " ")
	default:
		c.readFlow(l, false)
	}
	return nil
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

// uncommented drops a comment at the end of a line.
func uncommented(text string) string {
	text, _, _ = strings.Cut(text, " #")
	return text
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

func isHunspell(sample []line) bool {
	if len(sample) < 2 || strings.Trim(sample[0].text, "0123456789 \t") != "" || hasSpace(trim(sample[0].text)) {
		return false
	}
	stems := sample[1:]
	return share(stems, func(l line) bool { return hunspellFlags.MatchString(l.text) || isWord(trim(l.text)) }) >= usual
}

// readFlow reads lines of one word or many. Unless spaces part the words, an
// entry with a space in it stays whole, and is reported.
func (c *collector) readFlow(l *lines, spaced bool) {
	c.layout = "a word on each line"
	parts := func(r rune) bool {
		return r == '\t' || r == ';' || r == ',' || r == '|' || spaced && unicode.IsSpace(r)
	}
	for next := range l.all {
		text, _ := unmarked(uncommented(next.text))
		if strings.ContainsFunc(text, parts) {
			text = strings.TrimSuffix(text, ".")
		}
		entries := 0
		for entry := range strings.FieldsFuncSeq(text, parts) {
			if entry, _ = unmarked(entry); entry != "" {
				c.add(next.number, entry, 0)
				entries++
			}
		}
		if entries == 0 {
			c.skip(next.number, next.text, phrase.Of("has no word"))
		} else if entries > 1 {
			c.layout = "several words on a line"
		}
	}
}

// readDefinitions takes the first word of each line.
func (c *collector) readDefinitions(l *lines) {
	c.layout = "a word and its definition on each line"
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

// readHunspell reads the .dic file of a spelling checker.
func (c *collector) readHunspell(l *lines) {
	c.layout = "a Hunspell dictionary"
	c.note("A Hunspell file holds stems only, so plurals and other endings are missing.")
	l.next() // the number of stems
	for next := range l.all {
		stem := trim(next.text)
		if end := strings.IndexAny(stem, "/\t"); end >= 0 {
			stem = stem[:end]
		} else if head, tail := headword(stem); len(tail) > 2 && tail[2] == ':' {
			stem = head // a field such as po:noun follows
		}
		c.add(next.number, stem, 0)
	}
}
