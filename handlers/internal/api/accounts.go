package api

import (
	"context"
	"net/http"

	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
	"github.com/wordlink/wordlink/views/locale"
)

// acknowledged is the answer to an action that leaves nothing to show.
type acknowledged struct {
	Done bool `json:"done" example:"true"`
}

type passwordProof struct {
	Password string `json:"password,omitempty" example:"lantern gravel moss" doc:"The account's password. A guest has none."`
}

type recoveryCode struct {
	RecoveryCode string `json:"recovery_code" example:"K3V7-Q2M5-X6C4-B2ZT-7HQD" doc:"It is shown only once."`
}

type setup struct {
	players.Credentials
	Key string `json:"key" example:"Q2M5X6C4B2ZTK3V7Q2M5X6C4B2" doc:"What follows key= in the link."`
}

type tokenLabel struct {
	Label string `json:"label" example:"My bot" doc:"Up to 24 characters, to tell the token from the player's others."`
}

type tokenPath struct {
	ID string `path:"id" example:"k3v7q2m5x6c4b2zt"`
}

type promotion struct {
	Username string `json:"username" example:"ada"`
}

type adminPath struct {
	ID string `path:"id" example:"k3v7q2m5x6c4b2zt" doc:"The admin's player id."`
}

func (p adminPath) PathID() string { return p.ID }

func (a *API) mountAccounts() {
	const tag = "Accounts"
	route.Handle(a.Router, route.Spec{
		Pattern: "POST /accounts", ID: "signUp", Tag: tag, Status: http.StatusCreated, Summary: "Create an account",
		Description: "With a guest's token, that guest gets the account. The token in the answer replaces all of theirs.",
	}, startsSession(a.App.Players.SignUp))
	route.Handle(a.Router, route.Spec{
		Pattern: "POST /sessions", ID: "signIn", Tag: tag, Summary: "Sign in",
		Description: "With a guest's token, the guest's history is merged into the account, and that token stops working.",
	}, startsSession(a.App.Players.SignIn))
	route.Handle(a.Router, route.Spec{
		Pattern: "POST /accounts/recovery", ID: "recoverAccount", Tag: tag, Summary: "Replace a forgotten password",
		Description: "Spends the recovery code, revokes every token, and signs in with a new code.",
	}, startsSession(a.App.Players.Recover))
	route.Handle(a.Router, route.Spec{
		Pattern: "POST /accounts/first-admin", ID: "setUp", Tag: tag, Status: http.StatusCreated, Summary: "Create the first admin",
		Description: "Spends the key of the link that a server prints while the site has no admin.",
	}, a.setUp)
	route.Handle(a.Router, route.Spec{Pattern: "GET /me/account", ID: "getAccount", Tag: tag, Access: route.PlayersOnly, Summary: "Read the caller's username"}, route.ForPlayer(a.App.Players.Account))
	route.Handle(a.Router, route.Spec{Pattern: "DELETE /me/session", ID: "signOut", Tag: tag, Access: route.PlayersOnly, Summary: "Revoke the calling token"}, a.signOut)
	route.Handle(a.Router, route.Spec{
		Pattern: "POST /me/password", ID: "changePassword", Tag: tag, Access: route.PlayersOnly, Summary: "Change the password",
		Description: "Ends every session and starts a new one. API tokens stay.",
	}, startsSession(a.App.Players.ChangePassword))
	route.Handle(a.Router, route.Spec{Pattern: "POST /me/recovery-code", ID: "newRecoveryCode", Tag: tag, Access: route.PlayersOnly, Summary: "Replace the recovery code"}, a.newRecoveryCode)
	route.Handle(a.Router, route.Spec{Pattern: "GET /me/export", ID: "exportMe", Tag: tag, Access: route.PlayersOnly, Summary: "Export the player's data"}, route.ForPlayer(a.App.Players.Export))
	route.Handle(a.Router, route.Spec{Pattern: "DELETE /me", ID: "deleteMe", Tag: tag, Access: route.PlayersOnly, Summary: "Delete the player and their results"}, a.deleteMe)

	route.Handle(a.Router, route.Spec{Pattern: "GET /me/tokens", ID: "listTokens", Tag: tag, Access: route.PlayersOnly, Summary: "List the player's API tokens"}, route.Paged(a.App.Players.APITokens))
	route.Handle(a.Router, route.Spec{Pattern: "POST /me/tokens", ID: "issueToken", Tag: tag, Access: route.PlayersOnly, Summary: "Make an API token"}, a.issueToken)
	route.Handle(a.Router, route.Spec{Pattern: "DELETE /me/tokens/{id}", ID: "revokeToken", Tag: tag, Access: route.PlayersOnly, Summary: "Revoke an API token"}, a.revokeToken)

	route.Handle(a.Router, route.Spec{Pattern: "GET /admin/admins", ID: "listAdmins", Tag: tag, Access: route.AdminsOnly, Summary: "List the admin accounts"}, route.Paged(a.App.Players.Admins))
	route.Handle(a.Router, route.Spec{Pattern: "POST /admin/admins", ID: "promoteAdmin", Tag: tag, Access: route.AdminsOnly, Summary: "Make an account an admin"}, a.promoteAdmin)
	route.Handle(a.Router, route.Spec{Pattern: "DELETE /admin/admins/{id}", ID: "demoteAdmin", Tag: tag, Access: route.AdminsOnly, Summary: "Demote an admin, unless they are the last"}, route.ByID[adminPath](a.App.Players.Demote))
}

