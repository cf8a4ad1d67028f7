package schedule

import (
	"context"
	"fmt"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/internal/dice"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// Choice is what an admin wants of a day. With a title and no words, the day
// keeps its pair. With neither, it gets another generated one.
type Choice struct {
	Date            puzzle.Date
	From, To, Title string
	// Force accepts a pair that has a clean ladder but is not fair.
	Force bool
}

// Outcome is what came of a [Choice].
type Outcome struct {
	// Before has no ID if the day had no puzzle.
	Before, After query.Puzzle
	Refusal       error
}

// UnfairError refuses a pair that [Choice.Force] would let through.
type UnfairError struct{ Reason string }

func (e *UnfairError) Error() string { return e.Unwrap().Error() }

// Unwrap is the refusal.
func (e *UnfairError) Unwrap() error {
	return fault.New(fault.InvalidRequest, "That pair is not fair: %s.", e.Reason)
}

var errOpened = fault.New(fault.WrongPhase, "Players have opened this puzzle, so it cannot change. You can withdraw it.")

// Set makes one or more choices on a track, in one transaction. It ends by
// calling settle with their outcomes, and stores nothing if that fails.
func (s *Schedule) Set(ctx context.Context, dictionary, track string, choices []Choice, settle func(*query.Queries, []Outcome) error) error {
	earliest := Slot{Dictionary: dictionary, Track: track, Date: choices[0].Date}
	for _, choice := range choices {
		earliest.Date = min(earliest.Date, choice.Date)
	}
	_, err := s.revise(ctx, earliest, func(ctx context.Context, d lockedSlot) (query.Puzzle, error) {
		outcomes := make([]Outcome, len(choices))
		for i, choice := range choices {
			d.slot.Date = choice.Date
			if err := d.read(ctx); err != nil {
				return query.Puzzle{}, err
			}
			row, err := s.set(ctx, d, choice)
			if err == nil && row.ID == "" {
				err = d.maze.NoDailyOn(d.track.Name)
			}
			if code := fault.CodeOf(err); code == fault.Internal || code == fault.TrackUnavailable {
				return row, err
			}
			outcomes[i] = Outcome{Before: d.row, After: row, Refusal: err}
		}
		return outcomes[0].After, settle(d.q, outcomes)
	})
	return err
}

func (s *Schedule) set(ctx context.Context, d lockedSlot, choice Choice) (query.Puzzle, error) {
	title, err := puzzle.CleanTitle(choice.Title)
	wordless := choice.From == "" && choice.To == ""
	switch {
	case err != nil:
		return query.Puzzle{}, err
	case d.row.OpenedAt != nil:
		return query.Puzzle{}, errOpened
	case !d.runs():
		return query.Puzzle{}, nil
	case wordless && title == "":
		return s.make(ctx, d, dice.New())
	case wordless && d.row.ID == "":
		return query.Puzzle{}, fault.New(fault.InvalidRequest, "That day has no pair yet. Give its two words with the title.")
	case wordless:
		choice.From, choice.To, choice.Force = d.row.FromWord, d.row.ToWord, choice.Force || d.row.Forced
	}
	// Every rung of a clued puzzle is asked for by name, so it has to be fair.
	by := origin{byHand: true, forced: choice.Force && !d.clued()}
	pair, err := d.readPair(choice.From, choice.To, by.forced)
	if err != nil {
		return query.Puzzle{}, err
	}
	return s.store(ctx, d, puzzle.Titled{Pair: pair, Title: title}, by)
}

// readPair holds a typed pair to the standard of a generated one, unless it is forced.
func (d lockedSlot) readPair(from, to string, forced bool) (pair puzzle.Pair, err error) {
	if pair.From, err = readEnd(d.maze, d.track, from); err != nil {
		return pair, err
	}
	if pair.To, err = readEnd(d.maze, d.track, to); err != nil {
		return pair, err
	}
	var ok bool
	pair.Par, ok = survives(d.maze.Maker(), pair, forced)
	switch {
	case ok:
		return pair, nil
	case pair.Par < 0 && d.maze.Board(pair).Solution() == nil:
		return pair, fault.New(fault.NoLadder, "No ladder joins ‘%s’ and ‘%s’.", pair.From, pair.To)
	case pair.Par < 0:
		return pair, fault.New(fault.NoLadder, "No ladder joins ‘%s’ and ‘%s’ without a blocked or sensitive word.", pair.From, pair.To)
	case pair.Par < leastPar || pair.Par > mostPar:
		return pair, fault.New(fault.InvalidRequest, "That pair has par %d. A daily puzzle needs from %d to %d.", pair.Par, leastPar, mostPar)
	case d.clued():
		return pair, fault.New(fault.InvalidRequest, "A clued puzzle has to be fair, and this is not: %s.", Unfairness(d.maze, pair))
	}
	return pair, &UnfairError{Reason: Unfairness(d.maze, pair)}
}

// Unfairness is a clause that says why a pair with a clean ladder would not be
// generated, or empty if it could be.
func Unfairness(maze catalog.Maze, pair puzzle.Pair) string {
	maker := maze.Maker()
	fewest, fair := maker.Fair(pair.From, pair.To)
	switch {
	case fair && maker.Kids && pair.Par > kidsMostPar:
		return fmt.Sprintf("its par is %d, and children get at most %d", pair.Par, kidsMostPar)
	case fair:
		return ""
	case fewest < pair.Par:
		return fmt.Sprintf("its par is %d, but a blocked or sensitive word gives a short cut", pair.Par)
	}
	return fmt.Sprintf("no ladder of %d steps has only familiar words. The best is %s", pair.Par, lexicon.Chain(maze.Board(pair).Solution()...))
}

func readEnd(maze catalog.Maze, track puzzle.Track, typed string) (string, error) {
	id, err := maze.Find(typed)
	if err != nil {
		return "", err
	}
	word := maze.Words.Word(id)
	if maze.Blocklist.Hides(word) {
		return "", fault.New(fault.InvalidRequest, "‘%s’ is on the blocked or the sensitive list.", word)
	}
	if n := lexicon.Length(word); n < track.MinLetters || n > track.MaxLetters {
		letters := fmt.Sprint(track.MinLetters)
		if track.MaxLetters > track.MinLetters {
			letters += fmt.Sprint(" to ", track.MaxLetters)
		}
		return "", fault.New(fault.InvalidRequest, "The %s track takes words of %s letters, and ‘%s’ has %d.", track.Name, letters, word, n)
	}
	return word, nil
}

// Partners lists fair pairs for a slot that begin with the typed word and that
// its track has not had, the best first.
func (s *Schedule) Partners(ctx context.Context, slot Slot, typed string, limit int) ([]puzzle.Pair, error) {
	d, track, err := s.locate(ctx, slot)
	if err != nil {
		return nil, err
	}
	maze, err := s.catalog.Maze(ctx, catalog.Ref{Dictionary: d.Slug, Version: d.Version, Rules: string(track.Rules)})
	if err != nil {
		return nil, err
	}
	word, err := readEnd(maze, track, typed)
	if err != nil {
		return nil, err
	}
	day, err := dayOf(ctx, s.db.Queries, slot, track)
	if err != nil {
		return nil, err
	}
	var pairs []puzzle.Pair
	err = s.catalog.Brief(ctx, func() error {
		pairs = makerOf(maze, track == puzzle.CluedTrack()).Partners(day, word, limit)
		return nil
	})
	return pairs, err
}
