// Package source reads the outside data that language packs are made from:
// lists of word forms, and wordfreq's frequencies.
package source

import (
	"compress/gzip"
	"fmt"
	"os"
	"strings"
	"unicode"

	"github.com/vmihailenco/msgpack/v5"
)

// Visit is given each form of each headword, in lower case and with its
// accents. A headword is one of its own forms.
type Visit func(form, headword string)

// Frequencies gives each word's Zipf frequency: the base-10 logarithm of its
// uses in a billion words.
type Frequencies map[string]float64

// Of is 0 for a word that was never seen.
func (f Frequencies) Of(word string) float64 { return f[withoutSharpS(word)] }

// withoutSharpS spells a word as wordfreq does.
func withoutSharpS(word string) string { return strings.ReplaceAll(word, "ß", "ss") }

// ReadFrequencies reads one of wordfreq's lists: a header, and then a list of
// words for each hundredth of a step down from Zipf 9.
func ReadFrequencies(path string) (Frequencies, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var parts []any
	if err := msgpack.NewDecoder(unpacked).Decode(&parts); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	frequencies := Frequencies{}
	for i, part := range parts {
		words, _ := part.([]any) // the header is a map
		for _, word := range words {
			frequencies[fmt.Sprint(word)] = float64(901-i) / 100
		}
	}
	return frequencies, nil
}

// isLowerCase is false of names, acronyms, and whatever has a hyphen, an
// apostrophe, a digit or a full stop.
func isLowerCase(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) || unicode.ToLower(r) != r || r == 'ª' || r == 'º' || unicode.Is(unicode.Lm, r)
	})
}
