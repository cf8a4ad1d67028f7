package card

import (
	"image"
	"strings"
	"unicode"
)

const (
	largestName, smallestName = 52, 20
	// nameHeight is the room from the logo's top down to the title.
	nameHeight = 190
)

// drawName sets the site's name beside the logo, as large as it fits.
func drawName(page *canvas, name string) {
	const left, room = margin + 86, panel - margin/2 - margin - 86
	words := strings.Fields(drawable(page, name))
	size := largestName
	lines, whole := wrap(page, words, size, room)
	// The longer the name, the smaller its lines, so that it never outweighs the title.
	for size > smallestName && (!whole || len(lines) > 1 && size > 40 || len(lines)*size*6/5 > nameHeight) {
		size -= 2
		lines, whole = wrap(page, words, size, room)
	}
	baseline := margin + 33 + size*19/52
	if len(lines) > 1 {
		baseline = margin + size*3/4
	}
	for i, line := range lines {
		page.text(line, size, image.Pt(left, baseline+i*size*6/5), surface)
	}
}

// drawable leaves out the symbols that the typeface lacks. A name with a letter
// that it lacks is left out whole: messengers show og:site_name beside the card.
func drawable(page *canvas, name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N) && !page.has(r) }) {
		return ""
	}
	return strings.Map(func(r rune) rune {
		if page.has(r) || unicode.IsSpace(r) {
			return r
		}
		return -1
	}, name)
}

// wrap fills lines of a width, and reports whether it could keep every word whole.
func wrap(page *canvas, words []string, size, width int) (lines []string, whole bool) {
	whole = true
	for _, word := range words {
		if last := len(lines) - 1; last >= 0 && page.measure(lines[last]+" "+word, size) <= width {
			lines[last] += " " + word
			continue
		}
		for letters := []rune(word); len(letters) > 0; {
			fit := len(letters)
			for fit > 1 && page.measure(string(letters[:fit]), size) > width {
				fit, whole = fit*9/10, false
			}
			lines, letters = append(lines, string(letters[:fit])), letters[fit:]
		}
	}
	return lines, whole
}
