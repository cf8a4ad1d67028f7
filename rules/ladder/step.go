package ladder

import (
	"slices"

	"github.com/wordlink/wordlink/rules/ladder/internal/edit"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// Step is a move and where it happens. Positions count letters from 0: From in
// the old word, and To in the new one.
//
// They differ only for a [Swap], where From < To, and for a [Shift], where the
// letter leaves From and lands at To. For a [Wildcard] both are the first
// position at which the words differ.
type Step struct {
	Move     Move
	From, To int
}

var moveOfKind = [...]Move{
	edit.Change: Change,
	edit.Add:    Add,
	edit.Remove: Remove,
	edit.Swap:   Swap,
	edit.Shift:  Shift,
}

// Step names the step between two normalized words, or says in a player's
// terms why there is none. It consults no dictionary.
func (r Rules) Step(from, to string) (Step, error) {
	if step, ok := r.plainASCIIStep(from, to); ok {
		return step, nil
	}
	a, b := lexicon.Letters(from), lexicon.Letters(to)
	kind, i, j := edit.Between(a, b)
	if move := moveOfKind[kind]; r.allows(move) {
		return Step{Move: move, From: i, To: j}, nil
	}
	if r.Wildcard != "" && kind != edit.Same {
		if kind, _, _ := edit.Between(r.withoutWild(a), r.withoutWild(b)); kind != edit.Several {
			at := edit.SharedPrefix(a, b)
			return Step{Move: Wildcard, From: at, To: at}, nil
		}
	}
	return Step{}, r.refusal(from, to, kind)
}

// plainASCIIStep spares the usual step the cost of splitting words into letters.
func (r Rules) plainASCIIStep(from, to string) (Step, bool) {
	if !edit.IsASCII(from) || !edit.IsASCII(to) {
		return Step{}, false
	}
	kind, i, j := edit.Between([]byte(from), []byte(to))
	return Step{Move: moveOfKind[kind], From: i, To: j}, r.allows(moveOfKind[kind])
}

func (r Rules) withoutWild(letters []string) []string {
	return slices.DeleteFunc(slices.Clone(letters), func(letter string) bool { return letter == r.Wildcard })
}
