package lexicon

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// foldedSuffix is a private-use subtag, so a folded language is still a BCP 47 tag.
const foldedSuffix = "-x-folded"

// Folded is the language as its own word games spell it: the letters of its
// alphabet stay, and other marks go, so that mère is mere while año is not ano.
//
// A conversion to string gives a tag such as "fr-x-folded", which is the form
// to store. Printing and JSON give the bare code.
func (l Language) Folded() Language { return l.Exact() + foldedSuffix }

// Exact is the bare code, whose spelling is exact.
func (l Language) Exact() Language { return Language(strings.TrimSuffix(string(l), foldedSuffix)) }

// IsFolded reports whether the language came from [Language.Folded].
func (l Language) IsFolded() bool { return strings.HasSuffix(string(l), foldedSuffix) }

// String is the bare code.
func (l Language) String() string { return string(l.Exact()) }

// MarshalText gives the bare code.
func (l Language) MarshalText() ([]byte, error) { return []byte(l.Exact()), nil }

// Written is a word as it is shown. A folded language stores a letter in one
// form, so this gives the last letter its final form: φωσ is written φως.
func (l Language) Written(word string) string {
	if !l.IsFolded() {
		return word
	}
	last, size := utf8.DecodeLastRuneInString(word)
	final, ok := l.spelling().finals[last]
	if !ok || size == len(word) {
		return word
	}
	return word[:len(word)-size] + final
}

// Keyboard is the language's usual keyboard, by rows from left to right, or nil
// if it is not known. It has the alphabet, and no other letter with a mark.
func (l Language) Keyboard() [][]string {
	var rows [][]string
	for _, keys := range l.spelling().keys {
		var row []string
		for _, key := range Letters(keys) {
			if l.Normalize(key) == key {
				row = append(row, key)
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// fold takes a word in lower case and NFC.
func (s *spelling) fold(word string) string {
	if !strings.ContainsFunc(word, s.mayChange) {
		return word
	}
	// What is dropped goes first, since it may stand between a letter and its mark.
	word = norm.NFC.String(strings.Map(s.dropIgnored, word))
	var folded strings.Builder
	for _, letter := range Letters(word) {
		folded.WriteString(s.foldLetter(letter))
	}
	return norm.NFC.String(folded.String())
}

// mayChange is false of most letters, which spares most words the work of folding.
func (s *spelling) mayChange(r rune) bool {
	if 'a' <= r && r <= 'z' || strings.ContainsRune(s.kept, r) {
		return false
	}
	if _, folds := s.folds[r]; folds || !unicode.IsLetter(r) {
		return true
	}
	return norm.NFD.PropertiesString(string(r)).Decomposition() != nil
}

func (s *spelling) dropIgnored(r rune) rune {
	if to, folds := s.folds[r]; folds && to == "" || unicode.Is(unicode.Cf, r) {
		return -1
	}
	return r
}

// foldLetter takes off one mark after another, until what is left is a letter
// of the alphabet or has a fold of its own.
func (s *spelling) foldLetter(letter string) string {
	first, size := utf8.DecodeRuneInString(letter)
	if s.keepsMarks {
		if to, folds := s.folds[first]; folds {
			return to + letter[size:]
		}
		return letter
	}
	for parts := []rune(norm.NFD.String(string(first))); ; parts = parts[:len(parts)-1] {
		bare := firstRune(norm.NFC.String(string(parts)))
		if strings.ContainsRune(s.kept, bare) {
			return string(bare)
		}
		if to, folds := s.folds[bare]; folds {
			return to
		}
		if !unicode.IsMark(parts[len(parts)-1]) || len(parts) == 1 {
			return string(bare)
		}
	}
}
