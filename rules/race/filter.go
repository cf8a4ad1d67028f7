package race

import (
	"slices"
	"strings"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/rules/puzzle"
)

const (
	// mostUnlisted is how many words of a ladder that are in no dictionary are
	// examined. It bounds the work that one contestant can cause.
	mostUnlisted = 8
	// longestRun is the most bytes that a hidden word is looked for in, across words.
	longestRun = 24
	// shortestPart is the length from which a part of a word can offend.
	shortestPart = 3
)

// Filter blanks what is unfit to show of the text that contestants type.
type Filter struct {
	Words *lexicon.Lexicon
	// Hidden names the blocked and the sensitive words.
	Hidden func(word string) bool
	// Offends reports whether a text spells such a word in some disguise.
	Offends func(text string) bool
}

// Ladder is a ladder as others may see it. The round's own two words always show.
func (f Filter) Ladder(r Round, words []string) []string {
	shown := slices.Clone(words)
	blank := func(i int) {
		if words[i] != r.From && words[i] != r.To {
			shown[i] = puzzle.Blanks(words[i])
		}
	}
	unlisted := 0
	for i, word := range words {
		if _, listed := f.Words.Find(word); !listed {
			unlisted++
			if unlisted > mostUnlisted || !f.passesUnlisted(words, i) {
				blank(i)
			}
		}
		for n := range f.hiddenRun(words[i:]) {
			blank(i + n)
		}
	}
	return shown
}

// hiddenRun is the number of words at the start that together spell a hidden one.
func (f Filter) hiddenRun(words []string) (run int) {
	joined := ""
	for i, word := range words {
		if joined += word; i > 0 && len(joined) > longestRun {
			break
		}
		if f.Hidden(joined) {
			run = i + 1
		}
	}
	return run
}

// passesUnlisted lets an honest misspelling through. It is harsher than the
// filter on names, since blanking a word that is none hurts nobody.
func (f Filter) passesUnlisted(words []string, i int) bool {
	letters, alphabet := lexicon.Letters(words[i]), f.Words.Alphabet()
	foreign := func(letter string) bool {
		_, known := slices.BinarySearch(alphabet, letter)
		return !known && (len(letter) > 1 || letter < "a" || letter > "z")
	}
	if len(letters) < shortestPart || slices.ContainsFunc(letters, foreign) {
		return false
	}
	// A hidden word with its letters doubled, or with one put in, still reads.
	if f.Hidden(strings.Join(slices.Compact(slices.Clone(letters)), "")) {
		return false
	}
	for extra := range letters {
		if f.Hidden(strings.Join(slices.Concat(letters[:extra], letters[extra+1:]), "")) {
			return false
		}
	}
	before, after := strings.Join(words[max(i-1, 0):i], ""), strings.Join(words[i+1:min(i+2, len(words))], "")
	around := before + words[i] + after
	return !f.hidesWithin(around, len(before), len(around)-len(after)) && !f.Offends(words[i]) && !f.Offends(around)
}

// hidesWithin reports whether a hidden word in the text overlaps text[from:to].
func (f Filter) hidesWithin(text string, from, to int) bool {
	for start := max(from-longestRun, 0); start < to; start++ {
		for end := max(start+shortestPart, from+1); end <= min(len(text), start+longestRun); end++ {
			if f.Hidden(text[start:end]) {
				return true
			}
		}
	}
	return false
}

// Beside is the fault as it may be told beside a ladder that has been through
// the filter. Its own words would spell out what was blanked.
func (f Fault) Beside(words, shown []string) Fault {
	from := max(f.Index-1, 0)
	switch {
	case f.Code == fault.UnknownWord && words[f.Index] != shown[f.Index]:
		f.Detail = phrase.Of("That word is not in the dictionary.")
	case f.Code == fault.IllegalMove && !slices.Equal(words[from:f.Index+1], shown[from:f.Index+1]):
		f.Detail = phrase.Of("That step is not one move.")
	}
	return f
}

// Mask hides every letter of a ladder, but for the start word that all know.
func (r Round) Mask(words []string) []string {
	masked := slices.Clone(words)
	for i, word := range words {
		if i > 0 || word != r.From {
			masked[i] = strings.Repeat("•", lexicon.Length(word))
		}
	}
	return masked
}
