package puzzle

import (
	"math"
	"math/rand/v2"
	"time"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// Pair is the two ends of a puzzle, and the length of a shortest ladder that
// goes around hidden words.
type Pair struct {
	From, To string
	Par      int
}

// Maker chooses pairs.
//
// A pair is fair if some ladder of par steps has only familiar words, and no
// hidden word gives a short cut. It is also inviting if its ends are common and
// not inflections, several familiar ladders make par, and one of common words is
// at most a step longer.
//
// Each search does a bounded amount of work, so in a very large dictionary it
// may overlook a very rare kind of pair.
type Maker struct {
	// Graph is under the rules that the puzzle will be played by.
	Graph *ladder.Graph
	// Hidden, if set, reports the words that are blocked or sensitive. They
	// count as unfamiliar, whatever their tier.
	Hidden func(word string) bool
	// Kids keeps par from 2 to 4, unless a caller names one.
	Kids bool
	// Stop, if set, is asked now and then during a search. Once it reports true,
	// the search ends with what it has, which may be nothing.
	Stop func() bool

	memory *memory
}

// Remembering is a maker that gives the same pairs, and is quicker for a run of
// them. It is for one goroutine, and its Graph and Hidden must stay as they are.
func (m Maker) Remembering() Maker {
	m.memory = newMemory(m.Graph)
	return m
}

func (m Maker) stopped() bool { return m.Stop != nil && m.Stop() }

// Supports reports whether the track has a fair pair.
func (m Maker) Supports(t Track) bool {
	_, ok := m.newSearch(nil, nil).first(m.anyPar(t.ends(), leastPar))
	return ok
}

// Daily chooses a day's pair. Used has every pair that the track has had, the
// least recently used first. In order of preference it gives an unused
// inviting pair at the day's par or the nearest to it, an unused fair pair,
// and the fair pair that has rested longest.
func (m Maker) Daily(t Track, day time.Weekday, used []Pair, random *rand.Rand) (Pair, bool) {
	wanted := m.anyPar(t.ends(), t.Par(day, m.Kids))
	if pair, ok := m.newSearch(used, random).nearest(wanted); ok {
		return pair, true
	}
	for _, old := range leastRecentFirst(used) {
		par, fair := m.Fair(old.From, old.To)
		if fair && wanted.allowsPar(par) && wanted.ends.suit(lexicon.Length(old.From), lexicon.Length(old.To)) {
			return Pair{From: old.From, To: old.To, Par: par}, true
		}
	}
	// Whatever Supports can find, a day must get.
	return m.newSearch(nil, nil).first(wanted)
}

// Practice chooses a fair pair, an inviting one where it can, whose ends both
// have length letters. A length or a par of 0 leaves the choice to the maker.
func (m Maker) Practice(length, par int, random *rand.Rand) (Pair, bool) {
	if length < 0 || par < 0 {
		return Pair{}, false
	}
	search := m.newSearch(nil, random)
	for _, ends := range m.practiceEnds(length) {
		wanted := order{ends: ends, par: par, leastPar: par, mostPar: par}
		if par == 0 {
			wanted = m.anyPar(ends, m.easyPar(random))
		}
		if pair, ok := search.nearest(wanted); ok {
			return pair, true
		}
	}
	return Pair{}, false
}

// Par is the length of a shortest ladder that goes around hidden words, or −1
// if either end is unknown or there is no such ladder.
func (m Maker) Par(from, to string) int {
	start, end, known := m.findEnds(from, to)
	if !known {
		return -1
	}
	hidden := func(id lexicon.ID) bool { return m.Hidden != nil && m.Hidden(m.Graph.Lexicon().Word(id)) }
	clean := m.Graph.Solve(ladder.Query{From: start, To: end, Avoid: hidden})
	if !clean.Found {
		return -1
	}
	return clean.Steps
}

func (m Maker) findEnds(from, to string) (start, end lexicon.ID, known bool) {
	words := m.Graph.Lexicon()
	start, knowsStart := words.Find(words.Language().Normalize(from))
	end, knowsEnd := words.Find(words.Language().Normalize(to))
	return start, end, knowsStart && knowsEnd
}

// Fair gives the fewest steps between two words over all words, hidden ones
// too, or −1 if either is unknown or no ladder joins them. It reports whether
// familiar words do as well, in which case that is also their [Maker.Par].
func (m Maker) Fair(from, to string) (par int, fair bool) {
	start, end, known := m.findEnds(from, to)
	if !known {
		return -1, false
	}
	shortest, ok := m.Graph.Shortest(nil, start, end)
	if !ok {
		return -1, false
	}
	par = len(shortest) - 1
	unfamiliar := func(id lexicon.ID) bool { return m.shownTier(id) < lexicon.Familiar }
	if par == 0 || unfamiliar(start) || unfamiliar(end) {
		return par, false
	}
	familiar := m.Graph.Solve(ladder.Query{From: start, To: end, Avoid: unfamiliar})
	return par, familiar.Found && familiar.Steps == par
}

// shownTier is a word's tier, or the lowest for a hidden word.
func (m Maker) shownTier(id lexicon.ID) lexicon.Tier {
	words := m.Graph.Lexicon()
	tier := words.Tier(id)
	if tier > lexicon.Accepted && m.Hidden != nil && m.Hidden(words.Word(id)) {
		return lexicon.Accepted
	}
	return tier
}

// anyPar aims at par, and allows whatever suits the players.
func (m Maker) anyPar(ends endLengths, par int) order {
	wanted := order{ends: ends, par: par, leastPar: leastPar, mostPar: math.MaxInt16}
	if m.Kids {
		wanted.mostPar = kidsMostPar
	}
	return wanted
}

func (m Maker) easyPar(random *rand.Rand) int {
	if m.Kids {
		return 2 + random.IntN(2)
	}
	return 3 + random.IntN(3)
}

// practiceEnds lists the lengths to try, the most pleasant first.
func (m Maker) practiceEnds(length int) []endLengths {
	if length > 0 {
		return []endLengths{{least: length, most: length}}
	}
	pleasant := endLengths{least: 3, most: 6}
	if m.Graph.Rules().Set == ladder.Classic {
		pleasant = endLengths{least: 4, most: 4}
	}
	return []endLengths{pleasant, {least: 1, most: lexicon.MaxLetters}}
}

// Difficulty stands for a band of pars.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
)

