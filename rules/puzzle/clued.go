package puzzle

import (
	"slices"
	"strings"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
)

// CluedTrack is the series of dailies that give a clue for each rung and keep
// their last word back. It is not among [Tracks], whose pairs any solver can do.
func CluedTrack() Track {
	return Track{Name: "clued", Rules: ladder.Classic, MinLetters: 4, MaxLetters: 4, pars: week{4, 4, 5, 5, 6, 6, 7}}
}

// Only is a maker whose ladders keep to the words that fit.
func (m Maker) Only(fits func(word string) bool) Maker {
	hidden := m.Hidden
	m.Hidden = func(word string) bool { return !fits(word) || hidden != nil && hidden(word) }
	m.memory = nil
	return m
}

// FairLadder is a shortest ladder of familiar words, or nil if the pair is not fair.
func (m Maker) FairLadder(from, to string) []string {
	if _, fair := m.Fair(from, to); !fair {
		return nil
	}
	start, end, _ := m.findEnds(from, to)
	unfamiliar := func(id lexicon.ID) bool { return m.shownTier(id) < lexicon.Familiar }
	return m.Graph.Lexicon().Words(m.Graph.Solve(ladder.Query{From: start, To: end, Avoid: unfamiliar}).Ladder)
}

func (b Board) clued() bool { return b.Answers != nil }

// Moves names the move of each step of a clued puzzle.
func (b Board) Moves() (moves []ladder.Move) {
	for i := 1; i < len(b.Answers); i++ {
		moves = append(moves, b.stepTo(i).Move)
	}
	return moves
}

func (b Board) stepTo(rung int) ladder.Step {
	step, _ := b.Graph.Rules().Step(b.Answers[rung-1], b.Answers[rung]) // the answers are a ladder
	return step
}

// answer takes only the next rung's own word. What it says of any other is the
// same whether or not that comes later in the ladder.
func (a Attempt) answer(b Board, end End, word string) error {
	if end == AtTarget {
		return fault.New(fault.InvalidRequest, "A clued ladder is climbed from its first word only.")
	}
	if word == a.Word() || word == b.Answers[a.Steps()+1] {
		return nil
	}
	if _, err := b.Graph.Rules().Step(a.Word(), word); err != nil {
		return fault.New(fault.IllegalMove, "%v. Try again: it costs nothing.", err)
	}
	return fault.New(fault.IllegalMove, "‘%s’ is a good word, but not the one for this clue. Try again: it costs nothing.", word)
}

// PickOn is [Attempt.Pick], which a clued puzzle does without.
func (a Attempt) PickOn(b Board) (Attempt, error) {
	if b.clued() && a.Status == Playing {
		return a, fault.New(fault.InvalidRequest, "A clued ladder has no picker. Take a hint to see a letter.")
	}
	return a.Pick()
}

// lettersToShow is how many hints a rung has. Where the move brings in a
// letter, that one is all that there is to tell.
func (b Board) lettersToShow(rung int) int {
	if move := b.stepTo(rung).Move; move == ladder.Change || move == ladder.Add {
		return 1
	}
	return max(lexicon.Length(b.Answers[rung])-1, 1)
}

// letterHint shows a letter for each level, from the place of the move onwards.
func (b Board) letterHint(rung, level int) Hint {
	step, letters := b.stepTo(rung), lexicon.Letters(b.Answers[rung])
	shown := slices.Repeat([]string{"_"}, len(letters))
	hint := Hint{Level: level, StepsLeft: len(b.Answers) - rung, Move: step.Move, More: level < b.lettersToShow(rung)}
	for i := range level {
		hint.Position = (min(step.To, len(letters)-1) + i) % len(letters)
		hint.Letter = letters[hint.Position]
		shown[hint.Position] = hint.Letter
	}
	hint.Letters = strings.Join(shown, "")
	return hint
}

// ShareOn is [Attempt.SharePhrase] for any board. A clued puzzle gets a square
// for each rung: answered, answered with a hint, or not reached.
func (a Attempt) ShareOn(b Board) phrase.Phrase {
	if !b.clued() {
		return a.SharePhrase(b.Pair)
	}
	var row strings.Builder
	for i, word := range b.Answers[:len(b.Answers)-1] {
		switch {
		case i >= a.Steps():
			row.WriteString("⬜")
		case a.Hinted[word] > 0:
			row.WriteString("💡")
		default:
			row.WriteString("🟦")
		}
	}
	return phrase.Join("\n", a.summary(b.Par), phrase.Of(phrase.Verbatim, row.String()))
}
