package wordmap

import (
	"math"
	"strings"
	"unicode"
)

type point struct{ x, y float64 }

func (p point) plus(q point) point { return point{p.x + q.x, p.y + q.y} }

func (p point) times(k float64) point { return point{p.x * k, p.y * k} }

func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }

func (p point) length() float64 { return math.Sqrt(p.x*p.x + p.y*p.y) }

func (p point) cross(q point) float64 { return p.x*q.y - p.y*q.x }

type segment struct{ from, to point }

// crosses is false for segments that only share an end.
func (s segment) crosses(t segment) bool { return s.separates(t) && t.separates(s) }

func (s segment) separates(t segment) bool {
	along := s.to.minus(s.from)
	return along.cross(t.from.minus(s.from))*along.cross(t.to.minus(s.from)) < 0
}

// touches reports whether the segment runs through or just beside a label.
func (s segment) touches(centre point, width float64) bool { return s.within(centre, width, 3) }

func (s segment) within(centre point, width, clearance float64) bool {
	half, along := point{width/2 + clearance, LabelHeight/2 + clearance}, s.to.minus(s.from)
	off := point{centre.x - s.from.x - along.x/2, centre.y - s.from.y - along.y/2}
	return math.Abs(off.x) < half.x+math.Abs(along.x)/2 &&
		math.Abs(off.y) < half.y+math.Abs(along.y)/2 &&
		math.Abs(along.cross(off)) < half.x*math.Abs(along.y)+half.y*math.Abs(along.x)
}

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
