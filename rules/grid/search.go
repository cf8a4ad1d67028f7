package grid

import "math"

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

func newSearch(p *position, g Game) *search {
	return &search{position: p, me: g.Turn(), scores: g.Scores()}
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
