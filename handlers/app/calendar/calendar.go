// Package calendar shows admins the daily puzzles with their solutions, replaces
// unopened ones, and withdraws any. The caller has checked that an admin is one.
package calendar

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/app/guard"
	"github.com/wordlink/wordlink/handlers/app/internal/audit"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// DaysShown is how many days a page of the calendar has: today and the next 14.
const DaysShown = 15

// Calendar holds the package's use cases.
type Calendar struct {
	db       *db.DB
	catalog  *catalog.Catalog
	schedule *schedule.Schedule
	curate   *curate.Curate
	now      func() time.Time
}

// New makes the use cases.
func New(database *db.DB, dictionaries *catalog.Catalog, puzzles *schedule.Schedule, drafts *curate.Curate, now func() time.Time) *Calendar {
	return &Calendar{db: database, catalog: dictionaries, schedule: puzzles, curate: drafts, now: now}
}

// PuzzleCalendar is some days of one track.
type PuzzleCalendar struct {
	Dictionary curate.CuratedDictionary `json:"dictionary"`
	Track      string                   `json:"track" example:"classic"`
	Today      puzzle.Date              `json:"today" format:"date" example:"2026-03-14"`
	Days       []ScheduledDay           `json:"days"`
}

// ScheduledDay is one date of a track.
type ScheduledDay struct {
	Date   puzzle.Date      `json:"date" format:"date" example:"2026-03-14"`
	Puzzle *ScheduledPuzzle `json:"puzzle,omitempty" doc:"Absent if none has been made."`
}

// ScheduledPuzzle is a puzzle with what only an admin may see.
type ScheduledPuzzle struct {
	schedule.Puzzle
	Solution  []string `json:"solution" example:"[\"cold\",\"cord\",\"card\",\"ward\",\"warm\"]"`
	Opened    bool     `json:"opened" example:"false" doc:"An opened puzzle can only be withdrawn."`
	ByHand    bool     `json:"by_hand" example:"false" doc:"An admin chose its pair."`
	Withdrawn bool     `json:"withdrawn" example:"false"`
	Forced    bool     `json:"forced" example:"false" doc:"An admin insisted on its pair, which stays for as long as it has a clean ladder."`
	Unfair    string   `json:"unfair,omitempty" example:"its par is 4, but a blocked or sensitive word gives a short cut" doc:"Why a forced pair is not fair."`
	Repeats   *Repeat  `json:"repeats,omitempty" doc:"The nearest other day with the same two words, if that is recent."`
}

// Days lists a track's days from a date, or from the admin's today. It
// makes the puzzles of today and the next 14 days, and opens none.
func (c *Calendar) Days(ctx context.Context, admin player.Player, slug, track, from string) (PuzzleCalendar, error) {
	d, err := c.curate.Dictionary(ctx, slug)
	if err != nil {
		return PuzzleCalendar{}, err
	}
	if track == "" && len(d.Tracks) > 0 {
		track = d.Tracks[0]
	}
	calendar := PuzzleCalendar{Dictionary: d, Track: cmp.Or(track, schedule.DefaultTrack), Today: c.schedule.Today(admin.Zone)}
	if _, err := schedule.FindTrack(calendar.Track); err != nil {
		return calendar, err
	}
	first, err := puzzle.ParseDate(cmp.Or(from, calendar.Today.String()))
	if err != nil {
		return calendar, err
	}
	firstDay := c.catalog.Site().FirstDay
	for i := range puzzle.Date(DaysShown) {
		day := ScheduledDay{Date: max(first, firstDay) + i}
		coming := d.Version > 0 && day.Date >= calendar.Today && day.Date < max(calendar.Today, firstDay)+DaysShown
		if day.Puzzle, err = c.scheduled(ctx, schedule.Slot{Dictionary: slug, Track: calendar.Track, Date: day.Date}, coming); err != nil {
			return calendar, err
		}
		calendar.Days = append(calendar.Days, day)
	}
	return calendar, nil
}

