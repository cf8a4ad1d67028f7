package wordmap

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

const (
	// bowStep and widestBow set how far a line's control points may move aside.
	bowStep   = 18
	widestBow = 7
	// bowCost is the price of one bowStep, in units of length hidden by a label.
	bowCost = 1.2
)

// Curve is a cubic Bézier curve: an end, two control points, and the other end.
type Curve [4]point

// String writes the curve as an SVG path.
func (c Curve) String() string {
	return fmt.Sprintf("M%.0f %.0fC%.0f %.0f %.0f %.0f %.0f %.0f", c[0].x, c[0].y, c[1].x, c[1].y, c[2].x, c[2].y, c[3].x, c[3].y)
}

func (c Curve) at(t float64) point {
	u := 1 - t
	return c[0].times(u * u * u).plus(c[1].times(3 * u * u * t)).plus(c[2].times(3 * u * t * t)).plus(c[3].times(t * t * t))
}

// Straight is the direct line between two labels.
func Straight(from, to Label) Curve {
	a, b := from.centre(), to.centre()
	third := b.minus(a).times(1.0 / 3)
	return Curve{a, a.plus(third), b.minus(third), b}
}

// Between is a straight line that stops short of the letters at either end, as an SVG path.
func Between(from, to Label) string {
	along := to.centre().minus(from.centre())
	share := func(l Label) float64 {
		return 1 / point{along.x / float64(l.Width/2-2), along.y / (LabelHeight/2 - 2)}.length()
	}
	a, b := from.centre().plus(along.times(share(from))), to.centre().minus(along.times(share(to)))
	return fmt.Sprintf("M%.0f %.0fL%.0f %.0f", a.x, a.y, b.x, b.y)
}

// Falling is a line that leaves one label and meets the other vertically.
func Falling(from, to Label) Curve {
	a, b := from.centre(), to.centre()
	drop := point{0, (b.y - a.y) * 0.7}
	return Curve{a, a.plus(drop), b.minus(drop), b}
}

// bow is how many steps aside each control point goes, and what that costs.
type bow struct{ first, second, cost float64 }

// bows are the shapes to try, the gentlest first. An S costs more than an arc.
var bows = func() (all []bow) {
	for first := -float64(widestBow); first <= widestBow; first++ {
		for second := -float64(widestBow); second <= widestBow; second++ {
			all = append(all, bow{first, second, bowCost * (math.Abs(first) + math.Abs(second) + math.Abs(first-second)/2)})
		}
	}
	slices.SortStableFunc(all, func(a, b bow) int { return cmp.Compare(a.cost, b.cost) })
	return all
}()

// Around bends a line as little as will take it around other words' labels,
// since one that runs behind a word seems to lead there.
func (m Map) Around(line Curve) Curve {
	along := line[3].minus(line[0])
	length := along.length()
	if length == 0 {
		return line
	}
	aside := point{along.y, -along.x}.times(bowStep / length)
	obstacles := m.beside(segment{line[0], line[3]})
	best, least := line, math.Inf(1)
	for _, b := range bows {
		if b.cost >= least {
			break
		}
		bent := Curve{line[0], line[1].plus(aside.times(b.first)), line[2].plus(aside.times(b.second)), line[3]}
		if cost := b.cost + bent.hidden(obstacles, least-b.cost); cost < least {
			best, least = bent, cost
		}
	}
	return best
}

// beside is the labels that a bent line could meet, but for those at its ends.
func (m Map) beside(chord segment) (near []Label) {
	for _, l := range m.Labels {
		if at := l.centre(); at != chord.from && at != chord.to && chord.within(at, float64(l.Width), bowStep*widestBow*3/4) {
			near = append(near, l)
		}
	}
	return near
}

// hidden is about how much of the curve lies behind labels. What lies behind
// their letters counts threefold. It stops counting at the limit.
func (c Curve) hidden(labels []Label, limit float64) (total float64) {
	const stride, clearance, padding = 10, 4, 6
	samples := math.Ceil(c[3].minus(c[0]).length() / stride)
	for i := 1.0; i < samples && total < limit; i++ {
		at := c.at(i / samples)
		for _, l := range labels {
			outside := math.Abs(at.y-float64(l.Y)) - LabelHeight/2
			if outside >= clearance {
				continue
			}
			switch outside = max(outside, math.Abs(at.x-float64(l.X))-float64(l.Width)/2); {
			case outside < -padding:
				total += 3 * stride
			case outside < clearance:
				total += stride
			}
		}
	}
	return total
}
