package calendar

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/calendar/internal/pasted"
	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/app/guard"
	"github.com/wordlink/wordlink/handlers/app/internal/audit"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

const (
	// mostLines is how many days can be pasted at once.
	mostLines = 100
	// partnersShown is how many partners a word is offered.
	partnersShown = 16
	// MostDaysAhead catches a mistyped year.
	MostDaysAhead = 730
)

// Set changes one unopened day.
func (c *Calendar) Set(ctx context.Context, admin player.Player, slug, track string, choice schedule.Choice) (ScheduledPuzzle, error) {
	set, err := c.setAll(ctx, admin, slug, track, []schedule.Choice{choice}, func(outcomes []schedule.Outcome) error { return outcomes[0].Refusal })
	if err != nil {
		return ScheduledPuzzle{}, err
	}
	return set[0], nil
}

// Paste is some days, a line for each.
type Paste struct {
	Text string
	// Force insists on every unfair pair, and Insisted on those with these [BadLine.Key]s.
	Force    bool
	Insisted []string
}

// BadLine is a pasted line that kept the days from being set.
type BadLine struct {
	Number  int
	Text    string
	Problem error
	// Key names its day and words, wherever the line is moved to.
	Key string
}

// LinesError refuses a whole paste, and names each line at fault.
type LinesError struct{ Lines []BadLine }

func (e *LinesError) Error() string { return e.Unwrap().Error() }

// Unwrap is the refusal.
func (e *LinesError) Unwrap() error {
	causes := db.Map(e.Lines, func(l BadLine) string { return fmt.Sprintf("Line %d: %v", l.Number, l.Problem) })
	return fault.New(fault.InvalidRequest, "No day was set. %s", strings.Join(causes, " "))
}

// SetPasted sets every day of a paste, or none.
func (c *Calendar) SetPasted(ctx context.Context, admin player.Player, slug, track string, paste Paste) ([]ScheduledPuzzle, error) {
	today := c.schedule.Today(admin.Zone)
	lines := pasted.Read(paste.Text, today)
	if len(lines) == 0 || len(lines) > mostLines {
		return nil, fault.New(fault.InvalidRequest, "Paste from 1 to %d lines, each with a date, two words and any title.", mostLines)
	}
	checkDates(lines, today)
	var choices []schedule.Choice
	var chosen []*pasted.Line
	for i, l := range lines {
		if l.Problem == nil {
			force := paste.Force || slices.Contains(paste.Insisted, keyOf(l))
			choices = append(choices, schedule.Choice{Date: l.Date, From: l.From, To: l.To, Title: l.Title, Force: force})
			chosen = append(chosen, &lines[i])
		}
	}
	if len(choices) == 0 {
		return nil, refusalOf(lines)
	}
	return c.setAll(ctx, admin, slug, track, choices, func(outcomes []schedule.Outcome) error {
		for i, outcome := range outcomes {
			chosen[i].Problem = outcome.Refusal
		}
		return refusalOf(lines)
	})
}

// checkDates takes a date that is past, far off or given twice for a slip.
func checkDates(lines []pasted.Line, today puzzle.Date) {
	firstOn := map[puzzle.Date]int{}
	for i, l := range lines {
		switch {
		case l.Problem != nil:
		case l.Date < today:
			lines[i].Problem = fault.New(fault.InvalidRequest, "%s is in the past.", l.Date)
		case l.Date > today+MostDaysAhead:
			lines[i].Problem = fault.New(fault.InvalidRequest, "%s is more than two years away. Check the year.", l.Date)
		case firstOn[l.Date] > 0:
			lines[i].Problem = fault.New(fault.InvalidRequest, "Line %d is also for %s.", firstOn[l.Date], l.Date)
		default:
			firstOn[l.Date] = l.Number
		}
	}
}

func keyOf(l pasted.Line) string { return fmt.Sprintf("%s %s %s", l.Date, l.From, l.To) }

func refusalOf(lines []pasted.Line) error {
	var bad []BadLine
	for _, l := range lines {
		if l.Problem != nil {
			bad = append(bad, BadLine{Number: l.Number, Text: l.Text, Problem: l.Problem, Key: keyOf(l)})
		}
	}
	if bad == nil {
		return nil
	}
	return &LinesError{Lines: bad}
}

// setAll stores the choices unless the admin's page is stale, refusal finds
// fault with their outcomes, or they overwrite days that the admin would spare.
func (c *Calendar) setAll(ctx context.Context, admin player.Player, slug, track string, choices []schedule.Choice, refusal func([]schedule.Outcome) error) ([]ScheduledPuzzle, error) {
	subjects := db.Map(choices, func(choice schedule.Choice) guard.Subject { return guard.Day(slug, track, choice.Date) })
	var rows []query.Puzzle
	err := c.schedule.Set(ctx, slug, track, choices, func(q *query.Queries, outcomes []schedule.Outcome) error {
		if err := guard.Check(ctx, q, subjects...); err != nil {
			return err
		}
		if err := refusal(outcomes); err != nil {
			return err
		}
		if err := curate.Spare(ctx, overwritten(outcomes)); err != nil {
			return err
		}
		rows = db.Map(outcomes, func(o schedule.Outcome) query.Puzzle { return o.After })
		return audit.Change(ctx, q, c.now(), admin, subjects, "replace", "Set %s.", strings.Join(db.Map(rows, logged), "; "))
	})
	if err != nil {
		return nil, err
	}
	set := make([]ScheduledPuzzle, len(rows))
	for i, row := range rows {
		if set[i], err = c.withSolution(ctx, row); err != nil {
			return nil, err
		}
	}
	return set, nil
}

// overwritten lists the pairs that others, typed or generated, have taken the place of.
func overwritten(outcomes []schedule.Outcome) (lost []query.Puzzle) {
	for _, o := range outcomes {
		samePair := o.Before.FromWord == o.After.FromWord && o.Before.ToWord == o.After.ToWord
		if o.Before.WithdrawnAt == nil && !samePair {
			lost = append(lost, o.Before)
		}
	}
	return lost
}

func logged(row query.Puzzle) string {
	text := audit.Puzzle(schedule.PuzzleOf(row))
	if row.ByHand && row.Title != "" {
		text += " as “" + row.Title + "”"
	}
	if row.Forced {
		text += ", fair or not"
	}
	return text
}

// Partner is a word that makes a good puzzle with another.
type Partner struct {
	Word string `json:"word" example:"warm"`
	Par  int    `json:"par" example:"4"`
}

// Partners offers targets for a start word, to suit a date or else the admin's first day to come.
func (c *Calendar) Partners(ctx context.Context, admin player.Player, slug, track, date, word string) ([]Partner, error) {
	day, err := puzzle.ParseDate(cmp.Or(date, max(c.schedule.Today(admin.Zone), c.catalog.Site().FirstDay).String()))
	if err != nil {
		return nil, err
	}
	pairs, err := c.schedule.Partners(ctx, schedule.Slot{Dictionary: slug, Track: cmp.Or(track, schedule.DefaultTrack), Date: day}, word, partnersShown)
	return db.Map(pairs, func(p puzzle.Pair) Partner { return Partner{Word: p.To, Par: p.Par} }), err
}
