package puzzle

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// A search counts its work in links followed, not in time, so that the same
// random numbers always give the same pair.
const (
	// workToPolish is spent on finding a livelier pair than one at the right par.
	workToPolish = 150_000
	// workToFind is spent on finding a pair at all, or one at a nearer par.
	workToFind = 5_000_000
)

// order describes the pair that is wanted.
type order struct {
	ends endLengths
	// par is the aim, and leastPar and mostPar bound what will do.
	par, leastPar, mostPar int
	inviting               bool
}

func (o order) allowsPar(par int) bool { return o.leastPar <= par && par <= o.mostPar }

// miss ranks a par by its distance from the aim. Of two as near, the easier wins.
func (o order) miss(par int) int {
	if par > o.par {
		return 2 * (par - o.par)
	}
	return max(0, 2*(o.par-par)-1)
}

type endLengths struct {
	least, most int
	differ      bool
}

func (e endLengths) allow(letters int) bool { return e.least <= letters && letters <= e.most }

func (e endLengths) suit(from, to int) bool {
	return e.allow(from) && e.allow(to) && (!e.differ || from != to)
}

// candidate is a pair with what counts against it.
type candidate struct {
	from, to            lexicon.ID
	par, miss, dullness int
}

// search finds unused pairs. Without random numbers it can only give the first.
type search struct {
	survey
	words   *lexicon.Lexicon
	history history
	random  *rand.Rand
}

// memory is what one search may leave to the next.
type memory struct {
	reaches []reach
	// starts is by orders that name no par.
	starts map[order][]lexicon.ID
	spans  *spans
}

func newMemory(graph *ladder.Graph) *memory {
	return &memory{reaches: make([]reach, graph.Lexicon().Len()), starts: map[order][]lexicon.ID{}}
}

func (m Maker) newSearch(used []Pair, random *rand.Rand) *search {
	if m.memory == nil {
		m = m.Remembering()
	}
	words := m.Graph.Lexicon()
	return &search{
		survey:  survey{Maker: m, reaches: m.memory.reaches},
		words:   words,
		history: newHistory(words, used),
		random:  random,
	}
}

// nearest finds an inviting pair as near the aim as may be, or else a fair one.
func (s *search) nearest(wanted order) (Pair, bool) {
	defer s.forget()
	// Keeping to the aim makes for much shallower surveys, and nearly always does.
	exact := wanted
	exact.leastPar, exact.mostPar = wanted.par, wanted.par
	orders := []order{exact, wanted, exact, wanted}
	orders[0].inviting, orders[1].inviting = true, true
	for _, o := range slices.Compact(orders) {
		if best, ok := s.best(o); ok {
			return s.pair(s.maybeReversed(best)), true
		}
	}
	return Pair{}, false
}

// first finds any fair pair.
func (s *search) first(wanted order) (Pair, bool) {
	defer s.forget()
	for _, start := range s.starts(wanted) {
		if s.work > workToFind || s.stopped() {
			break
		}
		for found := range s.candidates(start, wanted) {
			return s.pair(found), true
		}
	}
	return Pair{}, false
}

func (s *search) best(wanted order) (best candidate, found bool) {
	s.work = 0
	for _, start := range s.shuffled(s.starts(wanted)) {
		onAim := found && best.miss == 0
		if s.work > workToFind || s.stopped() || onAim && (best.dullness == 0 || s.work > workToPolish) {
			break
		}
		best, found = s.improve(best, found, start, wanted)
	}
	return best, found
}

// improve looks among a start's pairs for a better one than the best so far, if
// any was found. Each of the start's liveliest has the same chance.
func (s *search) improve(best candidate, found bool, start lexicon.ID, wanted order) (candidate, bool) {
	equals := 0
	for c := range s.candidates(start, wanted) {
		if found && c.miss > best.miss {
			continue
		}
		c.dullness = s.dullness(c)
		switch {
		case !found || c.miss < best.miss || c.dullness < best.dullness:
			best, found, equals = c, true, 1
		case c.dullness == best.dullness && equals > 0:
			equals++
			if s.random.IntN(equals) == 0 {
				best = c
			}
		}
	}
	return best, found
}

// starts lists the words that a wanted pair could begin with, hidden or not.
func (s *search) starts(wanted order) []lexicon.ID {
	starts := slices.Clone(s.ends(order{ends: wanted.ends, inviting: wanted.inviting}))
	if wanted.leastPar < longPar {
		return starts
	}
	if s.memory.spans == nil {
		s.memory.spans = newSpans(s.Graph)
	}
	return slices.DeleteFunc(starts, func(id lexicon.ID) bool { return s.memory.spans.shortOf(id, wanted.leastPar) })
}

// ends lists the linked words that suit an order, whatever its par.
func (s *search) ends(wanted order) []lexicon.ID {
	ends, known := s.memory.starts[wanted]
	if known {
		return ends
	}
	for id := range lexicon.ID(s.words.Len()) {
		if s.words.Tier(id) >= lexicon.Familiar && len(s.Graph.Neighbors(id)) > 0 && s.canEnd(id, wanted) {
			ends = append(ends, id)
		}
	}
	s.memory.starts[wanted] = ends
	return ends
}

func (s *search) canEnd(id lexicon.ID, wanted order) bool {
	entry := s.words.Entry(id)
	if wanted.inviting && (entry.Tier < lexicon.Common || entry.Inflected) {
		return false
	}
	return wanted.ends.allow(lexicon.Length(entry.Word))
}

// shuffled puts the starts in a random order, with the recent ones last.
func (s *search) shuffled(starts []lexicon.ID) []lexicon.ID {
	s.random.Shuffle(len(starts), func(i, j int) { starts[i], starts[j] = starts[j], starts[i] })
	var recent []lexicon.ID
	rested := slices.DeleteFunc(starts, func(id lexicon.ID) bool {
		if s.history.unrested[id] > 0 {
			recent = append(recent, id)
		}
		return s.history.unrested[id] > 0
	})
	return append(rested, recent...)
}

// candidates surveys from start, and yields its unused pairs that fill the order.
func (s *search) candidates(start lexicon.ID, wanted order) iter.Seq[candidate] {
	return func(yield func(candidate) bool) {
		if s.tier(start) < lexicon.Familiar {
			return
		}
		s.from(start, wanted.mostPar)
		letters := lexicon.Length(s.words.Word(start))
		for _, end := range s.reached {
			at := s.reaches[end]
			if at.familiarLadders == 0 || !wanted.allowsPar(at.par()) || !s.canEnd(end, wanted) ||
				!wanted.ends.suit(letters, lexicon.Length(s.words.Word(end))) ||
				s.history.had(start, end) || wanted.inviting && !s.isInviting(end, letters) {
				continue
			}
			if !yield(candidate{from: start, to: end, par: at.par(), miss: wanted.miss(at.par())}) {
				return
			}
		}
	}
}

// maybeReversed reverses half of the pairs, where steps work both ways, since starts
// and ends are not drawn alike.
func (s *search) maybeReversed(c candidate) candidate {
	if s.Graph.Rules().Set != ladder.Grow && s.random.IntN(2) == 0 {
		c.from, c.to = c.to, c.from
	}
	return c
}

func (s *search) pair(c candidate) Pair {
	return Pair{From: s.words.Word(c.from), To: s.words.Word(c.to), Par: c.par}
}
