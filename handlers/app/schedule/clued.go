package schedule

import (
	"context"
	"slices"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// daysApart is how far a titled pair's clued day must be from its day on
// another track, where its last word is in plain view.
const daysApart = 30

// answerKey is what a clued puzzle keeps from its players. It is empty for any other.
type answerKey struct{ ladder, clues []string }

// Revealed is the puzzle with its last word, for an admin or a player whose attempt has ended.
func (p Puzzle) Revealed() Puzzle {
	p.To = p.Pair().To
	return p
}

// TargetLength is the letters in the last word, even while that is kept back.
func (p Puzzle) TargetLength() int { return lexicon.Length(p.Pair().To) }

// Clues has one for each step of a clued puzzle.
func (p Puzzle) Clues() []string {
	if !p.Clued {
		return nil
	}
	return p.key.clues
}

// Board sets the puzzle on its maze.
func (p Puzzle) Board(maze catalog.Maze) puzzle.Board {
	board := maze.Board(p.Pair())
	if p.Clued {
		board.Answers = p.key.ladder
	}
	return board
}

// Survives gives a scheduled puzzle's par under the maker's words, or −1 if it has no
// ladder, and reports whether it can stay. A clued one needs its own ladder to stay fair.
func (p Puzzle) Survives(maker puzzle.Maker) (par int, ok bool) {
	if p.Clued {
		maker = maker.Only(func(word string) bool { return slices.Contains(p.key.ladder, word) })
	}
	return survives(maker, p.Pair(), p.forced)
}

// makerOf keeps to the words with a clue, if the puzzle is to be clued.
func makerOf(maze catalog.Maze, clued bool) puzzle.Maker {
	if !clued {
		return maze.Maker()
	}
	return maze.Maker().Only(func(word string) bool { return clueOf(maze, word) != "" })
}

func clueOf(maze catalog.Maze, word string) string {
	id, known := maze.Words.Find(word)
	if !known {
		return ""
	}
	return maze.Clue(id)
}

func keyOf(maze catalog.Maze, pair puzzle.Pair, clued bool) (answerKey, error) {
	if !clued {
		return answerKey{}, nil
	}
	words := makerOf(maze, true).FairLadder(pair.From, pair.To)
	if words == nil {
		return answerKey{}, fault.New(fault.NoLadder, "No shortest ladder from ‘%s’ to ‘%s’ has a clue for every word. Try other words.", pair.From, pair.To)
	}
	return answerKey{ladder: words, clues: db.Map(words[1:], func(word string) string { return clueOf(maze, word) })}, nil
}

func (d lockedSlot) clued() bool { return d.track.Name == puzzle.CluedTrack().Name }

// titles are the titled pairs on offer for the slot. The clued track borrows
// the others', and neither side takes one that the other has around that date.
func (d lockedSlot) titles(ctx context.Context) ([]puzzle.Titled, error) {
	titles := dicts.Titles(d.slot.Dictionary, d.slot.Track)
	if d.clued() {
		for _, track := range puzzle.Tracks() {
			if track.Rules == d.track.Rules {
				titles = append(titles, dicts.Titles(d.slot.Dictionary, track.Name)...)
			}
		}
		// A pair that is kept for a date stays with its own track.
		titles = slices.DeleteFunc(titles, func(t puzzle.Titled) bool { return t.Date != "" })
	}
	taken, err := d.q.PairsAcross(ctx, query.PairsAcrossParams{
		Dictionary: d.slot.Dictionary, Clued: !d.clued(), First: (d.slot.Date - daysApart).Time(), Last: (d.slot.Date + daysApart).Time(),
	})
	return slices.DeleteFunc(titles, func(t puzzle.Titled) bool {
		return slices.Contains(taken, query.PairsAcrossRow{FromWord: t.From, ToWord: t.To})
	}), err
}
