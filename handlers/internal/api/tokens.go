package api

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/players"
)

type tokenLabel struct {
	Label string `json:"label" example:"My bot" doc:"Up to 24 characters, to tell the token from the player's others."`
}

type tokenPath struct {
	ID string `path:"id" example:"k3v7q2m5x6c4b2zt"`
}

func (a *API) mountTokens() {
	const tag = accountsTag
	handle(a, route{pattern: "GET /me/tokens", id: "listTokens", tag: tag, access: playersOnly, summary: "List the player's API tokens"}, a.listTokens)
	handle(a, route{pattern: "POST /me/tokens", id: "issueToken", tag: tag, access: playersOnly, summary: "Make an API token"}, a.issueToken)
	handle(a, route{pattern: "DELETE /me/tokens/{id}", id: "revokeToken", tag: tag, access: playersOnly, summary: "Revoke an API token"}, a.revokeToken)
}

func (a *API) listTokens(ctx context.Context, in *Paging) (list[players.APIToken], error) {
	tokens, next, err := a.app.Players.APITokenPage(ctx, playerOf(ctx), in.Limit, in.Cursor)
	return list[players.APIToken]{Items: tokens, NextCursor: next}, err
}

func (a *API) issueToken(ctx context.Context, in *struct{ Body tokenLabel }) (players.IssuedToken, error) {
	return a.app.Players.IssueAPIToken(ctx, claimantOf(ctx), in.Body.Label)
}

func (a *API) revokeToken(ctx context.Context, in *tokenPath) (acknowledged, error) {
	return acknowledged{Done: true}, a.app.Players.RevokeAPIToken(ctx, playerOf(ctx), in.ID)
}
