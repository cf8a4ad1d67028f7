package wordmap

import "math"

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
