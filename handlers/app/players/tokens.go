package players

import (
	"context"
	"slices"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/internal/token"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/names"
	"github.com/wordlink/wordlink/rules/player"
)

const maxAPITokens = 20

// APIToken describes a token that a player made for a program.
type APIToken struct {
	ID        string    `json:"id" example:"k3v7q2m5x6c4b2zt"`
	Label     string    `json:"label" example:"My bot"`
	CreatedAt time.Time `json:"created_at" example:"2026-03-15T09:30:00Z"`
}

// IssuedToken is a new API token, with the only copy of its secret.
type IssuedToken struct {
	APIToken
	Token string `json:"token" example:"wl_Q2M5X6C4B2ZTK3V7Q2M5X6C4B2" doc:"It is shown only once."`
}

// APITokens lists the player's API tokens, oldest first.
func (p *Players) APITokens(ctx context.Context, who player.Player) ([]APIToken, error) {
	return apiTokensOf(ctx, p.db.Queries, who.ID)
}

func apiTokensOf(ctx context.Context, q *query.Queries, playerID string) ([]APIToken, error) {
	rows, err := q.APITokensOf(ctx, playerID)
	return db.Map(rows, func(row query.APITokensOfRow) APIToken { return APIToken(row) }), err
}

// IssueAPIToken makes a token that acts as the player until it is revoked.
func (p *Players) IssueAPIToken(ctx context.Context, who Caller, label string) (IssuedToken, error) {
	if who.ID == operatorID {
		return IssuedToken{}, errOperator
	}
	if who.IsChild() {
		return IssuedToken{}, player.ErrChild
	}
	label, err := names.Clean(label)
	if err != nil {
		return IssuedToken{}, err
	}
	issued := IssuedToken{APIToken: APIToken{ID: db.NewID(), Label: label, CreatedAt: p.now()}}
	err = p.db.Tx(ctx, func(q *query.Queries) error {
		if _, err := p.load(q.LockPlayer(ctx, who.ID)); err != nil {
			return err
		}
		// A stolen token must not leave an heir by racing the recovery that revokes it.
		if _, err := p.load(q.PlayerByToken(ctx, token.Hash(who.Token))); err != nil {
			return err
		}
		held, err := apiTokensOf(ctx, q, who.ID)
		switch {
		case err != nil:
			return err
		case len(held) >= maxAPITokens:
			return fault.New(fault.InvalidRequest, "You can have %d API tokens. Revoke one first.", maxAPITokens)
		case slices.ContainsFunc(held, func(t APIToken) bool { return t.Label == label }):
			return fault.New(fault.InvalidRequest, "You already have a token with that name.")
		}
		if issued.Token, err = issueToken(ctx, q, who.ID, issued.CreatedAt); err != nil {
			return err
		}
		return q.AddAPIToken(ctx, token.Hash(issued.Token), issued.ID, label)
	})
	return issued, err
}

// RevokeAPIToken makes one of the player's API tokens stop working.
func (p *Players) RevokeAPIToken(ctx context.Context, who player.Player, id string) error {
	revoked, err := p.db.DeleteAPIToken(ctx, who.ID, id)
	if err == nil && revoked == 0 {
		return fault.New(fault.NotFound, "You have no such token. It may have been revoked already.")
	}
	return err
}

func issueToken(ctx context.Context, q *query.Queries, playerID string, now time.Time) (string, error) {
	secret := token.New()
	return secret, q.AddToken(ctx, token.Hash(secret), playerID, now)
}
