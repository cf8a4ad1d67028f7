package api

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/history"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
)

type archiveRequest struct {
	Dictionary string `query:"dictionary" example:"en-us" doc:"By default, en-us."`
	Track      string `query:"track" example:"classic" doc:"By default, classic."`
	Month      string `query:"month" example:"2026-03" doc:"By default, this month."`
}

func (a *API) mountHistory() {
	route.Handle(a.Router, route.Spec{
		Pattern: "GET /me/stats", ID: "getMyStats", Tag: "Players", Access: route.PlayersOnly, Summary: "Read the caller's stats and streak",
	}, route.ForPlayer(a.App.History.Stats))
	route.Handle(a.Router, route.Spec{
		Pattern: "GET /archive", ID: "getArchive", Tag: "Puzzles",
		Summary: "Read a month of the archive", Description: "Each day that has begun, with the caller's result. GET /daily gives a day's puzzle.",
	}, a.getArchive)
}

func (a *API) getArchive(ctx context.Context, in *archiveRequest) (history.Archive, error) {
	return a.App.History.Archive(ctx, route.Player(ctx), in.Dictionary, in.Track, in.Month)
}
