package api

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/boards"
)

// BoardPaging is the query that both kinds of leaderboard take.
type BoardPaging struct {
	Paging
	Group string `query:"group" example:"g5t2w7hq3nd4k6ya" doc:"Ranks only this group's members, of whom the caller must be one."`
}

func (p BoardPaging) page() boards.Page {
	return boards.Page{Limit: p.Limit, Cursor: p.Cursor, Group: p.Group}
}

type puzzleBoardRequest struct {
	PuzzlePath
	BoardPaging
}

type periodBoardRequest struct {
	Period     string `query:"period" example:"week" doc:"week (the default, Monday to Sunday), month or all."`
	Dictionary string `query:"dictionary" example:"en-us" doc:"By default, en-us."`
	Track      string `query:"track" example:"classic" doc:"By default, all tracks summed."`
	Date       string `query:"date" example:"2026-03-14" doc:"Any day of the period. By default, the caller's today."`
	BoardPaging
}

func (a *API) mountBoards() {
	const tag = "Leaderboards"
	handle(a, route{
		pattern: "GET /puzzles/{id}/leaderboard", id: "getPuzzleLeaderboard", tag: tag,
		summary: "Read a puzzle's leaderboard", description: "Equal scores share a rank, and are listed by time.",
	}, a.getPuzzleBoard)
	handle(a, route{
		pattern: "GET /leaderboards", id: "getLeaderboard", tag: tag,
		summary: "Read the week's, month's or all-time leaderboard", description: "Points count under the date of their puzzle.",
	}, a.getPeriodBoard)
	a.mountGroups()
}

func (a *API) getPuzzleBoard(ctx context.Context, in *puzzleBoardRequest) (boards.PuzzleBoard, error) {
	return a.app.Boards.Puzzle(ctx, playerOf(ctx), in.ID, in.page())
}

func (a *API) getPeriodBoard(ctx context.Context, in *periodBoardRequest) (boards.PeriodBoard, error) {
	scope := boards.Scope{Period: in.Period, Dictionary: in.Dictionary, Track: in.Track, Date: in.Date}
	return a.app.Boards.Period(ctx, playerOf(ctx), scope, in.page())
}
