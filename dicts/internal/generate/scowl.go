package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/wordlink/wordlink/rules/lexicon"
)

// SCOWL's levels run from the commonest words upward.
const (
	commonLevel   = 20
	familiarLevel = 35
	acceptedLevel = 60
	largeLevel    = 70
)

// levels has the lowest level at which SCOWL lists each word.
type levels map[string]int

// readSCOWL reads the words of one spelling, american or british, without
// possessives and single letters, and with accents folded.
func readSCOWL(dir, spelling string) (levels, error) {
	words := levels{}
	for _, level := range []int{largeLevel, acceptedLevel, 55, 50, 40, familiarLevel, commonLevel, 10} {
		for _, kind := range []string{"english", spelling} {
			data, err := os.ReadFile(filepath.Join(dir, fmt.Sprintf("%s-words.%d", kind, level)))
			if err != nil {
				return nil, fmt.Errorf("reading SCOWL (Debian's scowl): %w", err)
			}
			for listed := range strings.FieldsSeq(string(data)) {
				word := lexicon.English.Normalize(listed)
				if len(word) > 1 && lexicon.Validate(word) == nil {
					words[word] = level
				}
			}
		}
	}
	return words, nil
}

func tierAt(level int) lexicon.Tier {
	switch {
	case level <= commonLevel:
		return lexicon.Common
	case level <= familiarLevel:
		return lexicon.Familiar
	default:
		return lexicon.Accepted
	}
}
