package puzzle

import (
	"slices"
	"strings"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
)

// Board is what an attempt is played on.
type Board struct {
	Pair
	Graph *ladder.Graph
	// Dictionary is the dictionary's name, for messages.
	Dictionary string
	// Hidden reports the words that the product never volunteers.
	Hidden func(word string) bool
	// Answers is the one ladder of a clued puzzle, with both ends. Any other has none.
	Answers []string
}

// FindWord looks up what a player typed, and says why if it is no word of the
// named dictionary.
func FindWord(words *lexicon.Lexicon, dictionary, typed string) (lexicon.ID, error) {
	return FindWordIn(words, phrase.Of(phrase.Verbatim, dictionary), typed)
}

// FindWordIn is [FindWord] for a dictionary whose name has translations.
func FindWordIn(words *lexicon.Lexicon, dictionary phrase.Phrase, typed string) (lexicon.ID, error) {
	word := words.Language().Normalize(typed)
	if id, ok := words.Find(word); ok {
		return id, nil
	}
	if word == "" {
		return 0, fault.New(fault.InvalidRequest, "Type a word first.")
	}
	if err := lexicon.Validate(word); err != nil {
		return 0, fault.From(fault.UnknownWord, err)
	}
	return 0, fault.New(fault.UnknownWord, "‘%s’ is not in %s.", word, dictionary)
}

// Blanks stands in for a word that is not to be shown.
func Blanks(word string) string { return strings.Repeat("_", lexicon.Length(word)) }

// Solution is the most familiar of the shortest ladders that go around hidden
// words. Where there is no way around them, they show as blanks.
func (b Board) Solution() []string {
	solution := b.Route(b.From)
	if solution == nil {
		solution = b.solve(b.From, nil)
	}
	for i := 1; i < len(solution)-1; i++ {
		if b.Hidden(solution[i]) {
			solution[i] = Blanks(solution[i])
		}
	}
	return solution
}

// Route is the ladder that hints follow from a word to the target, or nil at
// a dead end.
func (b Board) Route(word string) []string {
	if rung := slices.Index(b.Answers, word); rung >= 0 {
		return slices.Clone(b.Answers[rung:])
	}
	return b.solve(word, b.hides)
}

func (b Board) hides(id lexicon.ID) bool { return b.Hidden(b.Graph.Lexicon().Word(id)) }

func (b Board) solve(word string, avoid func(lexicon.ID) bool) []string {
	solution := b.Graph.Solve(ladder.Query{From: b.id(word), To: b.id(b.To), Limit: 1, Avoid: avoid})
	if !solution.Found {
		return nil
	}
	return b.Graph.Lexicon().Words(solution.Ladder)
}

// Choices lists the words that the picker offers after a word.
func (b Board) Choices(word string) []string {
	choices := []string{}
	for _, next := range b.Graph.Lexicon().Words(b.Graph.Neighbors(b.id(word))) {
		if next == b.To || !b.Hidden(next) {
			choices = append(choices, next)
		}
	}
	return choices
}

// ChoicesBefore lists the words that the picker offers before a tail's head.
func (b Board) ChoicesBefore(head string) []string {
	words := b.Graph.Lexicon()
	candidates := words.Words(b.Graph.Neighbors(b.id(head)))
	// Under one-way rules, the graph has no link back to the words that grow into this one.
	letters := lexicon.Letters(head)
	for i := range letters {
		shorter := strings.Join(slices.Concat(letters[:i], letters[i+1:]), "")
		if _, known := words.Find(shorter); known {
			candidates = append(candidates, shorter)
		}
	}
	choices := []string{}
	for _, word := range candidates {
		_, err := b.Graph.Rules().Step(word, head)
		if err == nil && (word == b.From || !b.Hidden(word)) {
			choices = append(choices, word)
		}
	}
	slices.SortFunc(choices, func(x, y string) int { return int(b.id(x) - b.id(y)) })
	return slices.Compact(choices)
}

// id finds a word that is known to be in the board's dictionary version.
func (b Board) id(word string) lexicon.ID {
	id, _ := b.Graph.Lexicon().Find(word)
	return id
}
