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
	From  string `json:"from,omitempty" example:"cold" doc:"Leave out both words for another generated pair."`
	To    string `json:"to,omitempty" example:"warm"`
	Title string `json:"title,omitempty" example:"Come in by the stove" doc:"Sent without words, it goes to the pair that the day has."`
	Force bool   `json:"force,omitempty" example:"false" doc:"Sets a pair that has a clean ladder but is not fair."`
}

type pastedDays struct {
	Text  string `json:"text" example:"2026-03-15 cold warm Come in by the stove" doc:"A line for each day: a date, two words and any title."`
	Force bool   `json:"force,omitempty" example:"false" doc:"Sets pairs that have a clean ladder but are not fair."`
}

type pasteRequest struct {
	SlugPath
	Track string `path:"track" example:"classic"`
	Body  pastedDays
}

type daysSet struct {
	Items []calendar.ScheduledPuzzle `json:"items"`
}

type partnersRequest struct {
	SlugPath
	Word  string `query:"word" required:"true" example:"cold"`
	Track string `query:"track" example:"classic"`
	Date  string `query:"date" example:"2026-03-14" doc:"The day whose par to aim at. By default, today."`
}

type partnerList struct {
	Items []calendar.Partner `json:"items"`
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
	route.Handle(a.Router, curation("POST"+days+"/{track}", "setDays", "Set many days from lines of text: all of them, or none"), a.setDays)
	route.Handle(a.Router, curation("GET /admin/dictionaries/{slug}/partners", "listPartners", "Find good targets for a start word"), a.listPartners)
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
	choice := schedule.Choice{Date: date, From: pair.From, To: pair.To, Title: pair.Title, Force: pair.Force}
	return a.App.Calendar.Set(ctx, route.Player(ctx), in.Slug, in.Track, choice)
}

func (a routes) setDays(ctx context.Context, in *pasteRequest) (daysSet, error) {
	set, err := a.App.Calendar.SetPasted(ctx, route.Player(ctx), in.Slug, in.Track, calendar.Paste{Text: in.Body.Text, Force: in.Body.Force})
	return daysSet{Items: set}, err
}

func (a routes) listPartners(ctx context.Context, in *partnersRequest) (partnerList, error) {
	partners, err := a.App.Calendar.Partners(ctx, route.Player(ctx), in.Slug, in.Track, in.Date, in.Word)
	return partnerList{Items: partners}, err
}

func (a routes) setWithdrawn(withdrawn bool) func(context.Context, *route.PuzzlePath) (calendar.ScheduledPuzzle, error) {
	return func(ctx context.Context, in *route.PuzzlePath) (calendar.ScheduledPuzzle, error) {
		return a.App.Calendar.SetWithdrawn(ctx, route.Player(ctx), in.ID, withdrawn)
	}
}
