package card

import (
	"image"
	"strings"
)

const (
	largestName = 52
	// nameHeight is the room from the logo's top down to the title.
	nameHeight = 190
)

// drawName sets the site's name beside the logo, as large as it fits. One that
// cannot be drawn is not missed: messengers show og:site_name beside the card.
func drawName(page *canvas, name string) {
	const left, room = margin + 86, panel - margin/2 - margin - 86
	// The longer the name, the smaller its lines, so that it never outweighs the title.
	text := largestBlock(page, strings.Fields(drawable(page, name)), largestName, room, func(b block) bool {
		return (len(b.lines) <= 1 || b.size <= 40) && b.height() <= nameHeight
	})
	baseline := margin + 33 + text.size*19/52
	if len(text.lines) > 1 {
		baseline = margin + text.size*3/4
	}
	text.draw(page, image.Pt(left, baseline), surface)
}
