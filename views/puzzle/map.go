package puzzle

import (
	"slices"

	"github.com/wordlink/wordlink/views/ui/mapview"
	"github.com/wordlink/wordlink/views/wordmap"
)

// mostTried bounds the work of a map, since a game may have thousands of moves.
const mostTried = 150

// picture maps the words that the player has entered and, once there is a
// review, the shortest ladders.
func (g Game) picture() mapview.Picture {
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
	p := mapview.Picture{
		Map: wordmap.Layout(append(stages, shortest)), Title: "Map of your game", Language: g.Dictionary.Language,
		Rows: true, Key: []mapview.MapRole{mapview.RoleOwn}, Link: g.defines, Here: g.word(),
	}
	p.Draw(mapview.RoleLeft, tried...)
	p.Draw(mapview.RoleShortest, shortest.Links...)
	p.Draw(mapview.RoleOwn, own.Links...)
	if len(g.Branches) > 0 {
		p.Key = append(p.Key, mapview.RoleLeft)
	}
	if len(shortest.Links) > 0 {
		p.Key = append(p.Key, mapview.RoleShortest)
	}
	p.Role = func(word string) mapview.MapRole { return g.roleOf(word, shortest.Words) }
	return p
}

func (g Game) roleOf(word string, shortest []string) mapview.MapRole {
	switch {
	case word == g.Puzzle.From:
		return mapview.RoleStart
	case word == g.Puzzle.To:
		return mapview.RoleTarget
	case slices.Contains(g.Ladder, word):
		return mapview.RoleOwn
	case slices.Contains(shortest, word):
		return mapview.RoleShortest
	default:
		return mapview.RoleLeft
	}
}
