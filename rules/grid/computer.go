package grid

import (
	"math"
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
	s := search{position: p, me: g.Turn(), scores: g.Scores()}
	best := s.best(plays, m.sight)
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

// budget is how many positions one turn's search may visit. A count, unlike a
// clock, gives the same move on every machine.
const budget = 100_000

// What an outcome is worth to the searcher. An open game beats a tie, since the
// others may yet miss a word.
const (
	tied = 0
	open = 1
	won  = 1000
)

// search is alpha-beta, deepened a turn at a time. It supposes that the others
// know the same words, and all play against it.
type search struct {
	*position
	me     Seat
	scores []int
}

// best is the first of the plays that fare best at the greatest depth that the
// budget allows.
func (s *search) best(plays []play, sight int) play {
	best := plays[0]
	for depth := 1; depth <= sight; depth++ {
		choice, value := best, math.MinInt
		for _, next := range plays {
			if v := s.value(next, s.me, depth, value, math.MaxInt); v > value {
				choice, value = next, v
			}
		}
		if s.work > budget {
			break
		}
		// In a lost game it keeps the play that put the loss off longest.
		if value < tied && depth > 1 {
			break
		}
		best = choice
		if value > open {
			break
		}
	}
	return best
}

// value is what the game is worth after a seat makes the play.
func (s *search) value(next play, by Seat, depth, alpha, beta int) int {
	word := s.table.words().Word(next.word)
	s.put(next)
	s.scores[by] += s.Points(word)
	defer func() {
		s.scores[by] -= s.Points(word)
		s.takeBack()
	}()
	switch {
	case word == s.Target || !s.canPlay():
		return s.outcome()
	case depth == 1 || s.work > budget:
		return open
	}
	return s.reply((by+1)%Seat(len(s.scores)), depth-1, alpha, beta)
}

func (s *search) reply(by Seat, depth, alpha, beta int) int {
	for next := range s.plays() {
		value := s.value(next, by, depth, alpha, beta)
		if by == s.me {
			alpha = max(alpha, value)
		} else {
			beta = min(beta, value)
		}
		if alpha >= beta || s.work > budget {
			break
		}
	}
	if by == s.me {
		return alpha
	}
	return beta
}

func (s *search) outcome() int {
	if len(s.scores) == 1 {
		// With nobody to beat, only the target is worth stopping for.
		if s.table.words().Word(s.placed[len(s.placed)-1].word) == s.Target {
			return won
		}
		return -won
	}
	rival := 0
	for seat, score := range s.scores {
		if Seat(seat) != s.me {
			rival = max(rival, score)
		}
	}
	switch lead := s.scores[s.me] - rival; {
	case lead > 0:
		return won + lead
	case lead < 0:
		return -won + lead
	default:
		return tied
	}
}
