package schedule

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// DefaultTrack is the track that an empty name stands for.
const DefaultTrack = "classic"

// Slot is the place of one daily puzzle.
type Slot struct {
	Dictionary string
	Track      string
	Date       puzzle.Date
}

// Today is the date in a zone, on the server's clock.
func (s *Schedule) Today(zone player.Zone) puzzle.Date {
	return puzzle.DateOf(s.now().In(zone.Location()))
}

// Daily is the puzzle of a day that has begun in the zone. An empty
// dictionary, track or date stands for the default one, or for today.
func (s *Schedule) Daily(ctx context.Context, dictionary, track, date string, zone player.Zone) (Puzzle, error) {
	today := s.Today(zone)
	slot := Slot{Dictionary: cmp.Or(dictionary, catalog.DefaultDictionary), Track: cmp.Or(track, DefaultTrack), Date: today}
	if date != "" {
		var err error
		if slot.Date, err = puzzle.ParseDate(date); err != nil {
			return Puzzle{}, err
		}
	}
	if err := CheckOpen(slot.Date, today); err != nil {
		return Puzzle{}, err
	}
	return s.open(ctx, cacheKey{slot: slot}, func() (query.Puzzle, error) { return s.Fill(ctx, slot) })
}

// Fill finds the puzzle of a slot on any date, or makes it. That does not open
// it, so the result is for an admin's eyes only.
func (s *Schedule) Fill(ctx context.Context, slot Slot) (query.Puzzle, error) {
	d, err := s.catalog.Dictionary(ctx, slot.Dictionary)
	if err != nil {
		return query.Puzzle{}, err
	}
	track, err := FindTrack(slot.Track)
	if err != nil {
		return query.Puzzle{}, err
	}
	if slot.Date < puzzle.FirstDate {
		return query.Puzzle{}, fault.New(fault.NotFound, "There is no puzzle for %s. The first is for %s.", slot.Date, puzzle.FirstDate)
	}
	row, err := s.db.DailyPuzzle(ctx, slot.Dictionary, slot.Track, slot.Date.Time())
	if !db.IsMissing(err) {
		return row, err
	}
	if !slices.Contains(d.Tracks, track.Name) {
		return row, errNoTrack(d, track)
	}
	maze, err := s.catalog.Maze(ctx, catalog.Ref{Dictionary: d.Slug, Version: d.Version, Rules: string(track.Rules)})
	if err != nil {
		return row, err
	}
	err = s.db.Tx(ctx, func(q *query.Queries) error {
		row, err = s.make(ctx, q, slot, track, maze)
		return err
	})
	return row, err
}

// FindTrack reads the name of a track.
func FindTrack(name string) (puzzle.Track, error) {
	track, ok := puzzle.TrackNamed(name)
	if !ok {
		return track, fault.New(fault.InvalidRequest, "%.40q is not a track. Choose classic, mini, five or link.", name)
	}
	return track, nil
}

// LockTrack makes others wait before they choose a pair for the slot's track,
// so that no two choose the same one.
func LockTrack(ctx context.Context, q *query.Queries, slot Slot) error {
	return q.Lock(ctx, "daily "+slot.Dictionary+" "+slot.Track)
}

// UsedPairs lists the pairs of the slot's track, least recently used first.
func UsedPairs(ctx context.Context, q *query.Queries, slot Slot) ([]puzzle.Pair, error) {
	rows, err := q.UsedPairs(ctx, slot.Dictionary, slot.Track)
	used := make([]puzzle.Pair, len(rows))
	for i, row := range rows {
		used[i] = puzzle.Pair{From: row.FromWord, To: row.ToWord, Par: row.Par}
	}
	return used, err
}

func (s *Schedule) make(ctx context.Context, q *query.Queries, slot Slot, track puzzle.Track, maze catalog.Maze) (query.Puzzle, error) {
	if err := LockTrack(ctx, q, slot); err != nil {
		return query.Puzzle{}, err
	}
	if row, err := q.DailyPuzzle(ctx, slot.Dictionary, slot.Track, slot.Date.Time()); !db.IsMissing(err) {
		return row, err
	}
	used, err := UsedPairs(ctx, q, slot)
	if err != nil {
		return query.Puzzle{}, err
	}
	pair, ok := maze.Maker().Daily(track, slot.Date.Weekday(), used, s.dice(slot))
	if !ok {
		return query.Puzzle{}, errNoTrack(maze.Dictionary, track)
	}
	return q.AddPuzzle(ctx, query.AddPuzzleParams{
		ID: db.NewID(), Kind: string(Daily), Dictionary: maze.Slug, DictionaryVersion: maze.Version,
		Rules: string(track.Rules), FromWord: pair.From, ToWord: pair.To, Par: pair.Par,
		Track: &slot.Track, Date: new(slot.Date.Time()), CreatedAt: s.now(),
	})
}

func (s *Schedule) dice(slot Slot) *rand.Rand {
	mac := hmac.New(sha256.New, s.secret)
	mac.Write(fmt.Appendf(nil, "%s %s %s", slot.Dictionary, slot.Track, slot.Date))
	return rand.New(rand.NewChaCha8([32]byte(mac.Sum(nil))))
}

func errNoTrack(d catalog.Dictionary, track puzzle.Track) error {
	return fault.New(fault.TrackUnavailable, "%s has no daily puzzle on the %s track.", d.Name, track.Name)
}
