package history

import (
	"cmp"
	"context"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// Archive is a month of one track's daily puzzles, as far as they have opened.
type Archive struct {
	Month    string `json:"month" example:"2026-03"`
	Previous string `json:"previous_month,omitempty" example:"2026-02"`
	Next     string `json:"next_month,omitempty" example:"2026-04"`
	Days     []Day  `json:"items"`
}

// Day is how a player did on one date.
type Day struct {
	Date      puzzle.Date   `json:"date" format:"date" example:"2026-03-14"`
	Number    int           `json:"number" example:"73"`
	Title     string        `json:"title,omitempty" example:"Come in by the stove" doc:"Absent until the puzzle has been made, and while it is withdrawn."`
	Status    puzzle.Status `json:"status,omitempty" enum:"playing,solved,gave_up" example:"solved" doc:"Absent until the caller has started the puzzle."`
	Score     *int          `json:"score,omitempty" example:"0"`
	Ranked    bool          `json:"ranked" example:"true" doc:"Whether it was a ranked solve."`
	Withdrawn bool          `json:"withdrawn" example:"false"`
}

// Archive reads a month, written as YYYY-MM. An empty dictionary, track or
// month stands for the default one, or for this month. It makes no puzzle.
func (h *History) Archive(ctx context.Context, who player.Player, dictionary, track, month string) (Archive, error) {
	today := h.schedule.Today(who.Zone)
	archive, err := blankMonth(cmp.Or(month, puzzle.Month.Name(today)), h.catalog.Site().FirstDay, today)
	if err != nil {
		return archive, err
	}
	d, err := h.catalog.Dictionary(ctx, dictionary)
	if err != nil {
		return archive, err
	}
	t, err := schedule.FindTrack(cmp.Or(track, schedule.DefaultTrack))
	if err != nil {
		return archive, err
	}
	first, last := archive.Days[0].Date, archive.Days[len(archive.Days)-1].Date
	rows, err := h.db.ArchiveDays(ctx, query.ArchiveDaysParams{
		PlayerID: who.ID, Dictionary: d.Slug, Track: t.Name, First: first.Time(), Last: last.Time(),
	})
	for _, row := range rows {
		day := &archive.Days[puzzle.DateOf(row.Date)-first]
		day.Withdrawn, day.Score = row.Withdrawn, row.Score
		if !row.Withdrawn {
			day.Title = row.Title
		}
		if row.Status != nil {
			day.Status = puzzle.Status(*row.Status)
			day.Ranked = day.Status == puzzle.Solved && puzzle.Unranked(*row.UnrankedReason) == puzzle.Ranked
		}
	}
	return archive, err
}

// blankMonth lists a month's days from the site's first up to today, of which there is at least one.
func blankMonth(month string, firstDay, today puzzle.Date) (Archive, error) {
	first, err := puzzle.ParseMonth(month)
	if err != nil {
		return Archive{}, err
	}
	_, last := puzzle.Month.Span(first)
	if last < firstDay {
		return Archive{}, fault.New(fault.NotFound, "There are no puzzles for %s. The first is for %s.", month, firstDay)
	}
	first = max(first, firstDay)
	if err := schedule.CheckOpen(first, today); err != nil {
		return Archive{}, err
	}
	archive := Archive{Month: month}
	if first > firstDay {
		archive.Previous = puzzle.Month.Name(first - 1)
	}
	if last < today {
		archive.Next = puzzle.Month.Name(last + 1)
	}
	for date := first; date <= min(last, today); date++ {
		archive.Days = append(archive.Days, Day{Date: date, Number: int(date-firstDay) + 1})
	}
	return archive, nil
}
