package schedule

import (
	"context"
	"errors"
	"slices"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/guard"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// errOutdated says that the catalog changed while a puzzle was being made.
var errOutdated = errors.New("the catalog has changed")

// lockedSlot is a slot whose track is locked, with the words as they are now.
type lockedSlot struct {
	q     *query.Queries
	slot  Slot
	track puzzle.Track
	maze  catalog.Maze
	// row is the slot's puzzle. It has no ID if there is none.
	row query.Puzzle
}

// revision decides what a slot is to hold. A puzzle without an ID means nothing.
type revision func(context.Context, lockedSlot) (query.Puzzle, error)

// slotOf is the place of a daily puzzle.
func slotOf(p Puzzle) Slot { return Slot{Dictionary: p.Dictionary, Track: p.Track, Date: p.Date} }

// Recheck brings a dictionary's unopened puzzles up to date with its latest
// version and its language's lists. A pair stays if it is still fair or, where
// an admin insisted on it, still has a clean ladder.
func (s *Schedule) Recheck(ctx context.Context, dictionary string) error {
	// A puzzle that is being made from older words must be stored before the
	// list is read, and any later one is made from the new words.
	err := s.db.Tx(ctx, func(q *query.Queries) error {
		for _, track := range Tracks() {
			if err := lockTrack(ctx, q, dictionary, track.Name); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	rows, err := s.db.UnopenedPuzzles(ctx, dictionary)
	if err != nil {
		return err
	}
	for _, row := range rows {
		_, err := s.revise(ctx, slotOf(PuzzleOf(row)), s.keepOrMake)
		if err != nil && fault.CodeOf(err) != fault.TrackUnavailable {
			return err
		}
	}
	return nil
}

const leastPar, kidsMostPar = 2, 4

// survives gives a scheduled pair's par under the maker's words, or −1 if it
// has no clean ladder, and reports whether it still makes a daily puzzle.
func survives(maker puzzle.Maker, pair puzzle.Pair, forced bool) (par int, ok bool) {
	par, fair := maker.Fair(pair.From, pair.To)
	if fair {
		return par, par >= leastPar && (forced || !maker.Kids || par <= kidsMostPar)
	}
	par = maker.Par(pair.From, pair.To)
	shown := !maker.Hidden(pair.From) && !maker.Hidden(pair.To)
	return par, forced && shown && par >= leastPar && par <= mostPar
}

// revise runs a revision, and starts again if the catalog changes under it.
func (s *Schedule) revise(ctx context.Context, slot Slot, decide revision) (query.Puzzle, error) {
	for {
		if err := s.catalog.Refresh(ctx); err != nil {
			return query.Puzzle{}, err
		}
		if row, err := s.reviseAt(ctx, s.catalog.Revision(), slot, decide); !errors.Is(err, errOutdated) {
			return row, err
		}
	}
}

func (s *Schedule) reviseAt(ctx context.Context, known int64, slot Slot, decide revision) (row query.Puzzle, err error) {
	d, track, err := s.locate(ctx, slot)
	if err != nil {
		return row, err
	}
	at := lockedSlot{slot: slot, track: track, maze: catalog.Maze{Edition: catalog.Edition{Dictionary: d}}}
	if at.runs() {
		if at.maze, err = s.catalog.Maze(ctx, catalog.Ref{Dictionary: d.Slug, Version: d.Version, Rules: string(track.Rules)}); err != nil {
			return row, err
		}
	}
	err = s.db.Tx(ctx, func(q *query.Queries) error {
		at.q = q
		if err := at.lock(ctx, known); err != nil {
			return err
		}
		row, err = decide(ctx, at)
		return err
	})
	if err == nil && row.ID == "" {
		err = d.NoDailyOn(track.Name)
	}
	return row, err
}

// lock takes the track and reads the slot, if the catalog is still as known.
func (d *lockedSlot) lock(ctx context.Context, known int64) error {
	if err := lockTrack(ctx, d.q, d.slot.Dictionary, d.slot.Track); err != nil {
		return err
	}
	current, err := d.q.CatalogRevision(ctx)
	if err != nil {
		return err
	}
	if current != known {
		return errOutdated
	}
	return d.read(ctx)
}

// read locks the slot's row, which keeps it from being opened meanwhile.
func (d *lockedSlot) read(ctx context.Context) (err error) {
	d.row, err = d.q.LockDailyPuzzle(ctx, d.slot.Dictionary, d.slot.Track, d.slot.Date.Time())
	if db.IsMissing(err) {
		return nil
	}
	return err
}

// runs reports whether the track gets daily puzzles. If not, the maze is empty.
func (d lockedSlot) runs() bool { return slices.Contains(d.maze.DailyTracks(), d.track.Name) }

func (s *Schedule) keepOrMake(ctx context.Context, d lockedSlot) (query.Puzzle, error) {
	if !pending(d.row) {
		return d.row, nil
	}
	if d.runs() {
		pair := puzzle.Titled{Pair: puzzle.Pair{From: d.row.FromWord, To: d.row.ToWord}, Title: d.row.Title}
		var ok bool
		if pair.Par, ok = PuzzleOf(d.row).Survives(makerOf(d.maze, d.clued())); ok {
			return s.store(ctx, d, pair, origin{byHand: d.row.ByHand, forced: d.row.Forced})
		}
		row, err := s.make(ctx, d, s.dice(d.slot))
		if err != nil {
			return row, err
		}
		if row.ID != "" {
			return row, d.markReplaced(ctx)
		}
	}
	return query.Puzzle{}, d.q.DropUnopenedPuzzle(ctx, d.row.ID)
}

// markReplaced outdates the admins' pages that show the pair that the slot had.
func (d lockedSlot) markReplaced(ctx context.Context) error {
	if d.row.ID == "" {
		return nil
	}
	return guard.Claim(ctx, d.q, 0, guard.Day(d.slot.Dictionary, d.slot.Track, d.slot.Date).Unchecked())
}

// origin says how a pair was chosen. It is zero for a generated one.
type origin struct{ byHand, forced bool }

func (s *Schedule) store(ctx context.Context, d lockedSlot, pair puzzle.Titled, by origin) (query.Puzzle, error) {
	key, err := keyOf(d.maze, pair.Pair, d.clued())
	if err != nil {
		return query.Puzzle{}, err
	}
	if d.row.ID != "" {
		return d.q.RewritePuzzle(ctx, query.RewritePuzzleParams{
			ID: d.row.ID, DictionaryVersion: d.maze.Version, FromWord: pair.From, ToWord: pair.To, Par: pair.Par, Title: pair.Title,
			Ladder: key.ladder, Clues: key.clues, ByHand: by.byHand, Forced: by.forced,
		})
	}
	return d.q.AddPuzzle(ctx, query.AddPuzzleParams{
		ID: db.NewID(), Kind: string(Daily), Dictionary: d.maze.Slug, DictionaryVersion: d.maze.Version,
		Rules: string(d.track.Rules), FromWord: pair.From, ToWord: pair.To, Par: pair.Par, Title: pair.Title,
		Track: &d.slot.Track, Date: new(d.slot.Date.Time()), CreatedAt: s.now(), Ladder: key.ladder, Clues: key.clues, ByHand: by.byHand, Forced: by.forced,
	})
}
