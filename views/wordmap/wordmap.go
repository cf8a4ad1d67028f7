// Package wordmap lays out words so that linked ones lie close together and no
// two labels overlap. It serves this program alone.
//
// A map grows in stages. Each stage is laid out with the earlier ones pinned,
// so replaying the stages gives the same picture on any server, and a further
// stage moves nothing.
package wordmap

import (
	"slices"
)

// Stage is one growth of a map. Words that the map already has are passed over,
// and so are links to words that it lacks.
type Stage struct {
	Words []string
	// Links will be drawn, so they are kept clear of labels and of each other.
	Links [][2]string
	// Ties pull words together as links do, but are not drawn.
	Ties [][2]string
	// Descends sets the words in rows, with links running down the page. Each
	// word must then come after one that links to it, if any does.
	Descends bool
}

// Label is a word's box, by its centre. A unit is a sixteenth of an em.
type Label struct {
	Word        string
	X, Y, Width int
}

func (l Label) centre() point { return point{float64(l.X), float64(l.Y)} }

// Map is the labels, in the order that they were added, and the box around them.
type Map struct {
	Labels                   []Label
	Left, Top, Width, Height int
}

// Layout places the words of the stages.
func Layout(stages []Stage) Map {
	s := sheet{index: map[string]int{}}
	for _, stage := range stages {
		s.add(stage)
		s.place()
	}
	return s.finish()
}

// place finds places for the words of the latest stage.
func (s *sheet) place() {
	if s.pinned == len(s.words) {
		return
	}
	s.measureNearness()
	s.relax()
	s.seat()
}

// Find looks up a word's label.
func (m Map) Find(word string) (Label, bool) {
	i := slices.IndexFunc(m.Labels, func(l Label) bool { return l.Word == word })
	if i < 0 {
		return Label{}, false
	}
	return m.Labels[i], true
}

func (s *sheet) finish() Map {
	const margin = 18
	var m Map
	var right, bottom int
	for i, word := range s.words {
		l := Label{Word: word, X: int(s.at[i].x), Y: int(s.at[i].y), Width: int(s.width[i])}
		m.Labels = append(m.Labels, l)
		m.Left, right = min(m.Left, l.X-l.Width/2-margin), max(right, l.X+l.Width/2+margin)
		m.Top, bottom = min(m.Top, l.Y-LabelHeight/2-margin), max(bottom, l.Y+LabelHeight/2+margin)
	}
	m.Width, m.Height = right-m.Left, bottom-m.Top
	return m
}

// Ladders is a stage that sets ladders in rows, from the top down.
func Ladders(ladders ...[]string) Stage {
	stage := Stage{Descends: true}
	for row, more := 0, true; more; row++ {
		more = false
		for _, ladder := range ladders {
			if row >= len(ladder) {
				continue
			}
			more = true
			if !slices.Contains(stage.Words, ladder[row]) {
				stage.Words = append(stage.Words, ladder[row])
			}
			if row > 0 && !slices.Contains(stage.Links, [2]string(ladder[row-1:])) {
				stage.Links = append(stage.Links, [2]string(ladder[row-1:]))
			}
		}
	}
	return stage
}
