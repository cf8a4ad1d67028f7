package views

import (
	"slices"

	"github.com/wordlink/wordlink/views/wordmap"
)

// mostTried bounds the work of a map, since a game may have thousands of moves.
const mostTried = 150

// picture maps the words that the player has entered and, once there is a
// review, the shortest ladders.
func (g Game) picture() picture {
	var stages []wordmap.Stage
	var tried [][2]string
	for _, node := range g.Tried[:min(len(g.Tried), mostTried)] {
		step := wordmap.Ladders([]string{node.Word})
		if node.Parent >= 0 {
			step = wordmap.Ladders([]string{g.Tried[node.Parent].Word, node.Word})
		}
		stages, tried = append(stages, step), append(tried, step.Links...)
	}
	own, shortest := wordmap.Ladders(g.Ladder), wordmap.Ladders(g.Review.Shortest.Ladders...)
	p := picture{
		Map: wordmap.Layout(append(stages, shortest)), title: "Map of your game", language: g.Dictionary.Language,
		rows: true, key: []mapRole{roleOwn}, link: g.defines, here: g.word(),
	}
	p.draw(roleLeft, tried...)
	p.draw(roleShortest, shortest.Links...)
	p.draw(roleOwn, own.Links...)
	if len(g.Branches) > 0 {
		p.key = append(p.key, roleLeft)
	}
	if len(shortest.Links) > 0 {
		p.key = append(p.key, roleShortest)
	}
	p.role = func(word string) mapRole { return g.roleOf(word, shortest.Words) }
	return p
}

func (g Game) roleOf(word string, shortest []string) mapRole {
	switch {
	case word == g.Puzzle.From:
		return roleStart
	case word == g.Puzzle.To:
		return roleTarget
	case slices.Contains(g.Ladder, word):
		return roleOwn
	case slices.Contains(shortest, word):
		return roleShortest
	default:
		return roleLeft
	}
}
