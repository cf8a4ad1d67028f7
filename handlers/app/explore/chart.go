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
	// firstView is how many words a new map has, and mostGlimpsed how many of
	// them lie beyond any one word that has not been opened.
	firstView, mostGlimpsed = 48, 3
)

// Stage is one growth of the map.
type Stage struct {
	Words []string    `json:"words" example:"[\"bold\",\"gold\"]"`
	Links [][2]string `json:"links" example:"[[\"cold\",\"bold\"],[\"cold\",\"gold\"]]" doc:"The steps that led to the opened word and to the new ones."`
	Ties  [][2]string `json:"ties" example:"[[\"gold\",\"bold\"]]" doc:"The steps from the new words to others on the map."`
}

// chart is a map that grows as words are opened.
type chart struct {
	board  puzzle.Board
	shown  map[string]bool
	opened []string
	walked [][2]string
	stages []Stage
}

func newChart(board puzzle.Board, ladder []string) *chart {
	c := &chart{board: board, shown: map[string]bool{}, walked: [][2]string{}}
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

// open reveals a word's neighbours.
func (c *chart) open(word string) {
	if slices.Contains(c.opened, word) {
		return
	}
	stage := Stage{Words: []string{}, Links: [][2]string{}}
	if !c.shown[word] {
		stage.Words = append(stage.Words, word)
	}
	for _, earlier := range slices.Backward(c.opened) {
		if slices.Contains(c.board.Choices(earlier), word) {
			c.walked = append(c.walked, [2]string{earlier, word})
			stage.Links = append(stage.Links, [2]string{earlier, word})
			break
		}
	}
	c.reveal(&stage, word, mostRevealed, lexicon.Accepted)
	c.add(stage)
	c.opened = append(c.opened, word)
	if len(c.opened) == 1 {
		c.lookAhead(slices.Concat(c.stages[0].Words, stage.Words))
	}
}

// lookAhead surrounds the first opening with a few familiar words beyond each
// of its own, so that there is a maze to walk into.
func (c *chart) lookAhead(queue []string) {
	stage := Stage{Words: []string{}, Links: [][2]string{}}
	for head := 0; head < len(queue) && len(queue) < firstView; head++ {
		queue = append(queue, c.reveal(&stage, queue[head], min(mostGlimpsed, firstView-len(queue)), lexicon.Familiar)...)
	}
	c.add(stage)
}

// reveal adds to the stage some neighbours that the map lacks, the best known first.
func (c *chart) reveal(stage *Stage, word string, most int, least lexicon.Tier) []string {
	fresh := slices.DeleteFunc(c.board.Choices(word), func(next string) bool {
		return c.shown[next] || c.tier(next) < least || slices.Contains(stage.Words, next)
	})
	slices.SortStableFunc(fresh, func(a, b string) int { return cmp.Compare(c.tier(b), c.tier(a)) })
	fresh = fresh[:min(len(fresh), most)]
	for _, next := range fresh {
		stage.Words, stage.Links = append(stage.Words, next), append(stage.Links, [2]string{word, next})
	}
	return fresh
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
