package card

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// The site's own font comes only as WOFF2, which x/image cannot read.
var typeface = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gobold.TTF) })

// canvas draws boxes and text. After a failure it keeps the error, and skips the text.
type canvas struct {
	image *image.RGBA
	font  *opentype.Font
	err   error
}

func newCanvas(width, height int) (*canvas, error) {
	parsed, err := typeface()
	return &canvas{image: image.NewRGBA(image.Rect(0, 0, width, height)), font: parsed}, err
}

func (c *canvas) fill(at image.Rectangle, fill color.Color) {
	draw.Draw(c.image, at, image.NewUniform(fill), image.Point{}, draw.Src)
}

// box fills a rectangle with rounded corners.
func (c *canvas) box(at image.Rectangle, radius int, fill color.Color) {
	w, h, r := float32(at.Dx()), float32(at.Dy()), float32(radius)
	// Control points this far from a corner make a quarter circle.
	k := r * 0.4477
	path := vector.NewRasterizer(at.Dx(), at.Dy())
	path.MoveTo(r, 0)
	path.LineTo(w-r, 0)
	path.CubeTo(w-k, 0, w, k, w, r)
	path.LineTo(w, h-r)
	path.CubeTo(w, h-k, w-k, h, w-r, h)
	path.LineTo(r, h)
	path.CubeTo(k, h, 0, h-k, 0, h-r)
	path.LineTo(0, r)
	path.CubeTo(0, k, k, 0, r, 0)
	path.Draw(c.image, at, image.NewUniform(fill), image.Point{})
}

// frame draws a tile with a border.
func (c *canvas) frame(at image.Rectangle, thickness int, border, fill color.Color) {
	radius := max(at.Dx()*22/100, thickness+3)
	c.box(at, radius, border)
	c.box(at.Inset(thickness), radius-thickness, fill)
}

// has reports whether the typeface can draw a character.
func (c *canvas) has(r rune) bool {
	glyph, err := c.font.GlyphIndex(nil, r)
	return err == nil && glyph != 0
}

func (c *canvas) face(size int) font.Face {
	if c.err != nil {
		return nil
	}
	var face font.Face
	face, c.err = opentype.NewFace(c.font, &opentype.FaceOptions{Size: float64(size), DPI: 72})
	return face
}

func (c *canvas) measure(text string, size int) int {
	if face := c.face(size); face != nil {
		return font.MeasureString(face, text).Ceil()
	}
	return 0
}

// text writes from a point on the baseline.
func (c *canvas) text(text string, size int, from image.Point, fill color.Color) {
	if face := c.face(size); face != nil {
		pen := font.Drawer{Dst: c.image, Src: image.NewUniform(fill), Face: face, Dot: fixed.P(from.X, from.Y)}
		pen.DrawString(text)
	}
}

// centered writes so that a capital's middle is level with the point.
func (c *canvas) centered(text string, size int, at image.Point, fill color.Color) {
	c.text(text, size, at.Add(image.Pt(-c.measure(text, size)/2, size*36/100)), fill)
}
