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
	StepsLeft *int    `json:"steps_left" example:"1" doc:"The fewest steps from this word to the target, around blocked and sensitive words; null at a dead end."`
	Verdict   Verdict `json:"verdict" enum:"closer,sideways,away" example:"sideways"`
	Better    string  `json:"better,omitempty" example:"hot" doc:"A word that would have been closer, if this one was not. Absent if only backing up would have been."`
	Advice    string  `json:"advice,omitempty" example:"hat, hot was enough." doc:"The better word, in a sentence."`
}

// Review judges each step of a ladder. Distances go around hidden words, as
// par does. A better word is never a hidden one, nor one already climbed.
func (b Board) Review(words []string) []ReviewedStep {
	steps, _ := b.Advise(words)
	return steps
}

// Advise is [Board.Review], with each step's advice as a phrase too.
func (b Board) Advise(words []string) ([]ReviewedStep, []phrase.Phrase) {
	distances := b.Graph.DistancesTo(b.id(b.To), b.hides)
	left := func(word string) int {
		// A clued ladder is the only way up, even where a shorter one exists.
		if rung := slices.Index(b.Answers, word); rung >= 0 {
			return len(b.Answers) - 1 - rung
		}
		return int(distances[b.id(word)])
	}
	steps, advice := []ReviewedStep{}, make([]phrase.Phrase, len(words)-1)
	for i, word := range words[1:] {
		from := words[i]
		step := ReviewedStep{Word: word, Verdict: verdictOn(left(from), left(word))}
		if left(word) >= 0 {
			step.StepsLeft = new(left(word))
		}
		if step.Verdict != Closer {
			closer := slices.DeleteFunc(b.Choices(from), func(next string) bool {
				return verdictOn(left(from), left(next)) != Closer || slices.Contains(words[:i], next)
			})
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
	case after >= 0 && (after < before || before < 0):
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

// Shortest is the shortest ladders of a pair that go around hidden words.
type Shortest struct {
	Count   int64      `json:"count" example:"3" doc:"The number of shortest ladders that go around blocked and sensitive words, capped at 2^53 − 1."`
	Ladders [][]string `json:"ladders" example:"[[\"cold\",\"cord\",\"card\",\"ward\",\"warm\"]]" doc:"Some of them, the most familiar first."`
	// ForMap is chosen as Ladders is, but from the fewest unfamiliar words up.
	// Ladders keeps the order that the API's clients know.
	ForMap [][]string `json:"-"`
	// Familiar is how many of ForMap have as few unfamiliar words as the first.
	Familiar int `json:"-"`
	// Steps is −1 if there are none.
	Steps int `json:"-"`
	// NeedsHidden says that there are none only because every ladder has a hidden word.
	NeedsHidden bool `json:"-"`
}

// Shortest counts the shortest ladders that go around hidden words. It lists as
// many as it can with at most breadth different words at each step.
func (b Board) Shortest(breadth int) Shortest {
	clean := b.Graph.Solve(ladder.Query{From: b.id(b.From), To: b.id(b.To), Limit: mostLadders, Avoid: b.hides})
	shortest := Shortest{Count: clean.Count, Ladders: [][]string{}, Steps: len(clean.Ladder) - 1}
	shortest.NeedsHidden = !clean.Found && b.solve(b.From, nil) != nil
	for _, ids := range within(breadth, clean.Ladders) {
		shortest.Ladders = append(shortest.Ladders, b.Graph.Lexicon().Words(ids))
	}
	for _, ids := range within(breadth, b.familiarFirst(clean)) {
		shortest.ForMap = append(shortest.ForMap, b.Graph.Lexicon().Words(ids))
		if b.unfamiliarIn(ids) == b.unfamiliarIn(clean.Ladder) {
			shortest.Familiar++
		}
	}
	return shortest
}

// within keeps, in order, each ladder that leaves at most breadth different words at every step.
func within(breadth int, ladders [][]lexicon.ID) (kept [][]lexicon.ID) {
	used, atStep := map[lexicon.ID]bool{}, map[int]int{}
next:
	for _, ids := range ladders {
		for step, id := range ids {
			if !used[id] && atStep[step] == breadth {
				continue next
			}
		}
		for step, id := range ids {
			if !used[id] {
				used[id] = true
				atStep[step]++
			}
		}
		kept = append(kept, ids)
	}
	return kept
}

// familiarFirst orders a solution's ladders by their unfamiliar words. Where it
// lists only some, those of familiar words alone are looked for apart.
func (b Board) familiarFirst(clean ladder.Solution) [][]lexicon.ID {
	ladders := clean.Ladders
	if clean.Count > int64(len(ladders)) && b.unfamiliarIn(clean.Ladder) == 0 {
		avoid := func(id lexicon.ID) bool { return b.unfamiliar(id) || b.hides(id) }
		familiar := b.Graph.Solve(ladder.Query{From: b.id(b.From), To: b.id(b.To), Limit: mostLadders, Avoid: avoid})
		others := slices.DeleteFunc(ladders, func(ids []lexicon.ID) bool { return b.unfamiliarIn(ids) == 0 })
		ladders = slices.Concat(familiar.Ladders, others)
	}
	slices.SortStableFunc(ladders, func(x, y []lexicon.ID) int { return b.unfamiliarIn(x) - b.unfamiliarIn(y) })
	return ladders
}

func (b Board) unfamiliar(id lexicon.ID) bool { return b.Graph.Lexicon().Tier(id) < lexicon.Familiar }

// unfamiliarIn counts the unfamiliar words between a ladder's ends.
func (b Board) unfamiliarIn(ids []lexicon.ID) (count int) {
	for i := 1; i < len(ids)-1; i++ {
		if b.unfamiliar(ids[i]) {
			count++
		}
	}
	return count
}

// CountShortest is the count of [Board.Shortest], without the ladders.
func (b Board) CountShortest() int64 {
	return b.Graph.Solve(ladder.Query{From: b.id(b.From), To: b.id(b.To), Avoid: b.hides}).Count
}