// claimantOf is the caller, with what the checks on secrets need to know.
func claimantOf(ctx context.Context) players.Caller {
	who := route.CallerOf(ctx)
	return players.Caller{Player: who.Player, Address: who.Address(), Token: who.Token(), Language: locale.Words(ctx)}
}

// startsSession is the handler of a use case that trades the secrets in the body for a session.
func startsSession[Body any](use func(context.Context, players.Caller, Body) (players.Session, error)) func(context.Context, *struct{ Body Body }) (players.Session, error) {
	return func(ctx context.Context, in *struct{ Body Body }) (players.Session, error) {
		return use(ctx, claimantOf(ctx), in.Body)
	}
}

func (a *API) setUp(ctx context.Context, in *struct{ Body setup }) (players.Session, error) {
	return a.App.Players.SetUp(ctx, route.Player(ctx), in.Body.Key, in.Body.Credentials)
}

func (a *API) signOut(ctx context.Context, _ *struct{}) (acknowledged, error) {
	return acknowledged{Done: true}, a.App.Players.SignOut(ctx, claimantOf(ctx).Token)
}

func (a *API) newRecoveryCode(ctx context.Context, in *struct{ Body passwordProof }) (recoveryCode, error) {
	code, err := a.App.Players.NewRecoveryCode(ctx, claimantOf(ctx), in.Body.Password)
	return recoveryCode{RecoveryCode: code}, err
}

func (a *API) deleteMe(ctx context.Context, in *struct{ Body *passwordProof }) (acknowledged, error) {
	return acknowledged{Done: true}, a.App.Players.Delete(ctx, claimantOf(ctx), route.OrZero(in.Body).Password)
}

func (a *API) issueToken(ctx context.Context, in *struct{ Body tokenLabel }) (players.IssuedToken, error) {
	return a.App.Players.IssueAPIToken(ctx, claimantOf(ctx), in.Body.Label)
}

func (a *API) revokeToken(ctx context.Context, in *tokenPath) (acknowledged, error) {
	return acknowledged{Done: true}, a.App.Players.RevokeAPIToken(ctx, route.Player(ctx), in.ID)
}

func (a *API) promoteAdmin(ctx context.Context, in *struct{ Body promotion }) (players.Admin, error) {
	return a.App.Players.Promote(ctx, route.Player(ctx), in.Body.Username)
}
