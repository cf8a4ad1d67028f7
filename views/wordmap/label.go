package wordmap

import (
	"strings"
	"unicode"
)

// LabelHeight is the height of every label.
const LabelHeight = 30

// labelWidth is an even width with room for the word in the site's bold type,
// 15 units high. The server has no font, so it errs on the wide side.
func labelWidth(word string) int {
	const padding, narrowest = 18, 44
	width := padding
	for _, r := range word {
		width += advance(r)
	}
	return max(width+width%2, narrowest)
}

func advance(r rune) int {
	const firstFullWidth = '\u1100'
	switch {
	case unicode.Is(unicode.Mn, r):
		return 0
	case strings.ContainsRune("fijlrt", r):
		return 7
	case strings.ContainsRune("mwæœ", r):
		return 13
	case unicode.Is(unicode.Latin, r), r == '_':
		return 9
	case r < firstFullWidth:
		return 12
	default:
		return 16
	}
}
