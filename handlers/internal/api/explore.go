package api

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/explore"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
	"github.com/wordlink/wordlink/handlers/internal/limit"
)

type walkRequest struct {
	MazeQuery
	From string   `query:"from" required:"true" example:"cold"`
	To   string   `query:"to" example:"warm" doc:"A target, to which a shortest ladder goes on the map."`
	Via  []string `query:"via" example:"cord,card" doc:"The words opened after the first, in order; at most 40."`
	At   string   `query:"at" example:"cord" doc:"The chosen word, one of those opened. By default, the last."`
}

func (a *API) mountExplore() {
	route.Handle(a.Router, route.Spec{
		Pattern: "GET /puzzles/{id}/attempt/review", ID: "review", Tag: "Attempts", Access: route.PlayersOnly, Summary: "Review the attempt",
		Description: "Each step with hindsight, the shortest ladders, and how everyone did. 409 wrong_phase until the attempt has ended.",
	}, route.ByID[route.PuzzlePath](a.App.Play.Review))
	route.Handle(a.Router, route.Spec{
		Pattern: "GET /explore", ID: "explore", Charge: limit.Pairs, Tag: "Ladders", Summary: "Walk the maze of words",
		Description: "The words and links of the site's Explore map. Blocked and sensitive words are left out, unless the request names them.",
	}, a.walk)
}

func (a *API) walk(ctx context.Context, in *walkRequest) (explore.Walk, error) {
	return a.App.Explore.Walk(ctx, route.Player(ctx), catalog.Ref(in.MazeQuery), explore.Route{From: in.From, To: in.To, Via: in.Via, At: in.At})
}
