package views

import (
	"fmt"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/views/wordmap"
)

// mapRole is the part that a word or a line plays on a map, and its class.
// Each differs from the others in fill, dash or weight, and not only in colour.
type mapRole struct{ class, name string }

var (
	roleStart    = mapRole{"end", "start"}
	roleTarget   = mapRole{"end target", "target"}
	roleOwn      = mapRole{"own", "your ladder"}
	roleLeft     = mapRole{"left", "a path you left"}
	roleShortest = mapRole{"short", "a shortest ladder"}
	roleBest     = mapRole{"own", "the most familiar ladder"}
	roleChosen   = mapRole{"chosen", "you are here"}
	roleOpened   = mapRole{"own", "visited"}
	roleNear     = mapRole{"near", "one step away"}
	roleFar      = mapRole{"far", "further off"}
)

// picture is a map, ready to draw.
type picture struct {
	wordmap.Map
	title    string
	language lexicon.Language
	// rows is set if the lines run down the page, and are drawn as curves.
	rows bool
	// lines are in the order of painting.
	lines []mapLine
	// crowded is set if too many words are near for their lines to find ways around each other.
	crowded bool
	// here is the word that the player stands on, if any.
	here string
	key  []mapRole
	role func(word string) mapRole
	// link gives the attributes that make a word a link.
	link func(word string) templ.Attributes
	// marked holds the words that show the letters that their step moves.
	marked map[string][]Tile
}

type mapLine struct {
	role     mapRole
	from, to string
}

// draw adds lines over those that there are.
func (p *picture) draw(role mapRole, links ...[2]string) {
	for _, link := range links {
		p.lines = append(p.lines, mapLine{role, link[0], link[1]})
	}
}

func (p picture) viewBox() string {
	return fmt.Sprintf("%d %d %d %d", p.Left, p.Top, p.Width, p.Height)
}

// ems lets the stylesheet scale a map by its font size.
func ems(units int) string { return fmt.Sprintf("%gem", float64(units)/16) }

// shrinks reports whether the map stays legible when fitted to a phone. A wider one scrolls.
func (p picture) shrinks() bool { return p.rows && p.Width <= 460 }

// painted is the topmost line between each two words.
func (p picture) painted() (lines []mapLine) {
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
func (p picture) path(line mapLine) string {
	a, hasA := p.Find(line.from)
	b, hasB := p.Find(line.to)
	switch {
	case !hasA || !hasB:
		return ""
	case line.role == roleFar, line.role == roleNear && p.crowded:
		return wordmap.Between(a, b)
	case p.rows:
		return p.Around(wordmap.Falling(a, b)).String()
	default:
		return p.Around(wordmap.Straight(a, b)).String()
	}
}

// inWords is a word's entry in the text equivalent of the map. A far word that
// leads nowhere has none, since the word that leads to it names it.
func (p picture) inWords(word string) string {
	var next []string
	for _, line := range p.lines {
		if line.from == word && !slices.Contains(next, line.to) {
			next = append(next, line.to)
		}
	}
	text := "(" + p.role(word).name + ")"
	switch {
	case len(next) > 0:
		return text + " leads to " + strings.Join(next, ", ")
	case p.role(word) == roleFar:
		return ""
	default:
		return text
	}
}

// mapWordID takes every id that begins with "map-", since any name may be a word.
func mapWordID(word string) string { return "map-" + word }
