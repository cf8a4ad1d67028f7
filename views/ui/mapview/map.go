// Package mapview draws a map of words that package wordmap has laid out.
package mapview

import (
	"context"
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui/tiles"
	"github.com/wordlink/wordlink/views/wordmap"
)

// MapRole is the part that a word or a line plays on a map, and its class.
// Each differs from the others in fill, dash or weight, and not only in colour.
type MapRole struct {
	class string
	name  phrase.Key
}

var (
	RoleStart    = MapRole{"end", "start"}
	RoleTarget   = MapRole{"end target", "target"}
	RoleOwn      = MapRole{"own", "your ladder"}
	RoleLeft     = MapRole{"left", "a path you left"}
	RoleShortest = MapRole{"short", "a shortest ladder"}
	RoleBest     = MapRole{"own", "the most familiar ladder"}
	RoleChosen   = MapRole{"chosen", "you are here"}
	RoleOpened   = MapRole{"own", "visited"}
	RoleNear     = MapRole{"near", "one step away"}
	RoleFar      = MapRole{"far", "further off"}
)

// layouts spares a walk or a game from being laid out again at every step.
var layouts = wordmap.NewMemory(16 << 20)

// Layout places the words of the stages.
func Layout(stages []wordmap.Stage) wordmap.Map { return layouts.Layout(stages) }

// Picture is a map, ready to draw.
type Picture struct {
	wordmap.Map
	Title    string
	Language lexicon.Language
	// Rows is set if the lines run down the page, and are drawn as curves.
	Rows bool
	// lines are in the order of painting.
	lines []mapLine
	// Crowded is set if too many words are near for their lines to find ways around each other.
	Crowded bool
	// Here is the word that the player stands on, if any.
	Here string
	Key  []MapRole
	Role func(word string) MapRole
	// Link gives the attributes that make a word a link.
	Link func(word string) templ.Attributes
	// Marked holds the words that show the letters that their step moves.
	Marked map[string][]tiles.Tile
}

type mapLine struct {
	role     MapRole
	from, to string
}

// Draw adds lines over those that there are.
func (p *Picture) Draw(role MapRole, links ...[2]string) {
	for _, link := range links {
		p.lines = append(p.lines, mapLine{role, link[0], link[1]})
	}
}

func (p Picture) viewBox() string {
	return fmt.Sprintf("%d %d %d %d", p.Left, p.Top, p.Width, p.Height)
}

// ems lets the stylesheet scale a map by its font size.
func ems(units int) string { return fmt.Sprintf("%gem", float64(units)/16) }

// shrinks reports whether the map stays legible when fitted to a phone. A wider one scrolls.
func (p Picture) shrinks() bool { return p.Rows && p.Width <= 460 }

// painted is the topmost line between each two words.
func (p Picture) painted() (lines []mapLine) {
	covered := map[[2]string]bool{}
	for _, line := range slices.Backward(p.lines) {
		if ends := [2]string{min(line.from, line.to), max(line.from, line.to)}; !covered[ends] {
			covered[ends], lines = true, append(lines, line)
		}
	}
	slices.Reverse(lines)
	return lines
}

// path is empty for a line to a word that is not on the map.
func (p Picture) path(line mapLine) string {
	a, hasA := p.Find(line.from)
	b, hasB := p.Find(line.to)
	switch {
	case !hasA || !hasB:
		return ""
	case line.role == RoleFar, line.role == RoleNear && p.Crowded:
		return wordmap.Between(a, b)
	case p.Rows:
		return p.Around(wordmap.Falling(a, b)).String()
	default:
		return p.Around(wordmap.Straight(a, b)).String()
	}
}

// inWords is a word's entry in the text equivalent of the map. A far word that
// leads nowhere has none, since the word that leads to it names it.
func (p Picture) inWords(ctx context.Context, word string) string {
	var next []string
	for _, line := range p.lines {
		if line.from == word && !slices.Contains(next, line.to) {
			next = append(next, line.to)
		}
	}
	role := p.Role(word).name
	switch {
	case len(next) > 0:
		return locale.T(ctx, "(%s) leads to %s", role, tiles.ListText(p.Language, next))
	case p.Role(word) == RoleFar:
		return ""
	default:
		return "(" + locale.T(ctx, role) + ")"
	}
}

// MapWordID takes every id that begins with "map-", since any name may be a word.
func MapWordID(word string) string { return "map-" + word }
