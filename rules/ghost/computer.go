package ghost

import (
	"math/rand/v2"
	"slices"

	"github.com/wordlink/wordlink/rules/computer"
	"github.com/wordlink/wordlink/rules/lexicon"
)

const (
	// In one turn of so many Easy forgets itself, and finishes a word if it can.
	easyLapses = 2
	// mediumSight is how many letters Medium looks ahead, its own included.
	mediumSight = 3
)

// Choose is the computer's action for the player whose turn it is.
func (t Table) Choose(m Match, level computer.Level, random *rand.Rand) Action {
	if m.Challenged {
		return Action{By: m.Turn, Kind: Witness, Text: t.Witness(m.Fragment)}
	}
	longer := ""
	if n := t.find(m.Fragment); n != nil {
		longer = t.extend(n, level, random)
	}
	if longer == "" {
		return Action{By: m.Turn, Kind: Challenge}
	}
	return Action{By: m.Turn, Kind: Letter, Text: longer[len(m.Fragment):]}
}

// extend is the fragment after the computer's letter, or "" for a challenge.
func (t Table) extend(n *node, level computer.Level, random *rand.Rand) string {
	choices := slices.Clone(n.next)
	random.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
	rate := t.rater(level, random)
	best := bestOf(choices, rate)
	rating := rate(best)
	switch {
	case rating > finishes || n.fragment == "":
		return best.fragment
	case level == computer.Hard, level == computer.Medium && rating == finishes:
		return t.bluff(n, random)
	case rating == finishes:
		return best.fragment
	default:
		return ""
	}
}

// bestOf is the first of the choices with the highest rating.
func bestOf(choices []node, rate func(*node) int) *node {
	return new(slices.MaxFunc(choices, func(a, b node) int { return rate(&a) - rate(&b) }))
}

// How a computer player rates a letter, from worst to best.
const (
	unthinkable = iota * 100
	finishes
	loses
	unclear
	wins
)

func (t Table) rater(level computer.Level, random *rand.Rand) func(*node) int {
	switch level {
	case computer.Hard:
		return t.ratePerfectly
	case computer.Medium:
		return t.rateWithForesight
	default:
		careless := random.IntN(easyLapses) == 0
		return func(n *node) int { return t.rateSimply(n, careless) }
	}
}

// unfit reports whether writing the fragment would show, or could only lead to,
// a word that the computer should keep off the screen.
func (t Table) unfit(n *node) bool {
	return n.reach < lexicon.Familiar || n.isWord && n.tier < lexicon.Familiar || t.Hidden(n.fragment)
}

// rateSimply knows only short, common words, and sees no further than its own letter.
func (t Table) rateSimply(n *node, careless bool) int {
	switch {
	case !n.simple || t.unfit(n):
		return unthinkable
	case n.isWord && careless:
		return wins
	case n.isWord:
		return finishes
	default:
		return unclear
	}
}

func (t Table) rateWithForesight(n *node) int {
	switch {
	case t.unfit(n):
		return unthinkable
	case n.isWord:
		return finishes
	default:
		return foresee(n, mediumSight)
	}
}

// foresee rates the letter that makes n by looking so many letters ahead, among
// the familiar words.
func foresee(n *node, sight int) int {
	switch {
	case sight == 0:
		return unclear
	case n.isWord:
		return loses
	}
	reply := loses
	for i := range n.next {
		if n.next[i].reach >= lexicon.Familiar {
			reply = max(reply, foresee(&n.next[i], sight-1))
		}
	}
	return wins + loses - reply
}

// ratePerfectly puts any win first, and among wins one toward a familiar word.
// Where every letter loses, it leaves the opponent the most room to go wrong.
func (t Table) ratePerfectly(n *node) int {
	switch {
	case !n.wins && t.Hidden(n.fragment):
		return wins
	case !n.wins:
		return wins + 1 + int(min(n.reach, lexicon.Familiar))
	case t.unfit(n):
		return unthinkable
	case n.isWord:
		return finishes
	}
	mistakes := 0
	for _, reply := range n.next {
		if reply.wins {
			mistakes++
		}
	}
	// Coarse steps leave ties, so that it does not always open in the same way.
	return loses + 3*mistakes/len(n.next)
}

// bluff adds a letter that leads nowhere but looks as if it might: one that
// follows the fragment's ending in some other word. It is "" if there is none.
func (t Table) bluff(n *node, random *rand.Rand) string {
	letters := lexicon.Letters(n.fragment)
	for ending := n.fragment; len(letters) > 0; letters = letters[1:] {
		ending = ending[len(letters[0]):]
		like := t.find(ending)
		if like == nil {
			continue
		}
		for _, i := range random.Perm(len(like.next)) {
			longer := n.fragment + like.next[i].fragment[len(ending):]
			_, isShortWord := t.words.Find(longer)
			if like.next[i].reach >= lexicon.Familiar && n.child(longer) == nil && !isShortWord && !t.Hidden(longer) {
				return longer
			}
		}
	}
	return ""
}
