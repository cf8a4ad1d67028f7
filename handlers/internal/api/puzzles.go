package api

import (
	"context"
	"net/http"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/history"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

type dailyRequest struct {
	Dictionary string `query:"dictionary" example:"en-us" doc:"By default, the site's."`
	Track      string `query:"track" example:"classic" doc:"classic (the default), mini, five, link or clued."`
	Date       string `query:"date" example:"2026-03-14" doc:"By default, today."`
	Zone       string `query:"tz" example:"Europe/London" doc:"The zone that decides what today is: by default the player's, else UTC."`
}

type newPuzzle struct {
	From       *string `json:"from,omitempty" example:"cold" doc:"With to, makes a custom puzzle."`
	To         *string `json:"to,omitempty" example:"warm"`
	Length     *int    `json:"length,omitempty" example:"3" doc:"The letters in each end of a practice puzzle."`
	Par        *int    `json:"par,omitempty" example:"4" doc:"The exact par of a practice puzzle."`
	Difficulty string  `json:"difficulty,omitempty" example:"easy" doc:"In place of par: easy, medium or hard."`
	Dictionary string  `json:"dictionary,omitempty" example:"en-us" doc:"By default, the site's."`
	Version    int     `json:"version,omitempty" example:"1" doc:"By default, the latest."`
	Rules      string  `json:"rules,omitempty" example:"link" doc:"classic (the default), flex, link or grow."`
	Wildcard   string  `json:"wildcard,omitempty" example:"e" doc:"A wild letter, under the link rules."`
	Clued      bool    `json:"clued,omitempty" example:"false" doc:"Gives a clue for each step, and keeps the last word back."`
}

type archiveRequest struct {
	Dictionary string `query:"dictionary" example:"en-us" doc:"By default, the site's."`
	Track      string `query:"track" example:"classic" doc:"By default, classic."`
	Month      string `query:"month" example:"2026-03" doc:"By default, this month."`
}

func (a *API) mountPuzzles() {
	const tag = "Puzzles"
	route.Handle(a.Router, route.Spec{
		Pattern: "GET /daily", ID: "getDaily", Tag: tag, Summary: "Read a day's puzzle",
		Description: "A day that has not begun in the zone is 404 not_yet_open.",
	}, a.getDaily)
	route.Handle(a.Router, route.Spec{Pattern: "GET /puzzles/{id}", ID: "getPuzzle", Tag: tag, Summary: "Read a puzzle"}, a.getPuzzle)
	route.Handle(a.Router, route.Spec{
		Pattern: "POST /puzzles", ID: "createPuzzle", Charge: limit.Making, Tag: tag, Access: route.PlayersOnly, Status: http.StatusCreated,
		Summary:     "Make a custom or a practice puzzle",
		Description: "Two words make a custom puzzle; without them, a fair one is drawn at random. Either has a leaderboard of its own, and earns no points.",
	}, a.createPuzzle)
	route.Handle(a.Router, route.Spec{
		Pattern: "GET /me/puzzles", ID: "listMadePuzzles", Tag: tag, Access: route.PlayersOnly,
		Summary: "List the custom puzzles that the caller made", Description: "The newest first.",
	}, a.listMadePuzzles)
	route.Handle(a.Router, route.Spec{
		Pattern: "GET /archive", ID: "getArchive", Tag: tag,
		Summary: "Read a month of the archive", Description: "Each day that has begun, with the caller's result. GET /daily gives a day's puzzle.",
	}, a.getArchive)
}

func (a *API) getDaily(ctx context.Context, in *dailyRequest) (schedule.Puzzle, error) {
	zone := route.Player(ctx).Zone
	if in.Zone != "" {
		var err error
		if zone, err = player.ParseZone(in.Zone); err != nil {
			return schedule.Puzzle{}, err
		}
	}
	found, err := a.App.Schedule.Daily(ctx, in.Dictionary, in.Track, in.Date, zone)
	if err != nil {
		return found, err
	}
	return a.App.Play.Disclose(ctx, route.Player(ctx), found)
}

func (a *API) getPuzzle(ctx context.Context, in *route.PuzzlePath) (schedule.Puzzle, error) {
	found, err := a.App.Schedule.Puzzle(ctx, in.ID)
	if err != nil {
		return found, err
	}
	return a.App.Play.Disclose(ctx, route.Player(ctx), found)
}

func (a *API) createPuzzle(ctx context.Context, in *struct{ Body *newPuzzle }) (schedule.Puzzle, error) {
	body := route.OrZero(in.Body)
	ref := catalog.Ref{Dictionary: body.Dictionary, Version: body.Version, Rules: body.Rules, Wildcard: body.Wildcard}
	wish := schedule.Wish{Length: body.Length, Par: body.Par, Difficulty: body.Difficulty, Clued: body.Clued}
	if body.From == nil && body.To == nil {
		return a.App.Schedule.MakePractice(ctx, ref, wish)
	}
	if wish != (schedule.Wish{Clued: body.Clued}) {
		return schedule.Puzzle{}, fault.New(fault.InvalidRequest, "Give from and to, or else a length, par or difficulty, but not both.")
	}
	makeOwn := a.App.Schedule.MakeOwn
	if body.Clued {
		makeOwn = a.App.Schedule.MakeOwnClued
	}
	return makeOwn(ctx, route.Player(ctx), ref, route.OrZero(body.From), route.OrZero(body.To))
}

func (a *API) listMadePuzzles(ctx context.Context, in *route.Paging) (route.List[schedule.Puzzle], error) {
	return a.App.Schedule.Made(ctx, route.Player(ctx), paging.Request(*in))
}

func (a *API) getArchive(ctx context.Context, in *archiveRequest) (history.Archive, error) {
	return a.App.History.Archive(ctx, route.Player(ctx), in.Dictionary, in.Track, in.Month)
}
