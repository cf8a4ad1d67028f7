// Package card draws the picture that a messenger shows beside a shared link.
package card

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"
)

// The size that Open Graph recommends.
const width, height = 1200, 630

// The site's light theme.
var (
	paper     = color.RGBA{0xf8, 0xf5, 0xee, 0xff}
	surface   = color.RGBA{0xff, 0xff, 0xff, 0xff}
	ink       = color.RGBA{0x1b, 0x22, 0x33, 0xff}
	outline   = color.RGBA{0x7d, 0x84, 0x94, 0xff}
	brand     = color.RGBA{0x21, 0x49, 0xc9, 0xff}
	brandSoft = color.RGBA{0xe4, 0xea, 0xff, 0xff}
	accent    = color.RGBA{0xf7, 0xac, 0x2a, 0xff}
)

const (
	// panel is the width of the blue part, which has the text.
	panel, margin = 540, 64
	// ladderX is the middle of the part that has the tiles.
	ladderX, ladderWidth = (panel + width) / 2, width - panel - 2*margin
	largestTile          = 124
	// mostTiles keeps the tiles of a very long word visible.
	mostTiles = 16
)

// Card has no place for a puzzle's words, so it cannot give them away.
type Card struct {
	Site, Title string
	// Question goes under the title, on one line or two.
	Question string
	// Theme takes the question's place, if the typeface has its letters.
	Theme string
	// Badge goes between the two rows of tiles.
	Badge                       string
	StartLetters, TargetLetters int
}

// PNG draws the card.
func (c Card) PNG() ([]byte, error) {
	page, err := newCanvas(width, height)
	if err != nil {
		return nil, err
	}
	page.fill(image.Rect(panel, 0, width, height), paper)
	c.drawPanel(page)
	c.drawLadder(page)
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&file, indexed(page.image)); err != nil {
		return nil, err
	}
	return file.Bytes(), page.err
}

func (c Card) drawPanel(page *canvas) {
	page.fill(image.Rect(0, 0, panel, height), brand)
	link := image.Rect(0, 0, 46, 46).Add(image.Pt(margin, margin))
	page.frame(link, 9, surface, brand)
	page.frame(link.Add(image.Pt(20, 20)), 9, accent, brand)
	drawName(page, c.Site)

	const room = panel - 2*margin
	page.text(c.Title, min(76, 76*room/max(1, page.measure(c.Title, 76))), image.Pt(margin, 400), surface)
	if theme := strings.Fields(drawable(page, c.Theme)); len(theme) > 0 {
		drawTheme(page, theme, room)
		return
	}
	for i, line := range strings.Split(c.Question, "\n") {
		page.text(line, 46, image.Pt(margin, 500+60*i), accent)
	}
}

// drawTheme fills the panel under the title, as large as the words fit.
func drawTheme(page *canvas, words []string, room int) {
	const top, depth, largest = 436, 160, 52
	text := largestBlock(page, words, largest, room, func(b block) bool { return b.height() <= depth })
	text.draw(page, image.Pt(margin, top+text.size), accent)
}

func (c Card) drawLadder(page *canvas) {
	const middle, reach = height / 2, 100
	for y := middle - reach + 12; y < middle+reach-12; y += 21 {
		page.box(image.Rect(ladderX-3, y, ladderX+3, y+10), 3, outline)
	}
	half := page.measure(c.Badge, 42)/2 + 32
	page.box(image.Rect(ladderX-half, middle-36, ladderX+half, middle+36), 36, accent)
	page.centered(c.Badge, 42, image.Pt(ladderX, middle), ink)

	start, target := min(c.StartLetters, mostTiles), min(c.TargetLetters, mostTiles)
	side := min(largestTile, ladderWidth*10/(11*max(start, target, 1)))
	drawTiles(page, start, side, middle-reach-side, outline, surface, ink)
	drawTiles(page, target, side, middle+reach, brand, brandSoft, brand)
}

func drawTiles(page *canvas, count, side, top int, border, fill, mark color.Color) {
	gap := side / 10
	left := ladderX - (count*(side+gap)-gap)/2
	for i := range count {
		tile := image.Rect(0, 0, side, side).Add(image.Pt(left+i*(side+gap), top))
		page.frame(tile, max(2, side/24), border, fill)
		page.centered("?", side*56/100, tile.Min.Add(image.Pt(side/2, side/2)), mark)
	}
}
