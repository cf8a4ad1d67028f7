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
	end := strings.Map(plainSpace, text[last:])
	at := lastPair.FindStringSubmatchIndex(end)
	if at == nil {
		return text
	}
	return text[:last] + end[:at[2]] + "," + end[at[3]:]
}

// areSentences tells lines such as "rain, said and ship" from the rows of a
// table, which they resemble when each has as many commas.
func areSentences(sample []string) bool {
	joined := func(text string) bool {
		return strings.Contains(strings.Map(plainSpace, text), ", ") && withoutConjunction(text) != text
	}
	if !slices.ContainsFunc(sample, joined) {
		return false
	}
	var entries []string
	for _, text := range sample {
		entries = slices.AppendSeq(entries, entriesOf(text, false))
	}
	return share(entries, isWord) > 0.8 && !areHeadings(sample[0])
}

// areHeadings reports whether a line seems to name the columns of a table.
func areHeadings(text string) bool {
	names := slices.Collect(entriesOf(text, false))
	return len(names) > 1 && slices.ContainsFunc(names, isWordHeading) && share(names, isHeading) >= 0.5
}

// areRunsUnderHeadings tells "Short a" above "cat, hat, mat", where the spaces
// of the heading do not part words.
func areRunsUnderHeadings(sample []string) bool {
	headings := slices.DeleteFunc(slices.Clone(sample), func(text string) bool { return strings.Contains(text, ",") })
	isTitled := func(text string) bool { return casingOf(text) == capitalised }
	runsOn := func(text string) bool {
		return strings.Contains(text, ",") && casingOf(text) == lowerCase && isRun(slices.Collect(entriesOf(text, false)))
	}
	return share(headings, isTitled) == 1 && share(sample, runsOn) >= 0.5
}
