package catalog

import (
	"context"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// Neighbor is a word one step away.
type Neighbor struct {
	Word string      `json:"word" example:"cord"`
	Move ladder.Move `json:"move" example:"change"`
}

// Neighbors is a word with all that is one step from it.
type Neighbors struct {
	Word      string     `json:"word" example:"cold"`
	Neighbors []Neighbor `json:"neighbors"`
}

// Solution is the answer to "how do I get from one word to another?".
type Solution struct {
	Found   bool          `json:"found" example:"true"`
	Steps   *int          `json:"steps" example:"4"`
	Ladder  []string      `json:"ladder" example:"[\"cold\",\"cord\",\"card\",\"ward\",\"warm\"]" doc:"The shortest ladder with the fewest unfamiliar words."`
	Moves   []ladder.Move `json:"moves" example:"[\"change\",\"change\",\"change\",\"change\"]"`
	Count   int64         `json:"count" example:"3" doc:"The number of shortest ladders, capped at 2^53 − 1."`
	Ladders [][]string    `json:"ladders" example:"[[\"cold\",\"cord\",\"card\",\"ward\",\"warm\"]]"`
}

// GraphStats is the shape of a word graph.
type GraphStats struct {
	Words            int `json:"words" example:"5757"`
	Links            int `json:"links" example:"14135" doc:"A two-way link counts once."`
	Components       int `json:"components" example:"853" doc:"Groups of linked words, ignoring direction. An isolated word is a group."`
	LargestComponent int `json:"largest_component" example:"4493"`
	Isolated         int `json:"isolated" example:"671" doc:"Words with no link in either direction."`
}

// Check is the judgement of a ladder.
type Check struct {
	Valid bool          `json:"valid" example:"true"`
	Steps int           `json:"steps" example:"4"`
	Moves []ladder.Move `json:"moves" example:"[\"change\",\"change\",\"change\",\"change\"]" doc:"The moves before any fault."`
	Par   *int          `json:"par" example:"4" doc:"The fewest steps between the two ends over all accepted words, if they are linked."`
	Error *CheckFault   `json:"error,omitempty"`
}

// CheckFault is the first word at fault in a ladder. The handler words Detail from Cause.
type CheckFault struct {
	Index  int        `json:"index" example:"1"`
	Code   fault.Code `json:"code" enum:"unknown_word,illegal_move" example:"illegal_move"`
	Detail string     `json:"detail" example:"cold → card changes two letters."`
	Cause  error      `json:"-"`
}

// Using narrows the words that Solve and Neighbors go through: to the clean
// ones, or to the clean ones of a tier. By default they use all accepted words.
func (m Maze) Using(words string) (Maze, error) {
	least, err := LeastTier(words)
	if err != nil || words == "" || words == "accepted" {
		return m, err
	}
	all, hidden := m.Words, m.Blocklist
	m.avoid = func(id lexicon.ID) bool { return all.Tier(id) < least || hidden.Hides(all.Word(id)) }
	return m, nil
}

// LeastTier reads a choice of words, as in [Maze.Using].
func LeastTier(words string) (lexicon.Tier, error) {
	switch words {
	case "", "accepted", "clean":
		return lexicon.Accepted, nil
	case "familiar":
		return lexicon.Familiar, nil
	case "common":
		return lexicon.Common, nil
	}
	return 0, fault.New(fault.InvalidRequest, "%.40q is not a choice of words. Choose accepted, clean, familiar or common.", words)
}

// Neighbors lists every word one step from what was typed.
func (m Maze) Neighbors(typed string) (Neighbors, error) {
	id, err := m.Find(typed)
	if err != nil {
		return Neighbors{}, err
	}
	found := Neighbors{Word: m.Words.Word(id), Neighbors: []Neighbor{}}
	for _, next := range m.Graph.Neighbors(id) {
		if m.avoid != nil && m.avoid(next) {
			continue
		}
		word := m.Words.Word(next)
		found.Neighbors = append(found.Neighbors, Neighbor{Word: word, Move: m.move(found.Word, word)})
	}
	return found, nil
}

// Solve finds the shortest ladders, and lists up to limit of them, but at least one.
func (m Maze) Solve(from, to string, limit int) (Solution, error) {
	start, err := m.Find(from)
	if err != nil {
		return Solution{}, err
	}
	end, err := m.Find(to)
	if err != nil {
		return Solution{}, err
	}
	found := m.Graph.Solve(ladder.Query{From: start, To: end, Limit: max(limit, 1), Avoid: m.avoid})
	if !found.Found {
		return Solution{Ladder: []string{}, Moves: []ladder.Move{}, Ladders: [][]string{}}, nil
	}
	best := m.Words.Words(found.Ladder)
	solution := Solution{Found: true, Steps: new(found.Steps), Count: found.Count, Ladder: best, Ladders: [][]string{best}}
	solution.Moves = make([]ladder.Move, found.Steps)
	for i := range solution.Moves {
		solution.Moves[i] = m.move(best[i], best[i+1])
	}
	for _, ids := range found.Ladders[1:] {
		solution.Ladders = append(solution.Ladders, m.Words.Words(ids))
	}
	return solution, nil
}

// move names a link of the graph, which is always a legal step.
func (m Maze) move(from, to string) ladder.Move {
	step, _ := m.Graph.Rules().Step(from, to)
	return step.Move
}

// Stats measures the word graph.
func (m Maze) Stats() GraphStats { return GraphStats(m.Graph.Stats()) }

// Check judges any list of words.
func (m Maze) Check(typed []string) (Check, error) {
	if len(typed) > puzzle.MaxLadderWords {
		return Check{}, fault.New(fault.InvalidRequest, "A ladder has at most %d words.", puzzle.MaxLadderWords)
	}
	if len(typed) == 0 {
		return Check{Moves: []ladder.Move{}, Error: &CheckFault{Code: fault.UnknownWord, Cause: phrase.Error("A ladder needs a first word.")}}, nil
	}
	words := make([]string, len(typed))
	for i, word := range typed {
		words[i] = m.Language.Normalize(word)
	}
	moves, wrong := ladder.Check(m.Words, m.Graph.Rules(), words)
	check := Check{Valid: wrong == nil, Steps: len(words) - 1, Moves: moves, Par: m.par(words[0], words[len(words)-1])}
	switch {
	case wrong == nil:
	case wrong.Unknown:
		_, err := m.Find(wrong.Word)
		check.Error = &CheckFault{Index: wrong.Index, Code: fault.UnknownWord, Cause: err}
	default:
		check.Error = &CheckFault{Index: wrong.Index, Code: fault.IllegalMove, Cause: phrase.Error("%v.", wrong.Reason)}
	}
	return check, nil
}

func (m Maze) par(from, to string) *int {
	start, hasStart := m.Words.Find(from)
	end, hasEnd := m.Words.Find(to)
	if !hasStart || !hasEnd {
		return nil
	}
	shortest, found := m.Graph.Shortest(nil, start, end)
	if !found {
		return nil
	}
	return new(len(shortest) - 1)
}

// Pair is two words as a caller typed them. One that is missing spoils its own
// pair, and not the batch.
type Pair struct {
	From string `json:"from" required:"false" example:"cold"`
	To   string `json:"to" required:"false" example:"warm"`
}

// Outcome answers one pair of a batch: with a solution, or else with an error.
type Outcome struct {
	*Solution
	Error *PairFault `json:"error,omitempty"`
}

// PairFault says why a pair could not be solved. The handler words Detail from Cause.
type PairFault struct {
	Code   fault.Code `json:"code" enum:"unknown_word,invalid_request" example:"unknown_word"`
	Detail string     `json:"detail" example:"‘cald’ is not in American English."`
	Cause  error      `json:"-"`
}

// SolveBatch solves the pairs in order, when its turn comes in the pool of
// heavy work.
func (c *Catalog) SolveBatch(ctx context.Context, maze Maze, pairs []Pair) ([]Outcome, error) {
	outcomes := make([]Outcome, len(pairs))
	err := c.graphs.heavy.Do(ctx, func(ctx context.Context) error {
		for i, pair := range pairs {
			if err := ctx.Err(); err != nil {
				return err
			}
			outcomes[i] = maze.outcome(pair)
		}
		return nil
	})
	return outcomes, err
}

func (m Maze) outcome(pair Pair) Outcome {
	if pair.From == "" || pair.To == "" {
		return Outcome{Error: &PairFault{Code: fault.InvalidRequest, Cause: phrase.Error("A pair needs a word for both from and to.")}}
	}
	solution, err := m.Solve(pair.From, pair.To, 1)
	if err != nil {
		return Outcome{Error: &PairFault{Code: fault.CodeOf(err), Cause: err}}
	}
	return Outcome{Solution: &solution}
}
