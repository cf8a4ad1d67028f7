package card

import (
	"image"
	"image/color"
	"strings"
	"unicode"
)

// smallestText is the size below which a text is broken rather than shrunk.
const smallestText = 20

// block is a text in lines.
type block struct {
	lines []string
	size  int
}

func (b block) height() int { return len(b.lines) * b.size * 6 / 5 }

func (b block) draw(page *canvas, baseline image.Point, ink color.Color) {
	for i, line := range b.lines {
		page.text(line, b.size, baseline.Add(image.Pt(0, i*b.size*6/5)), ink)
	}
}

// largestBlock wraps words to a width, at the largest size that keeps them whole and fits.
func largestBlock(page *canvas, words []string, size, width int, fits func(block) bool) block {
	for ; ; size -= 2 {
		lines, whole := wrap(page, words, size, width)
		if b := (block{lines, size}); size <= smallestText || whole && fits(b) {
			return b
		}
	}
}

// drawable leaves out the symbols that the typeface lacks. A text with a letter
// that it lacks is left out whole.
func drawable(page *canvas, text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N) && !page.has(r) }) {
		return ""
	}
	return strings.Map(func(r rune) rune {
		if page.has(r) || unicode.IsSpace(r) {
			return r
		}
		return -1
	}, text)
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
