package explore

import (
	"cmp"
	"slices"

	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

const (
	// fullChart is the number of words at which a map stops growing.
	fullChart = 200
	// mostRevealed is how many words one opening may add. Short words under a
	// wildcard have hundreds of neighbours.
	mostRevealed = 40
)

// Stage is what one opening added to the map.
type Stage struct {
	Words []string    `json:"words" example:"[\"bold\",\"gold\"]"`
	Links [][2]string `json:"links" example:"[[\"cold\",\"bold\"],[\"cold\",\"gold\"]]" doc:"The steps that led to the new words."`
	Ties  [][2]string `json:"ties" example:"[[\"gold\",\"bold\"]]" doc:"The steps from the new words to others on the map."`
}

// chart is a map that grows as words are opened.
type chart struct {
	board  puzzle.Board
	shown  map[string]bool
	opened []string
	stages []Stage
}

func newChart(board puzzle.Board, ladder []string) *chart {
	c := &chart{board: board, shown: map[string]bool{}}
	if len(ladder) == 0 {
		ladder = slices.Compact([]string{board.From, board.To})
	}
	first := Stage{Words: ladder, Links: [][2]string{}}
	for i := 1; i < len(ladder); i++ {
		if slices.Contains(board.Choices(ladder[i-1]), ladder[i]) {
			first.Links = append(first.Links, [2]string(ladder[i-1:]))
		}
	}
	c.add(first)
	return c
}

func (c *chart) full() bool { return len(c.opened) > 0 && len(c.shown) >= fullChart }

// open reveals a word's neighbours, the best known first.
func (c *chart) open(word string) {
	if slices.Contains(c.opened, word) {
		return
	}
	c.opened = append(c.opened, word)
	fresh := slices.DeleteFunc(c.board.Choices(word), func(next string) bool { return c.shown[next] })
	slices.SortStableFunc(fresh, func(a, b string) int { return cmp.Compare(c.tier(b), c.tier(a)) })
	stage := Stage{Words: fresh[:min(len(fresh), mostRevealed)], Links: [][2]string{}}
	for _, next := range stage.Words {
		stage.Links = append(stage.Links, [2]string{word, next})
	}
	if !c.shown[word] {
		stage.Words = slices.Insert(stage.Words, 0, word)
	}
	c.add(stage)
}

func (c *chart) add(stage Stage) {
	stage.Ties = [][2]string{}
	for _, word := range stage.Words {
		for _, next := range c.board.Choices(word) {
			if c.shown[next] {
				stage.Ties = append(stage.Ties, [2]string{word, next})
			}
		}
		c.shown[word] = true
	}
	c.stages = append(c.stages, stage)
}

func (c *chart) tier(word string) lexicon.Tier {
	words := c.board.Graph.Lexicon()
	id, _ := words.Find(word)
	return words.Tier(id)
}
