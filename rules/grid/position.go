package grid

import (
	"iter"
	"slices"

	"github.com/wordlink/wordlink/rules/lexicon"
)

// play is a word in a cell.
type play struct {
	word lexicon.ID
	cell Cell
}

// position is a game in a form that is quick to search: plays can be listed,
// made and taken back.
type position struct {
	Options
	table  Table
	knows  func(lexicon.ID) bool
	placed []play
	taken  [MaxSide][MaxSide]bool
	used   []bool
	steps  map[lexicon.ID][]lexicon.ID
	// work counts the words that plays have been sought from.
	work int
}

func anyWord(lexicon.ID) bool { return true }

// position sees the game as one does who knows only some of the words.
func (t Table) position(g Game, knows func(lexicon.ID) bool) *position {
	p := &position{
		Options: g.Options, table: t, knows: knows,
		used: make([]bool, t.words().Len()), steps: map[lexicon.ID][]lexicon.ID{},
	}
	for _, placed := range g.Placed() {
		id, _ := t.words().Find(placed.Word)
		p.put(play{id, placed.Cell})
	}
	return p
}

func (p *position) put(next play) {
	p.placed = append(p.placed, next)
	p.taken[next.cell.Row][next.cell.Col], p.used[next.word] = true, true
}

func (p *position) takeBack() {
	last := p.placed[len(p.placed)-1]
	p.placed = p.placed[:len(p.placed)-1]
	p.taken[last.cell.Row][last.cell.Col], p.used[last.word] = false, false
}

// stepsFrom lists the known words that may follow one, used or not.
func (p *position) stepsFrom(from lexicon.ID) []lexicon.ID {
	steps, ok := p.steps[from]
	if !ok {
		words := p.table.words()
		steps = slices.DeleteFunc(slices.Clone(p.table.Graph.Neighbors(from)), func(to lexicon.ID) bool {
			return !p.knows(to) || !p.table.allows(p.Options, words.Word(from), words.Word(to))
		})
		p.steps[from] = steps
	}
	return steps
}

// plays lists what can be played, from the newest word first. A caller may put
// a play, if it takes it back before asking for the next.
func (p *position) plays() iter.Seq[play] {
	return func(yield func(play) bool) {
		for _, parent := range slices.Backward(p.placed) {
			if !p.playsFrom(parent, yield) || !p.Branching {
				return
			}
		}
	}
}

func (p *position) playsFrom(parent play, yield func(play) bool) bool {
	p.work++
	row, col := parent.cell.Row, parent.cell.Col
	for _, cell := range [...]Cell{{row, col + 1}, {row + 1, col}, {row, col - 1}, {row - 1, col}} {
		if !p.holds(cell) || p.taken[cell.Row][cell.Col] {
			continue
		}
		for _, word := range p.stepsFrom(parent.word) {
			if !p.used[word] && !yield(play{word, cell}) {
				return false
			}
		}
	}
	return true
}

func (p *position) canPlay() bool {
	for range p.plays() {
		return true
	}
	return false
}

// OpenCells lists the free cells in which some word can be played.
func (t Table) OpenCells(g Game) []Cell {
	if g.Over() {
		return nil
	}
	var cells []Cell
	var listed [MaxSide][MaxSide]bool
	for next := range t.position(g, anyWord).plays() {
		if seen := &listed[next.cell.Row][next.cell.Col]; !*seen {
			cells, *seen = append(cells, next.cell), true
		}
	}
	return cells
}
