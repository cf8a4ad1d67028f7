package api

import (
	"context"
	"net/http"

	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/limit"
	"github.com/wordlink/wordlink/rules/player"
)

type profileRequest struct{ Body *players.Profile }

func (a *API) mountPlayers() {
	const tag = "Players"
	handle(a, route{
		pattern: "POST /players", id: "createPlayer", tag: tag, status: http.StatusCreated,
		summary: "Create a player", description: "Without a name, the player gets a friendly made-up one.",
	}, a.createPlayer)
	handle(a, route{pattern: "GET /me", id: "getMe", tag: tag, access: playersOnly, summary: "Read the calling player"}, a.getMe)
	handle(a, route{pattern: "PATCH /me", id: "updateMe", tag: tag, access: playersOnly, summary: "Change the player's name or time zone"}, a.updateMe)
}

func (a *API) createPlayer(ctx context.Context, in *profileRequest) (players.Guest, error) {
	if err := a.cfg.Limits.Take(limit.NewGuests, callerOf(ctx).address(), 1); err != nil {
		return players.Guest{}, err
	}
	return a.app.Players.Create(ctx, orZero(in.Body))
}

func (a *API) getMe(ctx context.Context, _ *struct{}) (player.Player, error) {
	return playerOf(ctx), nil
}

func (a *API) updateMe(ctx context.Context, in *profileRequest) (player.Player, error) {
	return a.app.Players.Update(ctx, playerOf(ctx), orZero(in.Body))
}
