package names

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/wordlink/wordlink/rules/lexicon"
)

var (
	// lookalikes are the letters of other alphabets that pass for English
	// ones, and those that have no accent to remove.
	lookalikes = strings.NewReplacer(
		"а", "a", "в", "b", "с", "c", "е", "e", "н", "h", "і", "i", "к", "k", "м", "m", "о", "o", "р", "p",
		"ѕ", "s", "т", "t", "у", "y", "х", "x", "α", "a", "ε", "e", "ι", "i", "κ", "k", "ο", "o", "ρ", "p",
		"τ", "t", "υ", "u", "ı", "i", "ø", "o", "ł", "l", "đ", "d", "ß", "ss",
	)

	leet = []string{"0", "o", "3", "e", "4", "a", "5", "s", "7", "t", "8", "b", "9", "g", "@", "a", "$", "s", "+", "t", "!", "i"}
	// disguises are the ways to read digits and symbols, some of which have two.
	disguises = []*strings.Replacer{
		strings.NewReplacer(),
		strings.NewReplacer(append([]string{"1", "i", "|", "i", "*", "u", "v", "u", "ph", "f"}, leet...)...),
		// A last 1 is no L, or Ana1 would be refused.
		strings.NewReplacer(append([]string{"1 ", " ", "1", "l", "|", "l", "*", "i"}, leet...)...),
		strings.NewReplacer(append([]string{"1", "i", "*", "i"}, leet...)...),
	}

	// plainNumber matches what is no disguise: the end of Room 455.
	plainNumber  = regexp.MustCompile(`\b\d{2,}\b`)
	innerCapital = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
)

// readings lists the ways to read a name as words in lower case.
func readings(name string) [][]string {
	// A list in another language keeps its accents.
	all := [][]string{wordsOf(lexicon.Undetermined.Normalize(name))}
	name = norm.NFKC.String(strings.Map(dropInvisible, name))
	for _, spaced := range []string{name, innerCapital.ReplaceAllString(name, "$1 $2")} {
		folded := lookalikes.Replace(lexicon.English.Normalize(spaced))
		for _, disguise := range disguises {
			words := wordsOf(disguise.Replace(plainNumber.ReplaceAllString(folded, "") + " "))
			if !slices.ContainsFunc(all, func(seen []string) bool { return slices.Equal(seen, words) }) {
				all = append(all, words)
			}
		}
	}
	return all
}

func dropInvisible(r rune) rune {
	if unicode.Is(unicode.Cf, r) {
		return -1
	}
	return r
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M) })
}

// mostSpellings bounds the work on a word with many stretched letters.
const mostSpellings = 64

// unstretched lists a word and, if it has a letter three times running, its
// spellings with each run cut to one or two. Doubles alone are left, or Bonner
// would be refused.
func unstretched(word string) []string {
	spellings, stretched := []string{""}, false
	for rest := word; rest != ""; {
		letter := firstRune(rest)
		after := strings.TrimLeft(rest, letter)
		run := (len(rest) - len(after)) / len(letter)
		stretched = stretched || run > 2
		var doubled []string
		for i := range spellings {
			spellings[i] += letter
			if run > 1 && len(spellings) < mostSpellings {
				doubled = append(doubled, spellings[i]+letter)
			}
		}
		spellings = append(spellings, doubled...)
		rest = after
	}
	if !stretched {
		return []string{word}
	}
	return append(spellings, word)
}

func firstRune(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return text[:size]
}
