package names

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// Steps lists the neighbouring words of a name that are one move apart, however
// they are separated. Words of one length may also be run together, as in nuthuthit.
func Steps(name string, language lexicon.Language) (steps [][2]string) {
	words := wordsOf(language.Normalize(innerCapital.ReplaceAllString(name, "$1 $2")))
	steps = appendSteps(steps, words)
	for _, word := range words {
		letters := []rune(word)
		for length := 3; 2*length <= len(letters); length++ {
			var parts []string
			for part := range slices.Chunk(letters, length) {
				parts = append(parts, string(part))
			}
			steps = appendSteps(steps, parts)
		}
	}
	return steps
}

func appendSteps(steps [][2]string, words []string) [][2]string {
	for i := 1; i < len(words); i++ {
		if strangers(words[i-1], words[i]) > 1 {
			continue // which spares most names the wording of a refusal
		}
		if _, err := (ladder.Rules{Set: ladder.Link}).Step(words[i-1], words[i]); err == nil {
			steps = append(steps, [2]string{words[i-1], words[i]})
		}
	}
	return steps
}

// strangers counts the letters of b that a lacks. One move brings in at most one.
func strangers(a, b string) (n int) {
	for _, r := range b {
		if unicode.IsLetter(r) && !strings.ContainsRune(a, r) {
			n++
		}
	}
	return n
}
