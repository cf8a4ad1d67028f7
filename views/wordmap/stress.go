package wordmap

import (
	"math"
	"math/rand/v2"
	"slices"
)

const (
	// reach is the ideal length of a link outside rows.
	reach = 92
	// rowSqueeze makes a distance along a row count for more, which keeps
	// ladders narrow enough for a phone.
	rowSqueeze = 1.6

	mostSweeps = 50
	// settled is a move too small to be worth another sweep.
	settled = 1
	// pairBudget is how many pairs of words a stage's tries may weigh in a sweep.
	pairBudget = 6000
	mostTries  = 12
)

// relax moves the new words to where their distances on the page best match
// their distances in steps, by stress majorisation. That finds a local best
// only, so a small stage is tried from several starts.
func (s *sheet) relax() {
	if s.descends {
		s.setRows()
	}
	dice := rand.New(rand.NewPCG(uint64(s.pinned), uint64(len(s.words))))
	fresh := s.at[s.pinned:]
	best, least := slices.Clone(fresh), math.Inf(1)
	for range min(1+pairBudget/(len(fresh)*len(s.words)), mostTries) {
		s.scatter(dice)
		for range mostSweeps {
			if s.sweep() < settled {
				break
			}
		}
		total := 0.0
		for i := s.pinned; i < len(s.words); i++ {
			total += s.stress(i, s.at[i])
		}
		if total < least {
			least = total
			copy(best, fresh)
		}
	}
	copy(fresh, best)
	if s.pinned == 0 {
		origin := fresh[0]
		for i := range fresh {
			fresh[i] = fresh[i].minus(origin)
		}
	}
}

// scatter starts each new word somewhere near an earlier neighbour.
func (s *sheet) scatter(dice *rand.Rand) {
	for i := s.pinned; i < len(s.words); i++ {
		var near point
		if j := slices.IndexFunc(s.neighbors[i], func(j int) bool { return j < i }); j >= 0 {
			near = s.at[s.neighbors[i][j]]
		}
		s.at[i].x = near.x + (2*dice.Float64()-1)*reach
		if !s.descends {
			s.at[i].y = near.y + (2*dice.Float64()-1)*reach
		}
	}
}

// sweep moves each new word to the weighted mean of where every other word
// would have it, and returns the longest move.
func (s *sheet) sweep() (longest float64) {
	for i := s.pinned; i < len(s.words); i++ {
		var sum point
		var weights float64
		at := s.at[i]
		for j, near := range s.nearness[i-s.pinned] {
			away := at.minus(s.at[j])
			weight, push := near*near, near/(s.inSteps(away)+1e-6)
			sum.x += weight*s.at[j].x + push*away.x
			sum.y += weight*s.at[j].y + push*away.y
			weights += weight
		}
		if weights == 0 {
			continue
		}
		to := point{sum.x / weights, sum.y / weights}
		if s.descends {
			to.y = s.at[i].y
		}
		longest = max(longest, to.minus(s.at[i]).length())
		s.at[i] = to
	}
	return longest
}

// stress is how badly a place would suit word i: the sum of the squared
// relative errors of its distances.
func (s *sheet) stress(i int, at point) (total float64) {
	for j, near := range s.nearness[i-s.pinned] {
		if j != i {
			miss := s.inSteps(at.minus(s.at[j]))*near - 1
			total += miss * miss
		}
	}
	return total
}

// inSteps measures a distance on the page in ideal links.
func (s *sheet) inSteps(d point) float64 {
	if s.descends {
		return point{d.x * rowSqueeze, d.y}.length() * (1.0 / rowPitch)
	}
	return d.length() * (1.0 / reach)
}
