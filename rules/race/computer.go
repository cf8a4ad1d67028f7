package race

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/wordlink/wordlink/rules/computer"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

const (
	// mostDetours is how many first steps are tried for a longer way.
	mostDetours = 12
	// longestDetour is the most steps that a longer way adds.
	longestDetour = 2
)

// Ways are the ladders that a computer player knows for a pair. It knows none
// if every ladder has a hidden word.
type Ways struct {
	Direct     []string `json:"direct,omitempty"`
	Roundabout []string `json:"roundabout,omitempty"`
}

// Ways keeps to familiar words, unless the pair cannot be linked by them.
func (c Course) Ways(p Puzzle, random *rand.Rand) Ways {
	words := c.Graph.Lexicon()
	from, _ := words.Find(p.From)
	to, _ := words.Find(p.To)
	for _, tier := range []lexicon.Tier{lexicon.Familiar, lexicon.Accepted} {
		unknown := func(id lexicon.ID) bool { return words.Tier(id) < tier || c.Hidden(words.Word(id)) }
		direct := c.Graph.Solve(ladder.Query{From: from, To: to, Limit: 1, Avoid: unknown})
		if direct.Found && len(direct.Ladder) <= puzzle.MaxLadderWords-longestDetour {
			return Ways{Direct: words.Words(direct.Ladder), Roundabout: words.Words(c.detour(direct.Ladder, unknown, random))}
		}
	}
	return Ways{}
}

// detour sets out by a wrong step, as a person might. Where none leads back, it is the direct way.
func (c Course) detour(direct []lexicon.ID, unknown func(lexicon.ID) bool, random *rand.Rand) []lexicon.ID {
	from, to := direct[0], direct[len(direct)-1]
	firsts := slices.DeleteFunc(slices.Clone(c.Graph.Neighbors(from)), func(id lexicon.ID) bool { return id == to || unknown(id) })
	random.Shuffle(len(firsts), func(i, j int) { firsts[i], firsts[j] = firsts[j], firsts[i] })
	avoid := func(id lexicon.ID) bool { return id == from || unknown(id) }
	for _, first := range firsts[:min(len(firsts), mostDetours)] {
		rest := c.Graph.Solve(ladder.Query{From: first, To: to, Limit: 1, Avoid: avoid})
		if extra := 1 + len(rest.Ladder) - len(direct); rest.Found && extra > 0 && extra <= longestDetour {
			return slices.Concat([]lexicon.ID{from}, rest.Ladder)
		}
	}
	return direct
}

// Move is a word that a computer player adds, and when.
type Move struct {
	Word string    `json:"word"`
	At   time.Time `json:"at"`
}

var habits = map[computer.Level]struct {
	// thought is the usual time for a word.
	thought time.Duration
	// straying is the chance of the roundabout way.
	straying float64
}{
	computer.Easy:   {20 * time.Second, 1},
	computer.Medium: {11 * time.Second, 0.5},
	computer.Hard:   {6 * time.Second, 0},
}

// Moves times a whole round's play. The first word takes longest, the target
// has only to be typed, and children get half as long again.
func (w Ways) Moves(level computer.Level, kids bool, start time.Time, random *rand.Rand) (moves []Move) {
	habit, way := habits[level], w.Direct
	if random.Float64() < habit.straying {
		way = w.Roundabout
	}
	at := start
	for i := 1; i < len(way); i++ {
		share := 0.6 + 0.8*random.Float64()
		switch i {
		case 1:
			share *= 1.5
		case len(way) - 1:
			share *= 0.5
		}
		if kids {
			share *= 1.5
		}
		at = at.Add(time.Duration(share * float64(habit.thought))).Truncate(time.Millisecond)
		moves = append(moves, Move{Word: way[i], At: at})
	}
	return moves
}
