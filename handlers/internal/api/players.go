package api

import (
	"context"
	"net/http"

	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/views/locale"
)

type profileRequest struct{ Body *players.Profile }

func (a *API) mountPlayers() {
	const tag = "Players"
	route.Handle(a.Router, route.Spec{
		Pattern: "POST /players", ID: "createPlayer", Tag: tag, Status: http.StatusCreated,
		Summary: "Create a player", Description: "Without a name, the player gets a friendly made-up one.",
	}, a.createPlayer)
	route.Handle(a.Router, route.Spec{Pattern: "GET /me", ID: "getMe", Tag: tag, Access: route.PlayersOnly, Summary: "Read the calling player"}, a.getMe)
	route.Handle(a.Router, route.Spec{Pattern: "PATCH /me", ID: "updateMe", Tag: tag, Access: route.PlayersOnly, Summary: "Change the player's name or time zone"}, a.updateMe)
	route.Handle(a.Router, route.Spec{
		Pattern: "GET /me/stats", ID: "getMyStats", Tag: tag, Access: route.PlayersOnly, Summary: "Read the caller's stats and streak",
	}, route.ForPlayer(a.App.History.Stats))
}

func (a *API) createPlayer(ctx context.Context, in *profileRequest) (players.Guest, error) {
	if err := a.Limits.Take(limit.NewGuests, route.CallerOf(ctx).Address(), 1); err != nil {
		return players.Guest{}, err
	}
	profile := route.OrZero(in.Body)
	profile.Language = locale.Words(ctx)
	return a.App.Players.Create(ctx, profile)
}

func (a *API) getMe(ctx context.Context, _ *struct{}) (player.Player, error) {
	return route.Player(ctx), nil
}

func (a *API) updateMe(ctx context.Context, in *profileRequest) (player.Player, error) {
	return a.App.Players.Update(ctx, route.Player(ctx), route.OrZero(in.Body))
}
