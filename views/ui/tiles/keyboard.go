package tiles

import (
	"slices"
	"strings"

	"github.com/wordlink/wordlink/rules/lexicon"
)

const (
	// mostKeys is room for any alphabet. A script with more letters than this has an input method of its own.
	mostKeys = 64
	// keysInARow can each be hit on the narrowest phone.
	keysInARow = 12
)

// layouts are the usual keyboards, by rows, with the languages that use each.
var layouts = []struct{ languages, rows string }{
	{"en nl it id ms pl ro lt lv ga cy eu af sw tl la", "qwertyuiop asdfghjkl zxcvbnm"},
	{"es gl", "qwertyuiop asdfghjklñ zxcvbnm"},
	{"pt ca", "qwertyuiop asdfghjklç zxcvbnm"},
	{"sv fi", "qwertyuiopå asdfghjklöä zxcvbnm"},
	{"da", "qwertyuiopå asdfghjklæø zxcvbnm"},
	{"no nb nn", "qwertyuiopå asdfghjkløæ zxcvbnm"},
	{"tr", "qwertyuıopğü asdfghjklşi zxcvbnmöç"},
	{"fr", "azertyuiop qsdfghjklm wxcvbn"},
	{"de", "qwertzuiopü asdfghjklöä yxcvbnmß"},
	{"cs sk hu sl hr bs", "qwertzuiop asdfghjkl yxcvbnm"},
	{"ru", "йцукенгшщзхъ фывапролджэ ячсмитьбю"},
	{"uk", "йцукенгшщзхї фівапролджє ячсмитьбю"},
	{"el", "ςερτυθιοπ ασδφγηξκλ ζχψωβνμ"},
}

// keyRows lays out a key for every letter of the alphabet: as the language's
// keyboard does, with the letters that it lacks on top, or else in order.
func keyRows(language lexicon.Language, alphabet []string) [][]string {
	if len(alphabet) > mostKeys {
		return nil
	}
	usual := usualRows(language)
	placed := slices.Concat(usual...)
	rest := slices.DeleteFunc(slices.Clone(alphabet), func(letter string) bool { return slices.Contains(placed, letter) })
	if len(rest) == len(alphabet) {
		// Enter and Delete share the last row, so it must be no longer than the others.
		return evenRows(alphabet, keysInARow-3)
	}
	return append(evenRows(rest, keysInARow), usual...)
}

func usualRows(language lexicon.Language) [][]string {
	base, _, _ := strings.Cut(string(language), "-")
	var rows [][]string
	for _, layout := range layouts {
		if slices.Contains(strings.Fields(layout.languages), base) {
			for row := range strings.FieldsSeq(layout.rows) {
				rows = append(rows, lexicon.Letters(row))
			}
		}
	}
	return rows
}

func evenRows(letters []string, most int) [][]string {
	if len(letters) == 0 {
		return nil
	}
	rows := (len(letters) + most - 1) / most
	return slices.Collect(slices.Chunk(letters, (len(letters)+rows-1)/rows))
}

// extraLetters picks the letters that a plain keyboard lacks.
func extraLetters(alphabet []string) []string {
	extra := slices.DeleteFunc(slices.Clone(alphabet), func(letter string) bool { return len(letter) == 1 })
	if len(extra) > mostKeys {
		return nil
	}
	return extra
}
