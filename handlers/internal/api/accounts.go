package api

import (
	"context"
	"net/http"

	"github.com/wordlink/wordlink/handlers/app/players"
)

const accountsTag = "Accounts"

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

func (a *API) mountAccounts() {
	const tag = accountsTag
	handle(a, route{
		pattern: "POST /accounts", id: "signUp", tag: tag, status: http.StatusCreated, summary: "Create an account",
		description: "With a guest's token, that guest gets the account. The token in the answer replaces all of theirs.",
	}, a.signUp)
	handle(a, route{
		pattern: "POST /sessions", id: "signIn", tag: tag, summary: "Sign in",
		description: "With a guest's token, the guest's history is merged into the account, and that token stops working.",
	}, a.signIn)
	handle(a, route{
		pattern: "POST /accounts/recovery", id: "recoverAccount", tag: tag, summary: "Replace a forgotten password",
		description: "Spends the recovery code, revokes every token, and signs in with a new code.",
	}, a.recoverAccount)
	handle(a, route{
		pattern: "POST /accounts/first-admin", id: "setUp", tag: tag, status: http.StatusCreated, summary: "Create the first admin",
		description: "Spends the key of the link that a server prints while the site has no admin.",
	}, a.setUp)
	handle(a, route{pattern: "GET /me/account", id: "getAccount", tag: tag, access: playersOnly, summary: "Read the caller's username"}, a.getAccount)
	handle(a, route{pattern: "DELETE /me/session", id: "signOut", tag: tag, access: playersOnly, summary: "Revoke the calling token"}, a.signOut)
	handle(a, route{
		pattern: "POST /me/password", id: "changePassword", tag: tag, access: playersOnly, summary: "Change the password",
		description: "Ends every session and starts a new one. API tokens stay.",
	}, a.changePassword)
	handle(a, route{pattern: "POST /me/recovery-code", id: "newRecoveryCode", tag: tag, access: playersOnly, summary: "Replace the recovery code"}, a.newRecoveryCode)
	handle(a, route{pattern: "GET /me/export", id: "exportMe", tag: tag, access: playersOnly, summary: "Export the player's data"}, a.exportMe)
	handle(a, route{pattern: "DELETE /me", id: "deleteMe", tag: tag, access: playersOnly, summary: "Delete the player and their results"}, a.deleteMe)
	a.mountTokens()
	a.mountAdmins()
}

// claimantOf is the caller, with what the checks on secrets need to know.
func claimantOf(ctx context.Context) players.Caller {
	who := callerOf(ctx)
	return players.Caller{Player: who.Player, Address: who.address(), Token: bearerToken(who.echo.Request())}
}

func (a *API) signUp(ctx context.Context, in *struct{ Body players.Credentials }) (players.Session, error) {
	return a.app.Players.SignUp(ctx, claimantOf(ctx), in.Body)
}

func (a *API) signIn(ctx context.Context, in *struct{ Body players.Credentials }) (players.Session, error) {
	return a.app.Players.SignIn(ctx, claimantOf(ctx), in.Body)
}

func (a *API) recoverAccount(ctx context.Context, in *struct{ Body players.Recovery }) (players.Session, error) {
	return a.app.Players.Recover(ctx, claimantOf(ctx), in.Body)
}

func (a *API) setUp(ctx context.Context, in *struct{ Body setup }) (players.Session, error) {
	return a.app.Players.SetUp(ctx, playerOf(ctx), in.Body.Key, in.Body.Credentials)
}

func (a *API) getAccount(ctx context.Context, _ *struct{}) (players.Account, error) {
	return a.app.Players.Account(ctx, playerOf(ctx))
}

func (a *API) signOut(ctx context.Context, _ *struct{}) (acknowledged, error) {
	return acknowledged{Done: true}, a.app.Players.SignOut(ctx, claimantOf(ctx).Token)
}

func (a *API) changePassword(ctx context.Context, in *struct{ Body players.PasswordChange }) (players.Session, error) {
	return a.app.Players.ChangePassword(ctx, claimantOf(ctx), in.Body)
}

func (a *API) newRecoveryCode(ctx context.Context, in *struct{ Body passwordProof }) (recoveryCode, error) {
	code, err := a.app.Players.NewRecoveryCode(ctx, claimantOf(ctx), in.Body.Password)
	return recoveryCode{RecoveryCode: code}, err
}

func (a *API) exportMe(ctx context.Context, _ *struct{}) (players.Export, error) {
	return a.app.Players.Export(ctx, playerOf(ctx))
}

func (a *API) deleteMe(ctx context.Context, in *struct{ Body *passwordProof }) (acknowledged, error) {
	return acknowledged{Done: true}, a.app.Players.Delete(ctx, claimantOf(ctx), orZero(in.Body).Password)
}
