package puzzle

import (
	"cmp"
	"slices"
	"time"

	"github.com/wordlink/wordlink/rules/fault"
)

// End says where a move is made: on the ladder that grows from the start word,
// or on the tail, which is built back from the target.
type End string

// The ends. The zero End is [AtStart].
const (
	AtStart  End = "start"
	AtTarget End = "target"
	// AtEither plays a word wherever it fits, and at the start if it fits both.
	AtEither End = "either"
)

func (e End) check() error {
	if e == "" || e == AtStart || e == AtTarget || e == AtEither {
		return nil
	}
	return fault.New(fault.InvalidRequest, "%.40q is not an end. Choose start, target or either.", string(e))
}

var errTooLong = fault.New(fault.InvalidRequest, "A ladder holds at most %d words. Back up and try a shorter way.", MaxLadderWords)

// StepAt plays a word at one end. One that is already on that part backs up to
// it. Like every move, it solves the attempt if the two parts then meet.
func (a Attempt) StepAt(b Board, end End, typed string, now time.Time) (Attempt, error) {
	if err := end.check(); err != nil {
		return a, err
	}
	if a.Status != Playing {
		if a.Status == Solved && b.Graph.Lexicon().Language().Normalize(typed) == cmp.Or(a.Winning, b.To) {
			return a, nil
		}
		return a, errAttemptOver
	}
	id, err := FindWord(b.Graph.Lexicon(), b.Dictionary, typed)
	if err != nil {
		return a, err
	}
	word := b.Graph.Lexicon().Word(id)
	if b.clued() {
		if err := a.answer(b, end, word); err != nil {
			return a, err
		}
	}
	if end == AtEither {
		if end, err = a.endFor(b, word); err != nil {
			return a, err
		}
	}
	part := a.part(b, end)
	path := part.pathTo(part.At)
	if index := slices.Index(part.words(path), word); index >= 0 {
		part.At = path[index]
		return a.move(b, end, part, now)
	}
	from, to := part.Word(), word
	if end == AtTarget {
		from, to = to, from
	}
	if _, err := b.Graph.Rules().Step(from, to); err != nil {
		return a, fault.New(fault.IllegalMove, "%v.", err)
	}
	if len(path) >= MaxLadderWords {
		return a, errTooLong
	}
	return a.move(b, end, part.climb(word), now)
}

// endFor finds where a word fits. The target itself is always an attempt to
// finish, so typing it too soon does not undo the tail.
func (a Attempt) endFor(b Board, word string) (End, error) {
	_, fromLast := b.Graph.Rules().Step(a.Word(), word)
	if fromLast == nil || word == b.To || slices.Contains(a.Ladder(), word) {
		return AtStart, nil
	}
	tail := a.part(b, AtTarget)
	_, toHead := b.Graph.Rules().Step(word, tail.Word())
	switch {
	case toHead == nil || slices.Contains(tail.Ladder(), word):
		return AtTarget, nil
	case tail.At == 0:
		return AtStart, nil
	}
	return "", fault.New(fault.IllegalMove, "%v, and %v.", fromLast, toHead)
}

// BackAt makes the word at index the last of [Trail.Ladder], or the first of [Trail.Tail].
func (a Attempt) BackAt(b Board, end End, index int, now time.Time) (Attempt, error) {
	if err := a.checkBack(end); err != nil {
		return a, err
	}
	return a.moveAlongPart(b, end, a.part(b, end).At, index, now)
}

// ResumeAt takes up one of [Trail.Branches] or [Trail.TailBranches] again, as
// far as its word at index.
func (a Attempt) ResumeAt(b Board, end End, branch, index int, now time.Time) (Attempt, error) {
	if err := a.checkBack(end); err != nil {
		return a, err
	}
	tip, err := a.part(b, end).branchTip(branch)
	if err != nil {
		return a, err
	}
	return a.moveAlongPart(b, end, tip, index, now)
}

func (a Attempt) checkBack(end End) error {
	switch {
	case end == AtEither:
		return fault.New(fault.InvalidRequest, "Say which end to back up: start or target.")
	case a.Status != Playing:
		return errAttemptOver
	}
	return end.check()
}

func (a Attempt) moveAlongPart(b Board, end End, tip, index int, now time.Time) (Attempt, error) {
	part := a.part(b, end)
	path := part.pathTo(tip)
	if end == AtTarget {
		slices.Reverse(path)
	}
	node, err := nodeAt(path, index)
	if err != nil {
		return a, err
	}
	part.At = node
	return a.move(b, end, part, now)
}

// part is the tree that grows from one end.
func (t Trail) part(b Board, end End) Trail {
	switch {
	case end != AtTarget:
		return Trail{Nodes: t.Nodes, At: t.At}
	case t.TailNodes == nil:
		return trailFrom(b.To)
	}
	return t.tail()
}

// move puts a changed part in place, and joins the parts if they now meet.
func (a Attempt) move(b Board, end End, part Trail, now time.Time) (Attempt, error) {
	if part.At == a.part(b, end).At {
		return a, nil
	}
	next, err := a.counted()
	if err != nil {
		return a, err
	}
	next.TailMovedLast = end == AtTarget
	if end == AtTarget {
		next.TailNodes, next.TailAt = part.Nodes, part.At
	} else {
		next.Nodes, next.At = part.Nodes, part.At
	}
	trail, met := next.joined(b)
	words := len(trail.Ladder())
	if !met && trail.TailAt > 0 {
		words += len(trail.Tail())
	}
	if words > MaxLadderWords {
		return a, errTooLong
	}
	if !met {
		return next, nil
	}
	next.Trail = trail
	if part.Word() != b.To {
		next.Winning = part.Word()
	}
	return next.end(Solved, now), nil
}

// joined carries the ladder on through the tail, if the parts meet: at the
// first word that they share, or by a step from the last word to a head that
// the player put there.
func (t Trail) joined(b Board) (Trail, bool) {
	tail := t.part(b, AtTarget)
	fromTarget := tail.Ladder()
	for _, node := range t.pathTo(t.At) {
		if shared := slices.Index(fromTarget, t.Nodes[node].Word); shared >= 0 {
			t.At, t.TailAt = node, tail.pathTo(tail.At)[shared]
			return t.climb(reversed(fromTarget[:shared])...), true
		}
	}
	if tail.At == 0 {
		return t, false
	}
	if _, err := b.Graph.Rules().Step(t.Word(), tail.Word()); err != nil {
		return t, false
	}
	return t.climb(reversed(fromTarget)...), true
}
