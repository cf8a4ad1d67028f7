package api

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/player"
)

// PuzzlePath names a puzzle in a route's path.
type PuzzlePath struct {
	ID string `path:"id" example:"m4d7xq2ab6kc3vzt"`
}

type dailyRequest struct {
	Dictionary string `query:"dictionary" example:"en-us" doc:"By default, en-us."`
	Track      string `query:"track" example:"classic" doc:"classic (the default), mini, five or link."`
	Date       string `query:"date" example:"2026-03-14" doc:"By default, today."`
	Zone       string `query:"tz" example:"Europe/London" doc:"The zone that decides what today is: by default the player's, else UTC."`
}

func (a *API) mountPuzzles() {
	const tag = "Puzzles"
	handle(a, route{
		pattern: "GET /daily", id: "getDaily", tag: tag, summary: "Read a day's puzzle",
		description: "A day that has not begun in the zone is 404 not_yet_open.",
	}, a.getDaily)
	handle(a, route{pattern: "GET /puzzles/{id}", id: "getPuzzle", tag: tag, summary: "Read a puzzle"}, a.getPuzzle)
}

func (a *API) getDaily(ctx context.Context, in *dailyRequest) (schedule.Puzzle, error) {
	zone := playerOf(ctx).Zone
	if in.Zone != "" {
		var err error
		if zone, err = player.ParseZone(in.Zone); err != nil {
			return schedule.Puzzle{}, err
		}
	}
	return a.app.Schedule.Daily(ctx, in.Dictionary, in.Track, in.Date, zone)
}

func (a *API) getPuzzle(ctx context.Context, in *PuzzlePath) (schedule.Puzzle, error) {
	return a.app.Schedule.Puzzle(ctx, in.ID)
}
