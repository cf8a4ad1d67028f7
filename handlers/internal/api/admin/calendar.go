package admin

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/calendar"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
	"github.com/wordlink/wordlink/rules/puzzle"
)

type puzzleCalendarRequest struct {
	SlugPath
	Track string `query:"track" example:"classic" doc:"By default, the first that the dictionary has."`
	From  string `query:"from" example:"2026-03-14" doc:"The first of 15 days. By default, today."`
}

type chosenPair struct {
	From string `json:"from,omitempty" example:"cold" doc:"Leave out both words for another generated pair."`
	To   string `json:"to,omitempty" example:"warm"`
}

type replaceRequest struct {
	SlugPath
	Track string `path:"track" example:"classic"`
	Date  string `path:"date" example:"2026-03-14"`
	Body  *chosenPair
}

func (a routes) mountCalendar() {
	const days = " /admin/dictionaries/{slug}/calendar"
	route.Handle(a.Router, curation("GET"+days, "getPuzzleCalendar", "See a track's puzzles with their solutions, without opening them"), a.getPuzzleCalendar)
	route.Handle(a.Router, curation("POST"+days+"/{track}/{date}", "replacePuzzle", "Replace an unopened puzzle, or set its pair"), a.replacePuzzle)
	route.Handle(a.Router, curation("GET /admin/puzzles/{id}", "inspectPuzzle", "See any puzzle with its solution"), route.Lookup[route.PuzzlePath](a.App.Calendar.Puzzle))
	route.Handle(a.Router, curation("POST /admin/puzzles/{id}/withdraw", "withdrawPuzzle", "Withdraw a puzzle at once"), a.setWithdrawn(true))
	route.Handle(a.Router, curation("POST /admin/puzzles/{id}/reinstate", "reinstatePuzzle", "Put a withdrawn puzzle back"), a.setWithdrawn(false))
}

func (a routes) getPuzzleCalendar(ctx context.Context, in *puzzleCalendarRequest) (calendar.PuzzleCalendar, error) {
	return a.App.Calendar.Days(ctx, route.Player(ctx), in.Slug, in.Track, in.From)
}

func (a routes) replacePuzzle(ctx context.Context, in *replaceRequest) (calendar.ScheduledPuzzle, error) {
	date, err := puzzle.ParseDate(in.Date)
	if err != nil {
		return calendar.ScheduledPuzzle{}, err
	}
	pair := route.OrZero(in.Body)
	return a.App.Calendar.Replace(ctx, route.Player(ctx), schedule.Slot{Dictionary: in.Slug, Track: in.Track, Date: date}, pair.From, pair.To)
}

func (a routes) setWithdrawn(withdrawn bool) func(context.Context, *route.PuzzlePath) (calendar.ScheduledPuzzle, error) {
	return func(ctx context.Context, in *route.PuzzlePath) (calendar.ScheduledPuzzle, error) {
		return a.App.Calendar.SetWithdrawn(ctx, route.Player(ctx), in.ID, withdrawn)
	}
}
