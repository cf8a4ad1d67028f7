package wordlist

import (
	"strings"
	"unicode"

	"github.com/wordlink/wordlink/rules/phrase"
)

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
