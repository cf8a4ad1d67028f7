package api

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/explore"
	"github.com/wordlink/wordlink/handlers/app/play"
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
	handle(a, route{
		pattern: "GET /puzzles/{id}/attempt/review", id: "review", tag: "Attempts", access: playersOnly, summary: "Review the attempt",
		description: "Each step with hindsight, the shortest ladders, and how everyone did. 409 wrong_phase until the attempt has ended.",
	}, a.review)
	handle(a, route{
		pattern: "GET /explore", id: "explore", tag: "Ladders", summary: "Walk the maze of words",
		description: "The words and links of the site's Explore map. Blocked and sensitive words are left out, unless the request names them.",
	}, a.walk)
}

func (a *API) review(ctx context.Context, in *PuzzlePath) (play.Review, error) {
	return a.app.Play.Review(ctx, playerOf(ctx), in.ID)
}

func (a *API) walk(ctx context.Context, in *walkRequest) (explore.Walk, error) {
	if err := a.charge(ctx, limit.Pairs, 1); err != nil {
		return explore.Walk{}, err
	}
	return a.app.Explore.Walk(ctx, playerOf(ctx), catalog.Ref(in.MazeQuery), explore.Route{From: in.From, To: in.To, Via: in.Via, At: in.At})
}
