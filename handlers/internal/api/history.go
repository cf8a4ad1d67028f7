package api

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/history"
)

type archiveRequest struct {
	Dictionary string `query:"dictionary" example:"en-us" doc:"By default, en-us."`
	Track      string `query:"track" example:"classic" doc:"By default, classic."`
	Month      string `query:"month" example:"2026-03" doc:"By default, this month."`
}

func (a *API) mountHistory() {
	handle(a, route{
		pattern: "GET /me/stats", id: "getMyStats", tag: "Players", access: playersOnly, summary: "Read the caller's stats and streak",
	}, a.getMyStats)
	handle(a, route{
		pattern: "GET /archive", id: "getArchive", tag: "Puzzles",
		summary: "Read a month of the archive", description: "Each day that has begun, with the caller's result. GET /daily gives a day's puzzle.",
	}, a.getArchive)
}

func (a *API) getMyStats(ctx context.Context, _ *struct{}) (history.Stats, error) {
	return a.app.History.Stats(ctx, playerOf(ctx))
}

func (a *API) getArchive(ctx context.Context, in *archiveRequest) (history.Archive, error) {
	return a.app.History.Archive(ctx, playerOf(ctx), in.Dictionary, in.Track, in.Month)
}
