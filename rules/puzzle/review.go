package puzzle

import (
	"slices"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
)

// Verdict says what a step did to the distance from the target.
type Verdict string

// The verdicts on a step.
const (
	Closer   Verdict = "closer"
	Sideways Verdict = "sideways"
	Away     Verdict = "away"
)

// ReviewedStep is one step of a ladder, seen with hindsight.
type ReviewedStep struct {
	Word      string  `json:"word" example:"hit"`
	StepsLeft *int    `json:"steps_left" example:"1" doc:"The fewest steps from this word to the target; null at a dead end."`
	Verdict   Verdict `json:"verdict" enum:"closer,sideways,away" example:"sideways"`
	Better    string  `json:"better,omitempty" example:"hot" doc:"A word that would have been closer, if this one was not."`
	Advice    string  `json:"advice,omitempty" example:"hat, hot was enough." doc:"The better word, in a sentence."`
}

// Review judges each step of a ladder. Distances are over all accepted words,
// as par is, but a better word is never a hidden one.
func (b Board) Review(words []string) []ReviewedStep {
	steps, _ := b.Advise(words)
	return steps
}

// Advise is [Board.Review], with each step's advice as a phrase too.
func (b Board) Advise(words []string) ([]ReviewedStep, []phrase.Phrase) {
	distances := b.Graph.DistancesTo(b.id(b.To), nil)
	left := func(word string) int { return int(distances[b.id(word)]) }
	steps, advice := []ReviewedStep{}, make([]phrase.Phrase, len(words)-1)
	for i, word := range words[1:] {
		from := words[i]
		step := ReviewedStep{Word: word, Verdict: verdictOn(left(from), left(word))}
		if left(word) >= 0 {
			step.StepsLeft = new(left(word))
		}
		if step.Verdict != Closer {
			closer := slices.DeleteFunc(b.Choices(from), func(next string) bool { return verdictOn(left(from), left(next)) != Closer })
			step.Better, advice[i] = b.better(from, closer, words[i+2:])
			step.Advice = advice[i].String()
		}
		steps = append(steps, step)
	}
	return steps, advice
}

// verdictOn compares two distances, of which −1 is a dead end.
func verdictOn(before, after int) Verdict {
	switch {
	case after == before:
		return Sideways
	case after >= 0 && after < before:
		return Closer
	default:
		return Away
	}
}

// better picks among the closer words: one that the player reached later
// anyway, or else the one that a hint would have given.
func (b Board) better(from string, closer, later []string) (word string, advice phrase.Phrase) {
	if len(closer) == 0 {
		return "", advice
	}
	if i := slices.IndexFunc(later, func(word string) bool { return slices.Contains(closer, word) }); i >= 0 {
		return later[i], phrase.Of("%s, %s was enough.", from, later[i])
	}
	word = closer[0]
	if route := b.Route(from); len(route) > 1 && slices.Contains(closer, route[1]) {
		word = route[1]
	}
	return word, phrase.Of("‘%s’ was closer.", word)
}

// mostLadders is how many shortest ladders are looked at for one pair.
const mostLadders = 200

// Shortest is the shortest ladders of a pair, as far as they may be shown.
type Shortest struct {
	Count int64 `json:"count" example:"3" doc:"The number of shortest ladders over all accepted words, capped at 2^53 − 1."`
	// Ladders are longer than par if every shortest one needs a hidden word.
	Ladders [][]string `json:"ladders" example:"[[\"cold\",\"cord\",\"card\",\"ward\",\"warm\"]]" doc:"Some of the shortest ladders that go around blocked and sensitive words, the most familiar first."`
	// Steps is −1 if no ladder joins the pair.
	Steps int `json:"-"`
}

// Shortest counts the shortest ladders. It lists as many of those that go around
// hidden words as it can with at most breadth different words at each step.
func (b Board) Shortest(breadth int) Shortest {
	query := ladder.Query{From: b.id(b.From), To: b.id(b.To)}
	exact := b.Graph.Solve(query)
	shortest := Shortest{Count: exact.Count, Ladders: [][]string{}, Steps: len(exact.Ladder) - 1}
	query.Limit, query.Avoid = mostLadders, b.hides
	used, atStep := map[lexicon.ID]bool{}, map[int]int{}
ladders:
	for _, ids := range b.Graph.Solve(query).Ladders {
		for step, id := range ids {
			if !used[id] && atStep[step] == breadth {
				continue ladders
			}
		}
		for step, id := range ids {
			if !used[id] {
				used[id] = true
				atStep[step]++
			}
		}
		shortest.Ladders = append(shortest.Ladders, b.Graph.Lexicon().Words(ids))
	}
	return shortest
}
