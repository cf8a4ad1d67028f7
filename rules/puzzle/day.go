package puzzle

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// NearbyDays is how far apart two puzzles must be to take the same road.
const NearbyDays = 14

const (
	// sameRoad is how many words two ladders share if they take the same road.
	sameRoad = 3
	// A day chooses among enoughDraws generated pairs that take a fresh road,
	// and looks for them mostDraws times.
	enoughDraws, mostDraws = 3, 16
)

// Titled is a pair whose words belong together, or a generated one with no title.
type Titled struct {
	Pair
	Title string
	// Date is the month and day that the pair is kept for, such as "12-25", or empty.
	Date string
}

// Day is what the choice of a daily puzzle depends on.
type Day struct {
	Track Track
	Date  Date
	// Used has every pair that the track has had, the least recently used first.
	Used []Pair
	// Nearby has those within [NearbyDays], on either side, since an archive is made in any order.
	Nearby []Pair
	// Titled are the pairs on offer. Their pars need not be set.
	Titled []Titled
	// Past marks an archive day, which leaves half of the titled pairs to the days to come.
	Past bool
}

// option is a fair pair, with what speaks for or against it on one day.
type option struct {
	Titled
	// flaws are compared in order: a road that a nearby day takes, the distance
	// from the day's par, and an end that a nearby day has.
	flaws  [3]int
	effort float64
}

// Choose gives a day its pair: the one kept for its date, or else a titled one
// for as long as any is unused, or else one from [Maker.Daily]. Of the days
// that share a par, the later ones get the pairs that take more effort.
func (m Maker) Choose(day Day, random *rand.Rand) (Titled, bool) {
	c := m.newChoice(day)
	options := c.titledOptions(day.Date.Time().Format("01-02"))
	if len(options) == 0 && (!day.Past || c.mostTitledUnused()) {
		options = c.titledOptions("")
	}
	if len(options) == 0 {
		options = c.generatedOptions(random)
	}
	if len(options) == 0 {
		return Titled{}, false
	}
	least := slices.MinFunc(options, func(a, b option) int { return slices.Compare(a.flaws[:], b.flaws[:]) }).flaws
	options = slices.DeleteFunc(options, func(o option) bool { return o.flaws != least })
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(a.effort, b.effort) })
	place, days := day.Track.placeInPar(day.Date.Weekday(), m.Kids)
	return options[(place*len(options)+random.IntN(len(options)))/days].Titled, true
}

// choice weighs the pairs for one day.
type choice struct {
	Maker
	day    Day
	wanted order
	used   history
	// roads are the ladders of the nearby days.
	roads [][]lexicon.ID
}

func (m Maker) newChoice(day Day) choice {
	c := choice{
		Maker: m, day: day, used: newHistory(m.Graph.Lexicon(), day.Used),
		wanted: m.anyPar(day.Track.ends(), day.Track.Par(day.Date.Weekday(), m.Kids)),
	}
	for _, pair := range day.Nearby {
		if from, to, known := m.findEnds(pair.From, pair.To); known {
			c.roads = append(c.roads, m.Graph.Solve(ladder.Query{From: from, To: to}).Ladder)
		}
	}
	return c
}

func (c choice) mostTitledUnused() bool {
	unused := 0
	for _, pair := range c.day.Titled {
		if from, to, known := c.findEnds(pair.From, pair.To); known && !c.used.had(from, to) {
			unused++
		}
	}
	return 2*unused > len(c.day.Titled)
}

func (c choice) titledOptions(date string) (options []option) {
	for _, pair := range c.day.Titled {
		from, to, known := c.findEnds(pair.From, pair.To)
		if pair.Date != date || !known || c.used.had(from, to) {
			continue
		}
		var fair bool
		if pair.Par, fair = c.Fair(pair.From, pair.To); fair && c.wanted.allowsPar(pair.Par) {
			options = append(options, c.weigh(pair))
		}
	}
	return options
}

