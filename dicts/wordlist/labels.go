package wordlist

import (
	"regexp"
	"slices"
	"strings"
)

// label heads the words on its line or, with none there, those below.
var label = regexp.MustCompile(`^([^\t,;|:"]{1,60}?)(:\s*|[\s\p{Zs}]+[-–—=][\s\p{Zs}]+)`)

// labelled is a line such as "Short a: cat, hat, mat".
type labelled struct {
	label, rest string
	words       []string
}

// splitLabel gives the zero value for a line that has no label.
func splitLabel(text string) labelled {
	found := label.FindStringSubmatch(text)
	if found == nil || len(text) > longLine {
		return labelled{}
	}
	l := labelled{label: trim(found[1]), rest: trim(text[len(found[0]):])}
	l.words = slices.Collect(entriesOf(l.rest, l.spaced()))
	return l
}

func (l labelled) spaced() bool { return !strings.ContainsAny(l.rest, delimiters) }

// isRun tells several words from prose and from numbers.
func isRun(entries []string) bool {
	return len(entries) > 1 && share(entries, isWord) >= usual && !slices.Contains(smallWords, strings.ToLower(entries[0]))
}

// isRow tells a row of a table whose first cell has a colon or a dash in it,
// such as "10:30,cat" or "Unit 1: Pets,cat".
func (l labelled) isRow() bool {
	if l.spaced() || len(l.words) < 2 {
		return false
	}
	return slices.ContainsFunc(l.words, isNumber) || hasDigit(l.words[0]) || !strings.Contains(l.rest, ", ") && standsOut(l.words[0], l.words[1:])
}

// namesGroup tells a label from a word that its line defines: "Week 1", "Short a",
// "Animals" before three words or more, or "at" before "cat, hat".
func (l labelled) namesGroup() bool {
	switch {
	case share(l.words, isWord) < 0.5, l.isRow():
		return false
	case hasDigit(l.label):
		return true
	case !isWord(l.label):
		return isRun(l.words) || !l.spaced()
	}
	heads := casingOf(l.label) == capitalised && len(l.words) > 2 && !l.spaced()
	return heads || len(l.words) > 1 && share(l.words, func(word string) bool { return strings.Contains(word, l.label) }) == 1
}

// areLabelled reports whether the lines are groups of words, each after its
// label. Where they might be definitions, column 1 or 2 settles it.
func (c *collector) areLabelled(sample []line) bool {
	var groups []labelled
	for _, l := range sample {
		if group := splitLabel(l.content()); group.rest != "" {
			groups = append(groups, group)
		}
	}
	switch {
	case len(groups) == 0, float64(len(groups)) < 0.4*float64(len(sample)):
		return false
	case areHeadings(sample[0].content()):
		return false
	case c.Column != "" && c.Column != EveryColumn:
		return c.Column == "2" && len(groups) == len(sample)
	case len(sample) == 1:
		return groups[0].namesGroup() || isRun(groups[0].words)
	case len(groups) == 1 && groups[0].spaced():
		return false // a title, such as "Spelling: week three"
	}
	return share(groups, labelled.namesGroup) >= usual
}

// readLabelled reads the words after each line's label.
func (c *collector) readLabelled(l *lines) {
	spaced := !slices.ContainsFunc(l.ahead, func(l line) bool { return strings.ContainsAny(l.text, delimiters) })
	c.readFlow(func(yield func(line) bool) {
		for next := range l.all {
			if c.dropsHeading(next) {
				continue
			}
			// "Name: Ada" is no group of words, and is left to be reported.
			if group := splitLabel(next.content()); len(group.words) > 1 || group.label != "" && (!isWord(group.label) || c.Column == "2") {
				c.labels.add(next.number, group.label)
				next.text = strings.Join(group.words, ",")
			}
			if !yield(next) {
				return
			}
		}
	}, spaced)
}

// dropsHeading reports whether a line is a label alone, and counts it if so.
func (c *collector) dropsHeading(l line) bool {
	text := bare(l.content())
	if !strings.HasSuffix(text, ":") || label.FindString(text) != text {
		return false
	}
	c.labels.add(l.number, text)
	return true
}