// scheduled is a slot's puzzle, made now if fill is set, or nil.
func (c *Calendar) scheduled(ctx context.Context, slot schedule.Slot, fill bool) (*ScheduledPuzzle, error) {
	var row query.Puzzle
	var err error
	if fill {
		row, err = c.schedule.Fill(ctx, slot)
	} else {
		row, err = c.db.DailyPuzzle(ctx, slot.Dictionary, slot.Track, slot.Date.Time())
	}
	if db.IsMissing(err) || fault.CodeOf(err) == fault.TrackUnavailable {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	p, err := c.withSolution(ctx, row)
	return &p, err
}

func (c *Calendar) withSolution(ctx context.Context, row query.Puzzle) (ScheduledPuzzle, error) {
	p := ScheduledPuzzle{Puzzle: schedule.PuzzleOf(row).Revealed(), ByHand: row.ByHand, Forced: row.Forced, Opened: row.OpenedAt != nil, Withdrawn: row.WithdrawnAt != nil}
	maze, err := c.schedule.Maze(ctx, p.Puzzle)
	if err != nil {
		return p, err
	}
	p.Solution = p.Board(maze).Solution()
	if p.Forced {
		p.Unfair = schedule.Unfairness(maze, p.Pair())
	}
	p.Repeats, err = c.repeatOf(ctx, p.ID)
	return p, err
}

// Puzzle finds a puzzle of any kind and date, without opening it.
func (c *Calendar) Puzzle(ctx context.Context, id string) (ScheduledPuzzle, error) {
	row, err := findPuzzle(ctx, c.db.Queries, id)
	if err != nil {
		return ScheduledPuzzle{}, err
	}
	return c.withSolution(ctx, row)
}

// SetWithdrawn takes a puzzle down at once, on every server, or puts it back.
func (c *Calendar) SetWithdrawn(ctx context.Context, admin player.Player, id string, withdrawn bool) (ScheduledPuzzle, error) {
	var row query.Puzzle
	err := c.db.Tx(ctx, func(q *query.Queries) (err error) {
		if row, err = findPuzzle(ctx, q, id); err != nil {
			return err
		}
		subjects := subjectsOf(schedule.PuzzleOf(row))
		if withdrawn == (row.WithdrawnAt != nil) {
			return guard.Check(ctx, q, subjects...)
		}
		action, verb, when := "reinstate", "Reinstated", (*time.Time)(nil)
		if withdrawn {
			action, verb, when = "withdraw", "Withdrew", new(c.now())
		} else if err := c.checkEnds(ctx, q, row); err != nil {
			return err
		}
		if row, err = q.SetWithdrawn(ctx, id, when); err != nil {
			return err
		}
		return audit.Change(ctx, q, c.now(), admin, subjects, action, "%s %s.", verb, audit.Puzzle(schedule.PuzzleOf(row)))
	})
	if err != nil {
		return ScheduledPuzzle{}, err
	}
	if err := c.curate.Refresh(ctx, row.Dictionary); err != nil {
		return ScheduledPuzzle{}, err
	}
	return c.Puzzle(ctx, id)
}

func (c *Calendar) checkEnds(ctx context.Context, q *query.Queries, row query.Puzzle) error {
	language, err := q.DictionaryLanguage(ctx, row.Dictionary)
	if err != nil {
		return err
	}
	listed := c.catalog.Blocklist(lexicon.Language(language))
	if listed.Blocks(row.FromWord) || listed.Blocks(row.ToWord) || slices.ContainsFunc(row.Ladder, listed.Blocks) {
		return fault.New(fault.InvalidRequest, "This puzzle shows a blocked word. Take that off the blocked list first.")
	}
	return nil
}

func subjectsOf(p schedule.Puzzle) guard.Subjects {
	if p.Kind == schedule.Daily {
		return guard.Subjects{guard.Day(p.Dictionary, p.Track, p.Date)}
	}
	return guard.Subjects{guard.Puzzle(p.ID)}
}

func findPuzzle(ctx context.Context, q *query.Queries, id string) (query.Puzzle, error) {
	row, err := q.PuzzleByID(ctx, id)
	if db.IsMissing(err) {
		err = fault.New(fault.NotFound, "There is no such puzzle. Check the link.")
	}
	return row, err
}