func (c choice) generatedOptions(random *rand.Rand) (options []option) {
	used := slices.Clone(c.day.Used)
	for fresh := 0; fresh < enoughDraws && len(options) < mostDraws; {
		pair, ok := c.Daily(c.day.Track, c.day.Date.Weekday(), used, random)
		from, to, _ := c.findEnds(pair.From, pair.To)
		if !ok || c.used.had(from, to) && len(options) > 0 {
			break
		}
		drawn := c.weigh(Titled{Pair: pair})
		if drawn.flaws[0] == 0 {
			fresh++
		}
		options = append(options, drawn)
		if c.used.had(from, to) {
			// The unused pairs have run out, and this one has rested longest.
			break
		}
		// As if it were used long ago, so that the next draw is another.
		used = slices.Insert(used, 0, pair)
	}
	return options
}

func (c choice) weigh(pair Titled) option {
	from, to, _ := c.findEnds(pair.From, pair.To)
	o := option{Titled: pair, effort: c.Effort(pair.Pair), flaws: [3]int{1: c.wanted.miss(pair.Par)}}
	road := c.Graph.Solve(ladder.Query{From: from, To: to}).Ladder
	for _, other := range c.roads {
		shared := 0
		for _, word := range road {
			if slices.Contains(other, word) {
				shared++
			}
		}
		if shared >= sameRoad {
			o.flaws[0] = 1
		}
		if len(other) > 0 && (other[0] == from || other[0] == to || other[len(other)-1] == from || other[len(other)-1] == to) {
			o.flaws[2] = 1
		}
	}
	return o
}

// Effort tells apart fair pairs of one par. Each detour, a step beyond those
// that put a letter right, counts as much as halving the familiar ladders that
// make par.
func (m Maker) Effort(pair Pair) float64 {
	from, to, known := m.findEnds(pair.From, pair.To)
	if !known {
		return 0
	}
	unfamiliar := func(id lexicon.ID) bool { return m.shownTier(id) < lexicon.Familiar }
	ladders := m.Graph.Solve(ladder.Query{From: from, To: to, Avoid: unfamiliar}).Count
	detours := pair.Par - wrongLetters(pair.From, pair.To, m.Graph.Rules().Set == ladder.Classic)
	return float64(detours) - math.Log2(float64(max(ladders, 1)))
}

// wrongLetters counts the letters of the longer word that the other lacks, in
// the same place or, where letters can move, anywhere.
func wrongLetters(from, to string, inPlace bool) int {
	a, b := lexicon.Letters(from), lexicon.Letters(to)
	wrong := max(len(a), len(b))
	for i, letter := range a {
		at := slices.Index(b, letter)
		if inPlace && i < len(b) {
			at = i
		}
		if at >= 0 && b[at] == letter {
			b[at] = ""
			wrong--
		}
	}
	return wrong
}

// placeInPar gives a day's place, from 0, among the days of the week that have its par.
func (t Track) placeInPar(day time.Weekday, kids bool) (place, days int) {
	for other := range time.Weekday(7) {
		if t.Par(other, kids) == t.Par(day, kids) {
			days++
			if (other+6)%7 < (day+6)%7 {
				place++
			}
		}
	}
	return place, days
}

// fewestEnds is how many words must end an inviting pair if nearby days are to
// take different roads.
const fewestEnds = 100

// Varies reports whether the track can keep its days from repeating one another.
func (m Maker) Varies(t Track) bool {
	par := t.Par(time.Wednesday, m.Kids)
	wanted := order{ends: t.ends(), par: par, leastPar: par, mostPar: par, inviting: true}
	s, ends := m.newSearch(nil, nil), map[lexicon.ID]bool{}
	for _, start := range s.starts(wanted) {
		for found := range s.candidates(start, wanted) {
			ends[found.to] = true
		}
		if len(ends) >= fewestEnds || s.work > workToFind {
			break
		}
	}
	return len(ends) >= fewestEnds
}
