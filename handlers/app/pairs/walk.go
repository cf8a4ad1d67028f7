package pairs

import (
	"slices"

	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/race"
)

// walks is how many ladders are tried for each spelling word.
const walks = 200

// What makes one ladder to a spelling word better than another.
const (
	stepMerit   = 30
	clueMerit   = 12
	commonMerit = 8
	// flawCost is for an inflection, a tiny word, or a step that could be skipped.
	flawCost = 5
	// repeatCost is for a word that is elsewhere on the sheet.
	repeatCost = 11
)

// walkTo finds a ladder to a spelling word by walking away from it. Clues lead
// the child along it, so it need not be a shortest one: sight, light, night will do.
func (d *draft) walkTo(course race.Course, target lexicon.ID) (race.Puzzle, bool) {
	words := course.Graph.Lexicon()
	steps, _ := d.level.Pars(course.Kids)
	merit := remembered(func(id lexicon.ID) int { return d.rungMerit(words.Entry(id)) })
	usable := remembered(func(id lexicon.ID) bool { return words.Tier(id) >= lexicon.Familiar && !course.Hidden(words.Word(id)) })
	var best, choices []lexicon.ID
	bestMerit := 0
	for range walks {
		walk, total := []lexicon.ID{target}, 0
		for len(walk) <= steps {
			choices = append(choices[:0], course.Graph.Neighbors(walk[len(walk)-1])...)
			choices = slices.DeleteFunc(choices, func(id lexicon.ID) bool { return !usable(id) || slices.Contains(walk, id) })
			if len(choices) == 0 {
				break
			}
			next := choices[d.random.IntN(len(choices))]
			total += merit(next)
			if len(walk) > 1 && slices.Contains(course.Graph.Neighbors(walk[len(walk)-2]), next) {
				total -= flawCost
			}
			walk = append(walk, next)
			// The first word is printed, so it cannot be a spelling word.
			if total > bestMerit && !d.clues.spelling[words.Word(next)] {
				best, bestMerit = slices.Clone(walk), total
			}
		}
	}
	if best == nil {
		return race.Puzzle{}, false
	}
	slices.Reverse(best)
	return course.Along(best), true
}

// rungMerit ignores the teacher's clues, so that changing one leaves the ladders as they are.
func (d *draft) rungMerit(rung lexicon.Entry) int {
	merit := stepMerit
	if d.clues.builtIn(rung.Word) != "" {
		merit += clueMerit
	}
	if rung.Tier >= lexicon.Common {
		merit += commonMerit
	}
	onSheet := slices.ContainsFunc(d.sheet.Puzzles, func(p race.Puzzle) bool { return slices.Contains(p.Solution, rung.Word) })
	if onSheet || d.clues.spelling[rung.Word] {
		merit -= repeatCost
	}
	if rung.Inflected || lexicon.Length(rung.Word) < 3 {
		merit -= flawCost
	}
	return merit
}

func remembered[V any](of func(lexicon.ID) V) func(lexicon.ID) V {
	known := map[lexicon.ID]V{}
	return func(id lexicon.ID) V {
		value, ok := known[id]
		if !ok {
			value = of(id)
			known[id] = value
		}
		return value
	}
}
