package wordlist

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/wordlink/wordlink/rules/phrase"
)

// lastPair ends a run of words that is written as a sentence: "rain, said and ship".
var lastPair = regexp.MustCompile(`[,;]\s*(?:[^\s,;]+\s+)?((?i:and|or|und|oder|et|ou)|&|y|e|o)\s+[^\s,;]+$`)

// readFlow reads lines of one word or many. Unless spaces part the words, an
// entry with a space in it stays whole, and is reported.
func (c *collector) readFlow(all iter.Seq[line], spaced bool) {
	c.layout = "a word on each line"
	for next := range all {
		entries := 0
		for entry := range entriesOf(next.content(), spaced) {
			c.add(next.number, entry, 0)
			entries++
		}
		if entries == 0 {
			c.skip(next.number, next.text, phrase.Of("has no word"))
		} else if entries > 1 {
			c.layout = "several words on a line"
		}
	}
}

// entriesOf yields the entries of a line.
func entriesOf(text string, spaced bool) iter.Seq[string] {
	parts := func(r rune) bool {
		return r == '\t' || r == ';' || r == ',' || r == '|' || spaced && unicode.IsSpace(r)
	}
	return func(yield func(string) bool) {
		run := text
		if strings.ContainsFunc(run, parts) {
			run = withoutConjunction(strings.TrimSuffix(run, "."))
		}
		for entry := range strings.FieldsFuncSeq(run, parts) {
			if entry, _ = unmarked(entry); entry != "" && !yield(entry) {
				return
			}
		}
	}
}

// withoutConjunction puts a comma in place of the "and" before a line's last word.
func withoutConjunction(text string) string {
	last := max(strings.LastIndexAny(text, ",;"), 0)
	at := lastPair.FindStringSubmatchIndex(text[last:])
	if at == nil {
		return text
	}
	return text[:last+at[2]] + "," + text[last+at[3]:]
}

// areSentences tells lines such as "rain, said and ship" from the rows of a
// table, which they resemble when each has as many commas.
func areSentences(sample []string) bool {
	joined := func(text string) bool { return strings.Contains(text, ", ") && withoutConjunction(text) != text }
	if !slices.ContainsFunc(sample, joined) {
		return false
	}
	var entries []string
	for _, text := range sample {
		entries = slices.AppendSeq(entries, entriesOf(text, false))
	}
	return share(entries, isWord) > 0.8 && share(slices.Collect(entriesOf(sample[0], false)), isHeading) < 1
}
