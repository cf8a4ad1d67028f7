package wordmap

import "slices"

// sheet is a map in the making. Words are known by their index, and those
// before pinned have their final places.
type sheet struct {
	words  []string
	index  map[string]int
	at     []point
	width  []float64
	pinned int

	// neighbors follows links and ties; drawn follows links alone.
	neighbors, drawn [][]int
	links            [][2]int

	// descends and nearness belong to the present stage. nearness[i-pinned][j] is
	// one over the steps between words i and j, and 0 from a word to itself.
	descends bool
	nearness [][]float64
}

func (s *sheet) add(stage Stage) {
	s.pinned, s.descends = len(s.words), stage.Descends
	for _, word := range stage.Words {
		if _, known := s.index[word]; !known {
			s.index[word] = len(s.words)
			s.words = append(s.words, word)
			s.at = append(s.at, point{})
			s.width = append(s.width, float64(labelWidth(word)))
			s.neighbors, s.drawn = append(s.neighbors, nil), append(s.drawn, nil)
		}
	}
	for _, link := range stage.Links {
		if a, b, ok := s.ends(link); ok && join(s.drawn, a, b) {
			s.links = append(s.links, [2]int{a, b})
		}
	}
	for _, link := range slices.Concat(stage.Links, stage.Ties) {
		if a, b, ok := s.ends(link); ok {
			join(s.neighbors, a, b)
		}
	}
}

func (s *sheet) ends(link [2]string) (a, b int, ok bool) {
	a, hasA := s.index[link[0]]
	b, hasB := s.index[link[1]]
	return a, b, hasA && hasB && a != b
}

// join makes two words adjacent, and reports whether that is news.
func join(adjacent [][]int, a, b int) bool {
	if slices.Contains(adjacent[a], b) {
		return false
	}
	adjacent[a], adjacent[b] = append(adjacent[a], b), append(adjacent[b], a)
	return true
}

func (s *sheet) measureNearness() {
	s.nearness = s.nearness[:0]
	for i := s.pinned; i < len(s.words); i++ {
		row := s.stepsFrom(i)
		for j, steps := range row {
			if j != i {
				row[j] = 1 / steps
			}
		}
		s.nearness = append(s.nearness, row)
	}
}

// stepsFrom counts a word that cannot be reached as just beyond the farthest that can.
func (s *sheet) stepsFrom(start int) []float64 {
	steps := slices.Repeat([]float64{-1}, len(s.words))
	steps[start] = 0
	queue := append(make([]int, 0, len(steps)), start)
	for head := 0; head < len(queue); head++ {
		for _, next := range s.neighbors[queue[head]] {
			if steps[next] < 0 {
				steps[next] = steps[queue[head]] + 1
				queue = append(queue, next)
			}
		}
	}
	beyond := steps[queue[len(queue)-1]] + 2
	for i := range steps {
		if steps[i] < 0 {
			steps[i] = beyond
		}
	}
	return steps
}
