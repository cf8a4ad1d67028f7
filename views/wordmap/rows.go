package wordmap

import "math"

// rowPitch is how far a link descends.
const rowPitch = 64

// anchor is the height of a placed word, and how many links away it is.
type anchor struct{ y, links float64 }

// setRows gives each new word its height: a row below the word that leads to
// it or, on a way between two pinned words, its share of the drop between them.
func (s *sheet) setRows() {
	below := s.anchorsBelow()
	for i := s.pinned; i < len(s.words); i++ {
		above, led := s.heightAbove(i)
		switch end := below[i]; {
		case !led:
			s.at[i].y = 0
		case end.links > 0 && end.y-above >= (end.links+1)*rowRoom:
			s.at[i].y = math.Round(above + (end.y-above)/(end.links+1))
		default:
			s.at[i].y = above + rowPitch
		}
	}
}

// heightAbove is that of the lowest earlier word that links to word i.
func (s *sheet) heightAbove(i int) (y float64, led bool) {
	for _, link := range s.links {
		if link[1] == i && link[0] < i && (!led || s.at[link[0]].y > y) {
			y, led = s.at[link[0]].y, true
		}
	}
	return y, led
}

// anchorsBelow finds, for each new word, a pinned word that its links lead on to.
func (s *sheet) anchorsBelow() []anchor {
	below := make([]anchor, len(s.words))
	for i := len(s.words) - 1; i >= s.pinned; i-- {
		for _, link := range s.links {
			switch next := link[1]; {
			case link[0] != i:
			case next < s.pinned:
				below[i] = anchor{s.at[next].y, 1}
			case below[i].links == 0 && below[next].links > 0:
				below[i] = anchor{below[next].y, below[next].links + 1}
			}
		}
	}
	return below
}
