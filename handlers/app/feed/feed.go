// Package feed lists a track's latest daily puzzles for feed readers and bots,
// each with an earlier solution that can spoil no ranked game.
package feed

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/cost"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// daysListed is how far back a feed goes, with today.
const daysListed = 7

// Feeds holds the package's use case.
type Feeds struct {
	db       *db.DB
	catalog  *catalog.Catalog
	schedule *schedule.Schedule
	now      func() time.Time
}

// New makes the use case.
func New(database *db.DB, dictionaries *catalog.Catalog, puzzles *schedule.Schedule, now func() time.Time) *Feeds {
	return &Feeds{db: database, catalog: dictionaries, schedule: puzzles, now: now}
}

// Feed is the days of one track that have begun in a zone.
type Feed struct {
	Dictionary catalog.Dictionary
	Track      string
	Zone       player.Zone
	// Updated is when today began.
	Updated time.Time
	// Entries come newest first.
	Entries []Entry
}

// Entry is one day's puzzle.
type Entry struct {
	Puzzle    schedule.Puzzle
	Published time.Time
	// Solution, if there is one, is that of the puzzle Solved.
	Solved   schedule.Puzzle
	Solution []string
}

// Read lists a feed. An empty dictionary or track stands for the default one.
func (f *Feeds) Read(ctx context.Context, dictionary, track string, zone player.Zone) (Feed, error) {
	d, err := f.catalog.Dictionary(ctx, dictionary)
	if err != nil {
		return Feed{}, err
	}
	t, err := schedule.FindTrack(cmp.Or(track, schedule.DefaultTrack))
	if err != nil {
		return Feed{}, err
	}
	if !slices.Contains(d.DailyTracks(), t.Name) {
		return Feed{}, d.NoDailyOn(t.Name)
	}
	now := f.now()
	today := puzzle.DateOf(now.In(zone.Location()))
	feed := Feed{Dictionary: d, Track: t.Name, Zone: zone, Updated: today.Start(zone.Location())}
	oldest := today - daysListed + 1
	puzzles, err := f.puzzles(ctx, feed, puzzle.SettledDate(oldest.Start(zone.Location())), today)
	if err != nil {
		return feed, err
	}
	for i, p := range puzzles {
		if p.Date < oldest {
			break
		}
		entry := Entry{Puzzle: p, Published: p.Date.Start(zone.Location())}
		// The solution is chosen as of publication, so that an entry never changes for it.
		settled := puzzle.SettledDate(entry.Published)
		if at := slices.IndexFunc(puzzles[i:], func(p schedule.Puzzle) bool { return p.Date <= settled }); at >= 0 {
			entry.Solved = puzzles[i+at]
		}
		feed.Entries = append(feed.Entries, entry)
	}
	return feed, f.solve(ctx, feed.Entries, now)
}

// puzzles opens those of some dates, newest first, but for any that is withdrawn.
func (f *Feeds) puzzles(ctx context.Context, feed Feed, first, last puzzle.Date) (puzzles []schedule.Puzzle, err error) {
	for date := last; date >= max(first, f.catalog.Site().FirstDay); date-- {
		p, err := f.schedule.Daily(ctx, feed.Dictionary.Slug, feed.Track, date.String(), feed.Zone)
		if code := fault.CodeOf(err); code == fault.NotFound || code == fault.TrackUnavailable {
			continue
		}
		if err != nil {
			return nil, err
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

// solve gives the entries their solutions. It keeps back that of a clued puzzle,
// whose target is a secret on any day, and that of a pair that is in play again.
func (f *Feeds) solve(ctx context.Context, entries []Entry, now time.Time) error {
	tracks := db.Map(schedule.Tracks(), func(t puzzle.Track) string { return t.Name })
	inPlay, err := f.db.DailyPairsBetween(ctx, tracks, (puzzle.SettledDate(now) + 1).Time(), puzzle.LatestDate(now).Time())
	if err != nil {
		return err
	}
	for i, entry := range entries {
		p := entry.Solved
		repeated := slices.ContainsFunc(inPlay, func(row query.DailyPairsBetweenRow) bool {
			return row.FromWord == p.From && row.ToWord == p.To || row.FromWord == p.To && row.ToWord == p.From
		})
		if p.ID == "" || p.Clued || repeated {
			continue
		}
		maze, err := f.schedule.Maze(ctx, p)
		if err != nil {
			return err
		}
		var solution []string
		cost.Of(ctx, func() { solution = p.Board(maze).Solution() })
		if !slices.ContainsFunc(solution, maze.Blocklist.Hides) {
			entries[i].Solution = solution
		}
	}
	return nil
}
