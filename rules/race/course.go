package race

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

const (
	// mostDraws is how often a pair is drawn, in the hope of a new one.
	mostDraws = 8
	// shortestDraw is the least par that leaves a word to find.
	shortestDraw = 2
)

// Course is the linked words on which pairs are set.
type Course struct {
	Graph *ladder.Graph
	// Hidden names the words that are never volunteered.
	Hidden func(word string) bool
	// Kids makes the pairs easier.
	Kids bool
	// Stop, if set, cuts a draw short once it reports true.
	Stop func() bool
}

// Solve gives a pair its par and its solution, both around hidden words, and
// reports whether it has any.
func (c Course) Solve(from, to string) (Puzzle, bool) {
	p := Puzzle{From: from, To: to, Wildcard: c.Graph.Rules().Wildcard, Solution: []string{}}
	par := c.maker().Par(from, to)
	if par < 1 || par >= puzzle.MaxLadderWords {
		return p, false
	}
	p.Par = par
	p.Solution = puzzle.Board{Pair: puzzle.Pair{From: from, To: to}, Graph: c.Graph, Hidden: c.Hidden}.Solution()
	return p, true
}

// Draw makes a fair pair at random: if it can, one that shares no word with the used ones.
func (c Course) Draw(d puzzle.Difficulty, random *rand.Rand, used ...Puzzle) (Puzzle, bool) {
	var drawn Puzzle
	draws := 0
	for drawn = range c.Draws(d, nil, random) {
		draws++
		if draws == mostDraws || !slices.ContainsFunc(used, drawn.sharesAnEnd) {
			break
		}
	}
	if draws == 0 {
		return Puzzle{}, false
	}
	return c.Solve(drawn.From, drawn.To)
}

func (p Puzzle) sharesAnEnd(other Puzzle) bool {
	return p.From == other.From || p.From == other.To || p.To == other.From || p.To == other.To
}

// Draws yields different pairs of a difficulty and, when those run out, shorter
// ones. If fits is set, it holds for every word of each solution.
func (c Course) Draws(d puzzle.Difficulty, fits func(word string) bool, random *rand.Rand) iter.Seq[Puzzle] {
	return func(yield func(Puzzle) bool) {
		maker := c.maker().Remembering()
		for least, most := d.Pars(c.Kids); least >= shortestDraw; least, most = least-1, least-1 {
			for ids := range maker.Ladders(puzzle.Book{LeastPar: least, MostPar: most, Fits: fits}, random) {
				if !yield(c.Along(ids)) {
					return
				}
			}
		}
	}
}

// Along is the puzzle whose solution is a given ladder.
func (c Course) Along(ids []lexicon.ID) Puzzle {
	words, par := c.Graph.Lexicon().Words(ids), len(ids)-1
	return Puzzle{From: words[0], To: words[par], Par: par, Wildcard: c.Graph.Rules().Wildcard, Solution: words}
}

func (c Course) maker() puzzle.Maker {
	return puzzle.Maker{Graph: c.Graph, Hidden: c.Hidden, Kids: c.Kids, Stop: c.Stop}
}

// Approach finds a start that is two or three easy steps from a target: steps
// through common words if it can, and else through familiar ones. It starts
// from an inflection only if neither kind of step leads to a plain word.
func (c Course) Approach(target lexicon.ID, random *rand.Rand) (Puzzle, bool) {
	return c.approach(target, 2, 3, random)
}

// ApproachAt is like Approach, with a par of the difficulty or, where the target
// has no such start, of the next easier one.
func (c Course) ApproachAt(target lexicon.ID, d puzzle.Difficulty, random *rand.Rand) (Puzzle, bool) {
	var easier puzzle.Difficulty
	switch d {
	case puzzle.Hard:
		easier = puzzle.Medium
	case puzzle.Medium:
		easier = puzzle.Easy
	default:
		return c.Approach(target, random)
	}
	least, most := d.Pars(c.Kids)
	if p, found := c.approach(target, least, most, random); found {
		return p, true
	}
	return c.ApproachAt(target, easier, random)
}

func (c Course) approach(target lexicon.ID, least, most int, random *rand.Rand) (Puzzle, bool) {
	words := c.Graph.Lexicon()
	par := c.Graph.DistancesWithin(target, most, nil)
	inflected := func(starts []lexicon.ID) bool { return words.Entry(starts[0]).Inflected }
	best := c.starts(target, par, least, most, lexicon.Common)
	if len(best) == 0 || inflected(best) {
		if wider := c.starts(target, par, least, most, lexicon.Familiar); len(best) == 0 || !inflected(wider) {
			best = wider
		}
	}
	if len(best) == 0 {
		return Puzzle{}, false
	}
	return c.Solve(words.Word(best[random.IntN(len(best))]), words.Word(target))
}

// starts are the words of most merit from which words of a tier make par.
func (c Course) starts(target lexicon.ID, par []int32, least, most int, tier lexicon.Tier) (best []lexicon.ID) {
	words := c.Graph.Lexicon()
	hard := func(id lexicon.ID) bool { return words.Tier(id) < tier || c.Hidden(words.Word(id)) }
	bestMerit := 0
	for i, steps := range c.Graph.DistancesWithin(target, most, hard) {
		start := lexicon.ID(i)
		if int(steps) < least || int(steps) > most || steps != par[start] || hard(start) {
			continue
		}
		merit := c.merit(words.Entry(start), int(steps))
		if merit > bestMerit {
			best, bestMerit = nil, merit
		}
		if merit == bestMerit {
			best = append(best, start)
		}
	}
	return best
}

// merit prefers a start that is a plain word of some length, and then one that
// is two steps away for children and three for others.
func (c Course) merit(start lexicon.Entry, steps int) int {
	merit := 1
	if lexicon.Length(start.Word) >= 3 {
		merit += 4
	}
	if !start.Inflected {
		merit += 2
	}
	if c.Kids == (steps == 2) {
		merit++
	}
	return merit
}
