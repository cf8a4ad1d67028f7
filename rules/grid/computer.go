package grid

import (
	"math/rand/v2"
	"slices"

	"github.com/wordlink/wordlink/rules/computer"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// mind is what a level knows, and how far it looks.
type mind struct {
	tier lexicon.Tier
	// letters is the length of the longest word that it knows.
	letters int
	// notices is the chance that a word which it knows comes to mind.
	notices float64
	// sight is the most turns that it looks ahead, its own included.
	sight int
}

var minds = map[computer.Level]mind{
	computer.Easy:   {tier: lexicon.Common, letters: 4, notices: 0.25},
	computer.Medium: {tier: lexicon.Common, letters: lexicon.MaxLetters, notices: 1, sight: 2},
	computer.Hard:   {tier: lexicon.Familiar, letters: lexicon.MaxLetters, notices: 1, sight: 12},
}

// Choose is the computer's turn for the player who is to act. It passes when no
// word comes to mind.
func (t Table) Choose(g Game, level computer.Level, random *rand.Rand) Action {
	m := minds[level]
	p := t.position(g, func(id lexicon.ID) bool {
		word := t.words().Word(id)
		known := word == g.Target || t.words().Tier(id) >= m.tier && lexicon.Length(word) <= m.letters
		return known && !t.Hidden(word) && (m.notices == 1 || random.Float64() < m.notices)
	})
	plays := slices.Collect(p.plays())
	if len(plays) == 0 {
		return Action{By: g.Turn(), Pass: true}
	}
	random.Shuffle(len(plays), func(i, j int) { plays[i], plays[j] = plays[j], plays[i] })
	if level == computer.Hard {
		p.hardestFirst(plays)
	}
	best := newSearch(p, g).best(plays, m.sight)
	return Action{By: g.Turn(), Word: t.words().Word(best.word), Cell: best.cell}
}

// hardestFirst orders plays by how few everyday words answer them, since an
// opponent who finds none must pass.
func (p *position) hardestFirst(plays []play) {
	answers := map[lexicon.ID]int{}
	for _, next := range plays {
		n := 0
		for _, answer := range p.stepsFrom(next.word) {
			if !p.used[answer] && p.table.words().Tier(answer) == lexicon.Common {
				n++
			}
		}
		answers[next.word] = n
	}
	slices.SortStableFunc(plays, func(a, b play) int { return answers[a.word] - answers[b.word] })
}
