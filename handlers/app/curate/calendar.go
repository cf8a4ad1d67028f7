package curate

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// CalendarDays is how many days a page of the calendar has: today and the next 14.
const CalendarDays = 15

// PuzzleCalendar is some days of one track.
type PuzzleCalendar struct {
	Dictionary CuratedDictionary `json:"dictionary"`
	Track      string            `json:"track" example:"classic"`
	Today      puzzle.Date       `json:"today" format:"date" example:"2026-03-14"`
	Days       []ScheduledDay    `json:"days"`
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
	Withdrawn bool     `json:"withdrawn" example:"false"`
}

// Calendar lists a track's days from a date, or from the admin's today. It
// makes the puzzles of today and the next 14 days, and opens none.
func (c *Curate) Calendar(ctx context.Context, admin player.Player, slug, track, from string) (PuzzleCalendar, error) {
	d, err := c.Dictionary(ctx, slug)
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
	for i := range puzzle.Date(CalendarDays) {
		day := ScheduledDay{Date: max(first, puzzle.FirstDate) + i}
		coming := d.Version > 0 && day.Date >= calendar.Today && day.Date < calendar.Today+CalendarDays
		if day.Puzzle, err = c.scheduled(ctx, schedule.Slot{Dictionary: slug, Track: calendar.Track, Date: day.Date}, coming); err != nil {
			return calendar, err
		}
		calendar.Days = append(calendar.Days, day)
	}
	return calendar, nil
}

// scheduled is a slot's puzzle, made now if fill is set, or nil.
func (c *Curate) scheduled(ctx context.Context, slot schedule.Slot, fill bool) (*ScheduledPuzzle, error) {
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

func (c *Curate) withSolution(ctx context.Context, row query.Puzzle) (ScheduledPuzzle, error) {
	p := ScheduledPuzzle{Puzzle: schedule.PuzzleOf(row), Opened: row.OpenedAt != nil, Withdrawn: row.WithdrawnAt != nil}
	maze, err := c.schedule.Maze(ctx, p.Puzzle)
	if err == nil {
		p.Solution = maze.Board(p.Pair()).Solution()
	}
	return p, err
}

// Puzzle finds a puzzle of any kind and date, without opening it.
func (c *Curate) Puzzle(ctx context.Context, id string) (ScheduledPuzzle, error) {
	row, err := findPuzzle(ctx, c.db.Queries, id)
	if err != nil {
		return ScheduledPuzzle{}, err
	}
	return c.withSolution(ctx, row)
}

// Replace gives an unopened day the pair or, if both words are empty, another
// generated one.
func (c *Curate) Replace(ctx context.Context, admin player.Player, slot schedule.Slot, from, to string) (ScheduledPuzzle, error) {
	row, err := c.schedule.Replace(ctx, slot, from, to, func(q *query.Queries, p schedule.Puzzle) error {
		return c.record(ctx, q, admin, "replace", "Set %s.", describePuzzle(p))
	})
	if err != nil {
		return ScheduledPuzzle{}, err
	}
	return c.withSolution(ctx, row)
}

// SetWithdrawn takes a puzzle down at once, on every server, or puts it back.
func (c *Curate) SetWithdrawn(ctx context.Context, admin player.Player, id string, withdrawn bool) (ScheduledPuzzle, error) {
	var row query.Puzzle
	err := c.db.Tx(ctx, func(q *query.Queries) (err error) {
		if row, err = findPuzzle(ctx, q, id); err != nil || (row.WithdrawnAt != nil) == withdrawn {
			return err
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
		return c.record(ctx, q, admin, action, "%s %s.", verb, describePuzzle(schedule.PuzzleOf(row)))
	})
	if err != nil {
		return ScheduledPuzzle{}, err
	}
	if err := c.settle(ctx, row.Dictionary); err != nil {
		return ScheduledPuzzle{}, err
	}
	return c.Puzzle(ctx, id)
}

func (c *Curate) checkEnds(ctx context.Context, q *query.Queries, row query.Puzzle) error {
	d, err := findDictionary(ctx, q, row.Dictionary)
	if listed := c.catalog.Blocklist(d.Language); listed.Blocks(row.FromWord) || listed.Blocks(row.ToWord) {
		return fault.New(fault.InvalidRequest, "This puzzle shows a blocked word. Take that off the blocked list first.")
	}
	return err
}

func findPuzzle(ctx context.Context, q *query.Queries, id string) (query.Puzzle, error) {
	row, err := q.PuzzleByID(ctx, id)
	if db.IsMissing(err) {
		err = fault.New(fault.NotFound, "There is no such puzzle. Check the link.")
	}
	return row, err
}

func describePuzzle(p schedule.Puzzle) string {
	if p.Kind == schedule.Daily {
		return fmt.Sprintf("the %s puzzle of %s for %s (%s → %s)", p.Track, p.Dictionary, p.Date, p.From, p.To)
	}
	return fmt.Sprintf("the %s puzzle %s (%s → %s)", p.Kind, p.ID, p.From, p.To)
}
