package api

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/boards"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
)

// BoardPaging is the query that both kinds of leaderboard take.
type BoardPaging struct {
	route.Paging
	Group string `query:"group" example:"g5t2w7hq3nd4k6ya" doc:"Ranks only this group's members, of whom the caller must be one."`
}

func (p BoardPaging) page() boards.Page {
	return boards.Page{Limit: p.Limit, Cursor: p.Cursor, Group: p.Group}
}

type puzzleBoardRequest struct {
	route.PuzzlePath
	BoardPaging
}

type periodBoardRequest struct {
	Period     string `query:"period" example:"week" doc:"week (the default, Monday to Sunday), month or all."`
	Dictionary string `query:"dictionary" example:"en-us" doc:"By default, the site's."`
	Track      string `query:"track" example:"classic" doc:"By default, all tracks summed."`
	Date       string `query:"date" example:"2026-03-14" doc:"Any day of the period. By default, the caller's today."`
	BoardPaging
}

func (a *API) mountBoards() {
	const tag = "Leaderboards"
	route.Handle(a.Router, route.Spec{
		Pattern: "GET /puzzles/{id}/leaderboard", ID: "getPuzzleLeaderboard", Tag: tag,
		Summary: "Read a puzzle's leaderboard", Description: "Equal scores share a rank, and are listed by time.",
	}, a.getPuzzleBoard)
	route.Handle(a.Router, route.Spec{
		Pattern: "GET /leaderboards", ID: "getLeaderboard", Tag: tag,
		Summary: "Read the week's, month's or all-time leaderboard", Description: "Points count under the date of their puzzle.",
	}, a.getPeriodBoard)
}

func (a *API) getPuzzleBoard(ctx context.Context, in *puzzleBoardRequest) (boards.PuzzleBoard, error) {
	return a.App.Boards.Puzzle(ctx, route.Player(ctx), in.ID, in.page())
}

func (a *API) getPeriodBoard(ctx context.Context, in *periodBoardRequest) (boards.PeriodBoard, error) {
	scope := boards.Scope{Period: in.Period, Dictionary: in.Dictionary, Track: in.Track, Date: in.Date}
	return a.App.Boards.Period(ctx, route.Player(ctx), scope, in.page())
}
