package wordmap

import (
	"cmp"
	"iter"
	"math"
	"slices"
)

const (
	// rowRoom is the least drop from one label to another below it, and sideGap the
	// least room between two in a row. Both let a line pass.
	rowRoom, sideGap = LabelHeight + 10, 14
	// grid is the spacing of the places where a label may sit.
	grid = 10
	// shortlist is how many free places a word chooses from.
	shortlist = 32

	// These are on the scale of stress, where a link of twice its length costs 1.
	hiddenLinkCost = 0.9
	crossingCost   = 0.2
	// trunkWeight multiplies the cost of hiding a link that leads on to others.
	trunkWeight = 5
	// slantCost is for a link in rows that goes as far across as down.
	slantCost = 1.5
)

// seat gives each new word a place of its own near its ideal one, from the
// middle of the stage outwards. A second round lets each word choose again,
// knowing where the others sat.
func (s *sheet) seat() {
	seated := make([]bool, len(s.words))
	for i := range s.pinned {
		seated[i] = true
	}
	order := s.middleFirst()
	for _, i := range slices.Concat(order, order) {
		seated[i] = false
		s.at[i] = s.bestPlace(i, seated)
		seated[i] = true
	}
}

func (s *sheet) middleFirst() []int {
	var middle point
	var order []int
	count := float64(len(s.words) - s.pinned)
	for i := s.pinned; i < len(s.words); i++ {
		middle = point{middle.x + s.at[i].x/count, middle.y + s.at[i].y/count}
		order = append(order, i)
	}
	slices.SortStableFunc(order, func(i, j int) int {
		return cmp.Compare(s.at[i].minus(middle).length(), s.at[j].minus(middle).length())
	})
	return order
}

func (s *sheet) bestPlace(i int, seated []bool) (best point) {
	least, tried, blocker := math.Inf(1), 0, i
	for place := range s.placesAround(s.at[i]) {
		// Whatever blocked the last place most likely blocks this one.
		if blocker != i && s.overlap(i, place, blocker) {
			continue
		}
		if blocker = s.blocker(i, place, seated); blocker != i {
			continue
		}
		if cost := s.stress(i, place) + s.slant(i, place); cost < least {
			if cost += s.clutter(i, place, seated, least-cost); cost < least {
				best, least = place, cost
			}
		}
		if tried++; tried == shortlist {
			break
		}
	}
	return best
}

// placesAround goes outwards without end: along the row, or else ring by ring.
func (s *sheet) placesAround(ideal point) iter.Seq[point] {
	const coarse = 2 * grid
	return func(yield func(point) bool) {
		if s.descends {
			x := math.Round(ideal.x/grid) * grid
			for d := 0.0; yield(point{x + d, ideal.y}) && yield(point{x - d - grid, ideal.y}); d += grid {
			}
			return
		}
		x, y := math.Round(ideal.x/coarse)*coarse, math.Round(ideal.y/coarse)*coarse
		for ring := 0.0; ; ring += coarse {
			for dy := -ring; dy <= ring; dy += coarse {
				stride := 2 * ring
				if math.Abs(dy) == ring {
					stride = coarse
				}
				for dx := -ring; dx <= ring; dx += stride {
					if !yield(point{x + dx, y + dy}) {
						return
					}
				}
			}
		}
	}
}

// blocker is a seated word that is in the way of word i, or else i itself.
func (s *sheet) blocker(i int, place point, seated []bool) int {
	for j, at := range s.at {
		// Most words are in other rows, and this is the layout's busiest loop.
		if dy := place.y - at.y; dy*dy < rowRoom*rowRoom && seated[j] && s.overlap(i, place, j) {
			return j
		}
	}
	return i
}

func (s *sheet) overlap(i int, place point, j int) bool {
	return math.Abs(place.y-s.at[j].y) < rowRoom && math.Abs(place.x-s.at[j].x) < (s.width[i]+s.width[j])/2+sideGap
}

// slant makes a ladder in rows hang straight where it can.
func (s *sheet) slant(i int, place point) (cost float64) {
	if s.descends {
		for _, j := range s.drawn[i] {
			cost += slantCost * math.Abs(place.x-s.at[j].x) / rowPitch
		}
	}
	return cost
}

func (s *sheet) hidingCost(i, j int) float64 {
	if len(s.drawn[i]) > 1 && len(s.drawn[j]) > 1 {
		return trunkWeight * hiddenLinkCost
	}
	return hiddenLinkCost
}

// clutter prices the links that a place would hide or cross. It stops counting at the limit.
func (s *sheet) clutter(i int, place point, seated []bool, limit float64) (cost float64) {
	for _, link := range s.links {
		if link[0] != i && link[1] != i && s.segment(link).touches(place, s.width[i]) {
			cost += s.hidingCost(link[0], link[1])
		}
	}
	for _, j := range s.drawn[i] {
		if cost >= limit {
			break
		}
		cost += s.linkClutter(i, j, segment{place, s.at[j]}, seated)
	}
	return cost
}

func (s *sheet) linkClutter(i, j int, line segment, seated []bool) (cost float64) {
	for k := range seated {
		if seated[k] && k != j && line.touches(s.at[k], s.width[k]) {
			cost += s.hidingCost(i, j)
		}
	}
	for _, link := range s.links {
		if link[0] != i && link[1] != i && line.crosses(s.segment(link)) {
			cost += crossingCost
		}
	}
	return cost
}

func (s *sheet) segment(link [2]int) segment { return segment{s.at[link[0]], s.at[link[1]]} }
