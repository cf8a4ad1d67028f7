package puzzle

import (
	"fmt"
	"strings"

	"github.com/wordlink/wordlink/rules/lexicon"
)

// shareRows keeps a long ladder's grid short enough for a message.
const shareRows = 10

// Share sums up an ended attempt without giving away a word: a line of
// figures, then a row of squares for each step. A filled square is a letter
// that matches the target; the two kinds differ in lightness as well as hue.
func (a Attempt) Share(p Pair) string {
	lines := []string{a.summary(p.Par)}
	steps := a.Ladder()[1:]
	for i, word := range steps {
		switch {
		case len(steps) <= shareRows || i < shareRows-2 || i == len(steps)-1:
			lines = append(lines, squares(word, p.To))
		case i == shareRows-2:
			lines = append(lines, "⋮")
		}
	}
	return strings.Join(lines, "\n")
}

func (a Attempt) summary(par int) string {
	summary := "Gave up"
	if a.Status == Solved {
		summary = count(a.Steps(), "step")
	}
	summary += fmt.Sprintf(" · par %d", par)
	if a.Hints() > 0 {
		summary += " · " + count(a.Hints(), "hint")
	}
	if score, ok := a.Score(par); ok && score == 0 {
		summary += " · perfect ⭐"
	}
	return summary
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func squares(word, target string) string {
	goal := lexicon.Letters(target)
	var row strings.Builder
	for i, letter := range lexicon.Letters(word) {
		if i < len(goal) && letter == goal[i] {
			row.WriteString("🟦")
		} else {
			row.WriteString("⬜")
		}
	}
	return row.String()
}