var difficultyPars = map[Difficulty]struct{ least, most, kids int }{
	Easy:   {least: 2, most: 3, kids: 2},
	Medium: {least: 4, most: 5, kids: 3},
	Hard:   {least: 6, most: 8, kids: kidsMostPar},
}

// Pars is the difficulty's band, which for children is one par.
func (d Difficulty) Pars(kids bool) (least, most int) {
	band := difficultyPars[d]
	if kids {
		return band.kids, band.kids
	}
	return band.least, band.most
}

// ParseDifficulty reads the name of a difficulty.
func ParseDifficulty(name string) (Difficulty, error) {
	if _, ok := difficultyPars[Difficulty(name)]; !ok {
		return "", fault.New(fault.InvalidRequest, "%.40q is not a difficulty. Choose easy, medium or hard.", name)
	}
	return Difficulty(name), nil
}

// PracticeAt is like Practice, with a par from the difficulty's band or, where
// words of that length have no such pair, the nearest below it.
func (m Maker) PracticeAt(length int, d Difficulty, random *rand.Rand) (Pair, bool) {
	band := difficultyPars[d]
	par := band.least + random.IntN(band.most-band.least+1)
	if m.Kids {
		par = band.kids
	}
	if m.memory == nil {
		m = m.Remembering()
	}
	for ; par >= leastPar; par-- {
		if pair, ok := m.Practice(length, par, random); ok {
			return pair, true
		}
	}
	return Pair{}, false
}
