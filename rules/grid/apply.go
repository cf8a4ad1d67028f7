package grid

import (
	"slices"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// Table is what a game is played on.
type Table struct {
	// Graph links the words under the grow rules.
	Graph *ladder.Graph
	// Dictionary is the name by which refusals call the list.
	Dictionary phrase.Phrase
	Seeds      Seeds
	// Hidden names the words that are never volunteered.
	Hidden func(word string) bool
	// IsPluralOrPast is asked about the steps of English lists only.
	IsPluralOrPast func(from, to string) bool
}

// Apply plays a turn. A refused one returns the game as it was.
func (t Table) Apply(g Game, action Action) (Game, error) {
	if err := g.CheckTurn(action.By); err != nil {
		return g, err
	}
	if action.Pass {
		return t.after(g, Action{By: action.By, Pass: true}), nil
	}
	word, err := t.judge(g, action)
	if err != nil {
		return g, err
	}
	action.Word = word
	return t.after(g, action), nil
}

// CheckTurn refuses a seat that may not act now.
func (g Game) CheckTurn(by Seat) error {
	switch {
	case g.Over():
		return fault.New(fault.WrongPhase, "The game is over.")
	case by != g.Turn():
		return fault.New(fault.NotYourTurn, "It is not your turn.")
	}
	return nil
}

func (t Table) after(g Game, action Action) Game {
	g.Log = append(slices.Clip(g.Log), action)
	switch {
	case g.allPassed():
		g.Ending = AllPassed
	case !action.Pass && action.Word == g.Target:
		g.Ending = TargetReached
	case !t.position(g, anyWord).canPlay():
		g.Ending = NoPlay
	}
	return g
}

// judge gives the word as it is stored, or the first fault of the placement.
func (t Table) judge(g Game, action Action) (string, error) {
	parents, err := g.parentsOf(action.Cell)
	if err != nil {
		return "", err
	}
	word, err := t.find(action.Word)
	if err != nil {
		return "", err
	}
	if slices.ContainsFunc(g.Log, func(a Action) bool { return a.Word == word }) {
		return "", fault.New(fault.WordUsed, "‘%s’ is already on the grid, and no word may appear twice.", word)
	}
	return word, t.checkStep(g.Options, parents, word)
}

// parentsOf lists the words that one in the cell could grow from, the newest first.
func (g Game) parentsOf(cell Cell) ([]string, error) {
	if !g.holds(cell) {
		return nil, g.offTheGrid()
	}
	if slices.ContainsFunc(g.Placed(), func(a Action) bool { return a.Cell == cell }) {
		return nil, fault.New(fault.BadCell, "That cell is taken. A word goes in a free cell.")
	}
	var words []string
	for _, parent := range slices.Backward(g.Parents()) {
		if parent.Touches(cell) {
			words = append(words, parent.Word)
		}
	}
	switch {
	case words != nil:
		return words, nil
	case g.Branching:
		return nil, fault.New(fault.BadCell, "A word goes directly above, below, left or right of a word on the grid.")
	default:
		return nil, fault.New(fault.BadCell, "A word goes directly above, below, left or right of the last word, ‘%s’.", g.Parents()[0].Word)
	}
}

func (o Options) offTheGrid() error {
	return fault.New(fault.BadCell, "That cell is off the grid, which has %d rows and %d columns.", o.Rows, o.Cols)
}

// checkStep accepts a word that grows from any one of the parents.
func (t Table) checkStep(o Options, parents []string, word string) error {
	var refusal error
	for _, parent := range parents {
		_, err := t.Graph.Rules().Step(parent, word)
		switch {
		case err == nil && t.allows(o, parent, word):
			return nil
		case err == nil:
			refusal = fault.New(fault.PluralOrPast, "%s → %s only makes a plural or a past tense, and this game is without Plurals and Past.", parent, word)
		case refusal == nil:
			refusal = fault.New(fault.IllegalMove, "%v. Change one letter or add one.", err)
		}
	}
	return refusal
}

func (t Table) allows(o Options, from, to string) bool {
	return o.PluralsAndPast || t.words().Language().Exact() != lexicon.English || !t.IsPluralOrPast(from, to)
}

func (t Table) words() *lexicon.Lexicon { return t.Graph.Lexicon() }

func (t Table) find(typed string) (string, error) {
	id, err := puzzle.FindWordIn(t.words(), t.Dictionary, typed)
	if err != nil {
		return "", err
	}
	return t.words().Word(id), nil
}
