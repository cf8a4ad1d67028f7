package kit

import "slices"

// mostKeys is room for any alphabet. A script with more letters than this has
// an input method of its own.
const mostKeys = 64

// LetterKeys picks the letters that a plain keyboard lacks.
func LetterKeys(alphabet []string) []string {
	keys := slices.DeleteFunc(slices.Clone(alphabet), func(letter string) bool { return len(letter) == 1 })
	if len(keys) > mostKeys {
		return nil
	}
	return keys
}
