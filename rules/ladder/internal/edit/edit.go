// Package edit names the single edit that turns one run of letters into
// another. It serves package ladder alone.
package edit

import (
	"slices"
	"unicode/utf8"
)

// Kind is a kind of edit.
type Kind uint8

// The kinds. Several means that no single edit will do.
const (
	Several Kind = iota
	Same
	Change
	Add
	Remove
	Swap
	Shift
)

// Between finds the edit from a to b, with its position in each.
func Between[Letter comparable](a, b []Letter) (kind Kind, from, to int) {
	first := SharedPrefix(a, b)
	switch {
	case len(a) == len(b):
		return inPlace(a, b, first)
	case len(a)+1 == len(b) && slices.Equal(a[first:], b[first+1:]):
		return Add, first, first
	case len(a) == len(b)+1 && slices.Equal(a[first+1:], b[first:]):
		return Remove, first, first
	}
	return Several, 0, 0
}

// inPlace looks at the stretch from the first difference to the last, which a
// single edit must account for whole.
func inPlace[Letter comparable](a, b []Letter, first int) (kind Kind, from, to int) {
	if first == len(a) {
		return Same, 0, 0
	}
	last := len(a) - 1
	for a[last] == b[last] {
		last--
	}
	wentRight, wentLeft := a[first] == b[last], a[last] == b[first]
	switch {
	case first == last:
		return Change, first, first
	case wentRight && wentLeft && slices.Equal(a[first+1:last], b[first+1:last]):
		return Swap, first, last
	case wentRight && slices.Equal(a[first+1:last+1], b[first:last]):
		return Shift, first, last
	case wentLeft && slices.Equal(a[first:last], b[first+1:last+1]):
		return Shift, last, first
	}
	return Several, 0, 0
}

// SharedPrefix counts the letters before the first difference.
func SharedPrefix[Letter comparable](a, b []Letter) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// IsASCII reports whether each byte of a word is a letter by itself.
func IsASCII(word string) bool {
	for i := range len(word) {
		if word[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}
