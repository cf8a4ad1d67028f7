package wordlist

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
)

var reasonSpace = phrase.Of("has a space in it")

var (
	quotePairs = [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"”", "”"}, {"‘", "’"}, {"„", "“"}, {"«", "»"}}
	// alphabets do not mix within a word. The scripts of Japanese do, so they are not here.
	alphabets = []phrase.Key{"Latin", "Cyrillic", "Greek", "Armenian", "Georgian", "Hebrew", "Arabic"}
)

// tidy drops the spaces and quotes round an entry, and takes apart the
// ligatures that text copied from print has.
func tidy(entry string) string {
	entry = trim(entry)
	if first, _ := utf8.DecodeRuneInString(entry); !unicode.IsLetter(first) {
		for _, pair := range quotePairs {
			if rest, opened := strings.CutPrefix(entry, pair[0]); opened && strings.HasSuffix(rest, pair[1]) {
				entry = trim(strings.TrimSuffix(rest, pair[1]))
			}
		}
	}
	if strings.ContainsFunc(entry, func(r rune) bool { return r >= 'ﬀ' && r <= 'ﬆ' }) {
		return norm.NFKC.String(entry)
	}
	return entry
}

// skipReason says why a normalized entry is not taken, or has no key.
func (c *collector) skipReason(word string) phrase.Phrase {
	if strings.ContainsRune(word, 'ʼ') || lexicon.Validate(word) != nil {
		return whyNotAWord(word)
	}
	if first, second := mixedAlphabets(word); second != "" {
		return phrase.Of("mixes %s and %s letters", first, second)
	}
	if !c.Unfiltered && c.Blocked != nil && c.Blocked(word) {
		return phrase.Of("is a blocked word")
	}
	return phrase.Phrase{}
}

// whyNotAWord names what keeps a text from being a word.
func whyNotAWord(text string) phrase.Phrase {
	switch {
	case text == "":
		return phrase.Of("has no word")
	case strings.ContainsRune(text, utf8.RuneError):
		return phrase.Of("has a letter that is damaged or in another encoding")
	case hasSpace(text):
		return reasonSpace
	case strings.ContainsAny(text, "'’‘ʼ`"):
		return phrase.Of("has an apostrophe")
	case strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Dash, r) }):
		return phrase.Of("has a hyphen")
	case hasDigit(text):
		return phrase.Of("has a digit")
	}
	for _, r := range text {
		if !unicode.IsLetter(r) && !unicode.IsMark(r) {
			return phrase.Of("has %q, which is not a letter", r)
		}
	}
	if lexicon.Length(text) > lexicon.MaxLetters {
		return phrase.Of("has more than %d letters", lexicon.MaxLetters)
	}
	return phrase.Of("has a misplaced accent")
}

func mixedAlphabets(word string) (first, second phrase.Key) {
	for _, r := range word {
		alphabet := alphabetOf(r)
		if first == "" {
			first = alphabet
		} else if alphabet != "" && alphabet != first {
			return first, alphabet
		}
	}
	return first, ""
}

func alphabetOf(r rune) phrase.Key {
	if r < utf8.RuneSelf {
		return "Latin"
	}
	for _, name := range alphabets {
		if unicode.Is(unicode.Scripts[string(name)], r) {
			return name
		}
	}
	return ""
}

// printable makes a piece of a file safe to store, and to show on a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\t' || r == '\n' {
			return ' '
		}
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return utf8.RuneError
		}
		return r
	}, text)
}
