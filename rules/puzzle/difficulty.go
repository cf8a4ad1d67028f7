package puzzle

import (
	"math/rand/v2"

	"github.com/wordlink/wordlink/rules/fault"
)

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
	for ; par >= leastPar; par-- {
		if pair, ok := m.Practice(length, par, random); ok {
			return pair, true
		}
	}
	return Pair{}, false
}
