package admin

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/calendar"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/handlers/internal/web/kit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/puzzle"
	"github.com/wordlink/wordlink/views/admin"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
	"github.com/wordlink/wordlink/views/ui/tiles"
)

func (s site) puzzleCalendar(c echo.Context, f ui.Form[admin.CalendarForm]) (templ.Component, error) {
	ctx, sent := c.Request().Context(), f.Values
	days, err := s.App.Calendar.Days(ctx, kit.Visitor(c), c.Param("slug"), sent.Track, sent.From)
	if err != nil {
		return nil, err
	}
	var partners admin.Partners
	if sent.Start != "" {
		partners.Words, partners.Refusal = s.App.Calendar.Partners(ctx, kit.Visitor(c), c.Param("slug"), days.Track, sent.Date, sent.Start)
	}
	if fault.CodeOf(partners.Refusal) == fault.Internal {
		return nil, partners.Refusal
	}
	went, err := s.howDaysWent(c, days.Days)
	return admin.CalendarPage(f, days, partners, went), err
}

func (s site) replacePuzzle(c echo.Context, sent admin.CalendarForm) error {
	date, err := puzzle.ParseDate(sent.Date)
	if err != nil {
		return err
	}
	ctx := c.Request().Context()
	choice := schedule.Choice{Date: date, From: sent.Start, To: sent.Target, Title: sent.Title, Force: bool(sent.Force)}
	p, err := s.App.Calendar.Set(ctx, kit.Visitor(c), c.Param("slug"), sent.Track, choice)
	if err != nil {
		return err
	}
	done := fmt.Sprintf("%s is now %s, par %d.", locale.Date(ctx, locale.LongDate, date.Time()), tiles.ChainText(s.App.Catalog.LanguageOf(p.Dictionary), p.From, p.To), p.Par)
	return s.showDays(c, sent, date, date, strings.Join(append([]string{done}, p.Notes()...), " "))
}

func (s site) pasteDays(c echo.Context, sent admin.CalendarForm) error {
	ctx := c.Request().Context()
	set, err := s.App.Calendar.SetPasted(ctx, kit.Visitor(c), c.Param("slug"), sent.Track, calendar.Paste{Text: sent.Lines, Insisted: sent.Insisted})
	if err != nil {
		return err
	}
	first, last, noted := set[0].Date, set[0].Date, ""
	for _, p := range set {
		first, last = min(first, p.Date), max(last, p.Date)
		if len(p.Notes()) > 0 {
			noted = " See the notes in the calendar."
		}
	}
	done := fmt.Sprintf("%d days are set, from %s to %s.", len(set), locale.Date(ctx, locale.LongDate, first.Time()), locale.Date(ctx, locale.LongDate, last.Time()))
	if len(set) == 1 {
		done = locale.Date(ctx, locale.LongDate, first.Time()) + " is set."
	}
	return s.showDays(c, sent, first, last, done+noted)
}

// showDays goes back to the calendar with its forms empty, and turns it to the days if need be.
func (s site) showDays(c echo.Context, sent admin.CalendarForm, first, last puzzle.Date, confirmation string) error {
	shown, err := puzzle.ParseDate(sent.From)
	if err != nil {
		shown = s.App.Schedule.Today(kit.Visitor(c).Zone)
	}
	if first < shown || last >= shown+calendar.DaysShown {
		sent.From = first.String()
	}
	return s.Done(c, admin.CalendarPath(c.Param("slug"), sent.Track, sent.From), confirmation)
}

type puzzleForm struct {
	ID string `form:"puzzle"`
}

func (s site) setWithdrawn(withdrawn bool, confirmation string) echo.HandlerFunc {
	return kit.Takes(func(c echo.Context, sent puzzleForm) error {
		_, err := s.App.Calendar.SetWithdrawn(c.Request().Context(), kit.Visitor(c), sent.ID, withdrawn)
		return s.reload(c, err, confirmation)
	})
}

func (s site) inspectPuzzle(c echo.Context, f ui.Form[admin.ListsForm]) (templ.Component, error) {
	p, err := s.App.Calendar.Puzzle(c.Request().Context(), c.Param("id"))
	if err != nil {
		return nil, err
	}
	d, err := s.App.Curate.Dictionary(c.Request().Context(), p.Dictionary)
	if err != nil {
		return nil, err
	}
	went, err := s.App.Reception.Puzzle(c.Request().Context(), p.ID, patience(c))
	return admin.PuzzlePage(f, p, d, went), err
}

var puzzleLink = regexp.MustCompile(`/puzzles/(\w+)`)

// findPuzzleByLink takes a link, a whole shared result that has one, or an id.
func (s site) findPuzzleByLink(c echo.Context, sent admin.HomeForm) error {
	id := strings.TrimSpace(sent.Link)
	if found := puzzleLink.FindStringSubmatch(id); found != nil {
		id = found[1]
	}
	p, err := s.App.Calendar.Puzzle(c.Request().Context(), id)
	return s.finish(c, err, admin.PuzzlePath(p.ID), "")
}
