package schedule

import (
	"context"
	"fmt"
	"strings"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/internal/dice"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

var errOpened = fault.New(fault.WrongPhase, "Players have opened this puzzle, so it cannot change. You can withdraw it.")

// Replace gives an unopened slot the typed pair or, if both words are empty,
// another generated one. It calls stored in the same transaction.
func (s *Schedule) Replace(ctx context.Context, slot Slot, from, to string, stored func(*query.Queries, Puzzle) error) (query.Puzzle, error) {
	return s.revise(ctx, slot, func(ctx context.Context, d lockedSlot) (query.Puzzle, error) {
		row, err := s.replace(ctx, d, from, to)
		if err != nil || row.ID == "" {
			return row, err
		}
		return row, stored(d.q, PuzzleOf(row))
	})
}

func (s *Schedule) replace(ctx context.Context, d lockedSlot, from, to string) (query.Puzzle, error) {
	switch {
	case d.row.OpenedAt != nil:
		return query.Puzzle{}, errOpened
	case !d.runs():
		return query.Puzzle{}, nil
	case from == "" && to == "":
		return s.make(ctx, d, dice.New())
	}
	pair, err := d.readPair(from, to)
	if err != nil {
		return query.Puzzle{}, err
	}
	return s.store(ctx, d, pair)
}

// readPair holds a typed pair to the standard of a generated one.
func (d lockedSlot) readPair(from, to string) (pair puzzle.Pair, err error) {
	if pair.From, err = d.readEnd(from); err != nil {
		return pair, err
	}
	if pair.To, err = d.readEnd(to); err != nil {
		return pair, err
	}
	var ok bool
	if pair.Par, ok = Survives(d.maze.Maker(), pair); ok {
		return pair, nil
	}
	if pair.Par < 0 {
		return pair, fault.New(fault.NoLadder, "No ladder joins ‘%s’ and ‘%s’.", pair.From, pair.To)
	}
	if _, fair := d.maze.Maker().Fair(pair.From, pair.To); fair || pair.Par == 0 {
		return pair, fault.New(fault.InvalidRequest, "That pair has par %d. A daily puzzle needs at least 2, and for children at most 4.", pair.Par)
	}
	return pair, fault.New(fault.InvalidRequest, "That pair is not fair: no ladder of %d steps has only familiar words. The best is %s.",
		pair.Par, strings.Join(d.maze.Board(pair).Solution(), " → "))
}

func (d lockedSlot) readEnd(typed string) (string, error) {
	id, err := d.maze.Find(typed)
	if err != nil {
		return "", err
	}
	word := d.maze.Words.Word(id)
	if d.maze.Blocklist.Hides(word) {
		return "", fault.New(fault.InvalidRequest, "‘%s’ is on the blocked or the sensitive list.", word)
	}
	if n := lexicon.Length(word); n < d.track.MinLetters || n > d.track.MaxLetters {
		letters := fmt.Sprint(d.track.MinLetters)
		if d.track.MaxLetters > d.track.MinLetters {
			letters += fmt.Sprint(" to ", d.track.MaxLetters)
		}
		return "", fault.New(fault.InvalidRequest, "The %s track takes words of %s letters, and ‘%s’ has %d.", d.track.Name, letters, word, n)
	}
	return word, nil
}
