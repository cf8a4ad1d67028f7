package tiles

import (
	"slices"

	"github.com/wordlink/wordlink/rules/lexicon"
)

const (
	// mostKeys is room for any alphabet. A script with more letters than this has an input method of its own.
	mostKeys = 64
	// keysInARow can each be hit on the narrowest phone.
	keysInARow = 12
	// wideKeys is the room that Enter and Delete take of the last row.
	wideKeys = 3
	// mostMore is how many letters fit in the room of the usual keys, above the way back.
	mostMore = 4 * keysInARow
)

// layout is a keyboard that can type every word of a list.
type layout struct {
	rows [][]string
	// more are the list's other letters, which one key shows in place of the rows.
	more [][]string
	// moreRow has that key.
	moreRow int
}

// layoutOf lays the keys out as the language's keyboard does or, for a list in
// another script, in order. It has no rows if the letters are too many.
func layoutOf(language lexicon.Language, alphabet []string) layout {
	l := layout{rows: language.Keyboard()}
	placed := slices.Concat(l.rows...)
	rest := slices.DeleteFunc(slices.Clone(alphabet), func(letter string) bool { return slices.Contains(placed, letter) })
	// A few stray words in the keyboard's script do not make it the list's.
	if 4*len(rest) > 3*len(alphabet) || len(rest) > mostMore {
		if len(alphabet) > mostKeys {
			return layout{}
		}
		return layout{rows: evenRows(alphabet, keysInARow-wideKeys)}
	}
	least := keysInARow + wideKeys
	for i, row := range l.rows {
		width := len(row)
		if i == len(l.rows)-1 {
			width += wideKeys
		}
		if width <= least {
			l.moreRow, least = i, width
		}
	}
	if len(rest) == 1 {
		l.rows[l.moreRow] = append(l.rows[l.moreRow], rest[0])
	} else {
		l.more = evenRows(rest, keysInARow)
	}
	return l
}

// evenRows runs each row in the letters' direction.
func evenRows(letters []string, most int) [][]string {
	if len(letters) == 0 {
		return nil
	}
	count := (len(letters) + most - 1) / most
	rows := slices.Collect(slices.Chunk(slices.Clone(letters), (len(letters)+count-1)/count))
	if rightToLeft(letters) {
		for _, row := range rows {
			slices.Reverse(row)
		}
	}
	return rows
}

// extraLetters picks the letters that a plain keyboard lacks.
func extraLetters(alphabet []string) []string {
	extra := slices.DeleteFunc(slices.Clone(alphabet), func(letter string) bool { return len(letter) == 1 })
	if len(extra) > mostKeys {
		return nil
	}
	return extra
}
