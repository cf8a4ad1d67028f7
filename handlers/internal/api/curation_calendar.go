package api

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/app/schedule"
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

func (a *API) mountCalendar() {
	const calendar = " /admin/dictionaries/{slug}/calendar"
	handle(a, curation("GET"+calendar, "getPuzzleCalendar", "See a track's puzzles with their solutions, without opening them"), a.getPuzzleCalendar)
	handle(a, curation("POST"+calendar+"/{track}/{date}", "replacePuzzle", "Replace an unopened puzzle, or set its pair"), a.replacePuzzle)
	handle(a, curation("GET /admin/puzzles/{id}", "inspectPuzzle", "See any puzzle with its solution"), a.inspectPuzzle)
	handle(a, curation("POST /admin/puzzles/{id}/withdraw", "withdrawPuzzle", "Withdraw a puzzle at once"), a.setWithdrawn(true))
	handle(a, curation("POST /admin/puzzles/{id}/reinstate", "reinstatePuzzle", "Put a withdrawn puzzle back"), a.setWithdrawn(false))
}

func (a *API) getPuzzleCalendar(ctx context.Context, in *puzzleCalendarRequest) (curate.PuzzleCalendar, error) {
	return a.app.Curate.Calendar(ctx, playerOf(ctx), in.Slug, in.Track, in.From)
}

func (a *API) replacePuzzle(ctx context.Context, in *replaceRequest) (curate.ScheduledPuzzle, error) {
	date, err := puzzle.ParseDate(in.Date)
	if err != nil {
		return curate.ScheduledPuzzle{}, err
	}
	pair := orZero(in.Body)
	return a.app.Curate.Replace(ctx, playerOf(ctx), schedule.Slot{Dictionary: in.Slug, Track: in.Track, Date: date}, pair.From, pair.To)
}

func (a *API) inspectPuzzle(ctx context.Context, in *PuzzlePath) (curate.ScheduledPuzzle, error) {
	return a.app.Curate.Puzzle(ctx, in.ID)
}

func (a *API) setWithdrawn(withdrawn bool) func(context.Context, *PuzzlePath) (curate.ScheduledPuzzle, error) {
	return func(ctx context.Context, in *PuzzlePath) (curate.ScheduledPuzzle, error) {
		return a.app.Curate.SetWithdrawn(ctx, playerOf(ctx), in.ID, withdrawn)
	}
}
