package api

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
)

type tokenLabel struct {
	Label string `json:"label" example:"My bot" doc:"Up to 24 characters, to tell the token from the player's others."`
}

type tokenPath struct {
	ID string `path:"id" example:"k3v7q2m5x6c4b2zt"`
}

func (a *API) mountTokens() {
	const tag = accountsTag
	route.Handle(a.Router, route.Spec{Pattern: "GET /me/tokens", ID: "listTokens", Tag: tag, Access: route.PlayersOnly, Summary: "List the player's API tokens"}, route.Paged(a.App.Players.APITokens))
	route.Handle(a.Router, route.Spec{Pattern: "POST /me/tokens", ID: "issueToken", Tag: tag, Access: route.PlayersOnly, Summary: "Make an API token"}, a.issueToken)
	route.Handle(a.Router, route.Spec{Pattern: "DELETE /me/tokens/{id}", ID: "revokeToken", Tag: tag, Access: route.PlayersOnly, Summary: "Revoke an API token"}, a.revokeToken)
}

func (a *API) issueToken(ctx context.Context, in *struct{ Body tokenLabel }) (players.IssuedToken, error) {
	return a.App.Players.IssueAPIToken(ctx, claimantOf(ctx), in.Body.Label)
}

func (a *API) revokeToken(ctx context.Context, in *tokenPath) (acknowledged, error) {
	return acknowledged{Done: true}, a.App.Players.RevokeAPIToken(ctx, route.Player(ctx), in.ID)
}
