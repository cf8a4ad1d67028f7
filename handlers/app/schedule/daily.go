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

// Site has the settings that puzzles are named, numbered and chosen by.
func (s *Schedule) Site() catalog.Site { return s.catalog.Site() }

// Daily is the puzzle of a day that has begun in the zone. An empty
// dictionary, track or date stands for the default one, or for today.
func (s *Schedule) Daily(ctx context.Context, dictionary, track, date string, zone player.Zone) (Puzzle, error) {
	today := s.Today(zone)
	slot := Slot{Dictionary: cmp.Or(dictionary, s.Site().Dictionary), Track: cmp.Or(track, DefaultTrack), Date: today}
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
	d, track, err := s.locate(ctx, slot)
	if err != nil {
		return query.Puzzle{}, err
	}
	row, err := s.db.DailyPuzzle(ctx, slot.Dictionary, slot.Track, slot.Date.Time())
	switch {
	case db.IsMissing(err) && !slices.Contains(d.DailyTracks(), track.Name):
		return row, d.NoDailyOn(track.Name)
	case db.IsMissing(err), err == nil && pending(row) && row.DictionaryVersion != d.Version:
		return s.revise(ctx, slot, s.keepOrMake)
	}
	return row, err
}

func (s *Schedule) locate(ctx context.Context, slot Slot) (catalog.Dictionary, puzzle.Track, error) {
	d, err := s.catalog.Dictionary(ctx, slot.Dictionary)
	if err != nil {
		return d, puzzle.Track{}, err
	}
	track, err := FindTrack(slot.Track)
	if err == nil && slot.Date < s.Site().FirstDay {
		err = fault.New(fault.NotFound, "There is no puzzle for %s. The first is for %s.", slot.Date, s.Site().FirstDay)
	}
	return d, track, err
}

// pending reports whether a puzzle is still to be opened, and so may change.
func pending(row query.Puzzle) bool { return row.OpenedAt == nil && row.WithdrawnAt == nil }

// Tracks lists every track, the clued one last.
func Tracks() []puzzle.Track { return append(puzzle.Tracks(), puzzle.CluedTrack()) }

// FindTrack reads the name of a track.
func FindTrack(name string) (puzzle.Track, error) {
	if clued := puzzle.CluedTrack(); name == clued.Name {
		return clued, nil
	}
	track, ok := puzzle.TrackNamed(name)
	if !ok {
		return track, fault.New(fault.InvalidRequest, "%.40q is not a track. Choose classic, mini, five, link or clued.", name)
	}
	return track, nil
}

// make stores a pair that the track has not had, if it can find one.
func (s *Schedule) make(ctx context.Context, d lockedSlot, dice *rand.Rand) (query.Puzzle, error) {
	day, err := dayOf(ctx, d.q, d.slot, d.track)
	if err != nil {
		return query.Puzzle{}, err
	}
	if day.Titled, err = d.titles(ctx); err != nil {
		return query.Puzzle{}, err
	}
	// Yesterday in UTC is still today somewhere.
	day.Past = day.Date < s.Today(player.UTC)-1
	pair, ok := makerOf(d.maze, d.clued()).Choose(day, dice)
	if !ok {
		return query.Puzzle{}, nil
	}
	return s.store(ctx, d, pair, origin{})
}

// dayOf reads what a slot's track has had.
func dayOf(ctx context.Context, q *query.Queries, slot Slot, track puzzle.Track) (puzzle.Day, error) {
	rows, err := q.UsedPairs(ctx, slot.Dictionary, slot.Track)
	day := puzzle.Day{Track: track, Date: slot.Date}
	for _, row := range rows {
		pair := puzzle.Pair{From: row.FromWord, To: row.ToWord, Par: row.Par}
		day.Used = append(day.Used, pair)
		if apart := puzzle.DateOf(row.Date) - day.Date; max(apart, -apart) <= puzzle.NearbyDays {
			day.Nearby = append(day.Nearby, pair)
		}
	}
	return day, err
}

func (s *Schedule) dice(slot Slot) *rand.Rand {
	mac := hmac.New(sha256.New, s.secret)
	mac.Write(fmt.Appendf(nil, "%s %s %s", slot.Dictionary, slot.Track, slot.Date))
	return rand.New(rand.NewChaCha8([32]byte(mac.Sum(nil))))
}
