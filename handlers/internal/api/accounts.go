package api

import (
	"context"
	"net/http"

	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/internal/api/route"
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
	route.Handle(a.Router, route.Spec{
		Pattern: "POST /accounts", ID: "signUp", Tag: tag, Status: http.StatusCreated, Summary: "Create an account",
		Description: "With a guest's token, that guest gets the account. The token in the answer replaces all of theirs.",
	}, a.signUp)
	route.Handle(a.Router, route.Spec{
		Pattern: "POST /sessions", ID: "signIn", Tag: tag, Summary: "Sign in",
		Description: "With a guest's token, the guest's history is merged into the account, and that token stops working.",
	}, a.signIn)
	route.Handle(a.Router, route.Spec{
		Pattern: "POST /accounts/recovery", ID: "recoverAccount", Tag: tag, Summary: "Replace a forgotten password",
		Description: "Spends the recovery code, revokes every token, and signs in with a new code.",
	}, a.recoverAccount)
	route.Handle(a.Router, route.Spec{
		Pattern: "POST /accounts/first-admin", ID: "setUp", Tag: tag, Status: http.StatusCreated, Summary: "Create the first admin",
		Description: "Spends the key of the link that a server prints while the site has no admin.",
	}, a.setUp)
	route.Handle(a.Router, route.Spec{Pattern: "GET /me/account", ID: "getAccount", Tag: tag, Access: route.PlayersOnly, Summary: "Read the caller's username"}, route.ForPlayer(a.App.Players.Account))
	route.Handle(a.Router, route.Spec{Pattern: "DELETE /me/session", ID: "signOut", Tag: tag, Access: route.PlayersOnly, Summary: "Revoke the calling token"}, a.signOut)
	route.Handle(a.Router, route.Spec{
		Pattern: "POST /me/password", ID: "changePassword", Tag: tag, Access: route.PlayersOnly, Summary: "Change the password",
		Description: "Ends every session and starts a new one. API tokens stay.",
	}, a.changePassword)
	route.Handle(a.Router, route.Spec{Pattern: "POST /me/recovery-code", ID: "newRecoveryCode", Tag: tag, Access: route.PlayersOnly, Summary: "Replace the recovery code"}, a.newRecoveryCode)
	route.Handle(a.Router, route.Spec{Pattern: "GET /me/export", ID: "exportMe", Tag: tag, Access: route.PlayersOnly, Summary: "Export the player's data"}, route.ForPlayer(a.App.Players.Export))
	route.Handle(a.Router, route.Spec{Pattern: "DELETE /me", ID: "deleteMe", Tag: tag, Access: route.PlayersOnly, Summary: "Delete the player and their results"}, a.deleteMe)
	a.mountTokens()
	a.mountAdmins()
}

// claimantOf is the caller, with what the checks on secrets need to know.
func claimantOf(ctx context.Context) players.Caller {
	who := route.CallerOf(ctx)
	return players.Caller{Player: who.Player, Address: who.Address(), Token: who.Token()}
}

func (a *API) signUp(ctx context.Context, in *struct{ Body players.Credentials }) (players.Session, error) {
	return a.App.Players.SignUp(ctx, claimantOf(ctx), in.Body)
}

func (a *API) signIn(ctx context.Context, in *struct{ Body players.Credentials }) (players.Session, error) {
	return a.App.Players.SignIn(ctx, claimantOf(ctx), in.Body)
}

func (a *API) recoverAccount(ctx context.Context, in *struct{ Body players.Recovery }) (players.Session, error) {
	return a.App.Players.Recover(ctx, claimantOf(ctx), in.Body)
}

func (a *API) setUp(ctx context.Context, in *struct{ Body setup }) (players.Session, error) {
	return a.App.Players.SetUp(ctx, route.Player(ctx), in.Body.Key, in.Body.Credentials)
}

func (a *API) signOut(ctx context.Context, _ *struct{}) (acknowledged, error) {
	return acknowledged{Done: true}, a.App.Players.SignOut(ctx, claimantOf(ctx).Token)
}

func (a *API) changePassword(ctx context.Context, in *struct{ Body players.PasswordChange }) (players.Session, error) {
	return a.App.Players.ChangePassword(ctx, claimantOf(ctx), in.Body)
}

func (a *API) newRecoveryCode(ctx context.Context, in *struct{ Body passwordProof }) (recoveryCode, error) {
	code, err := a.App.Players.NewRecoveryCode(ctx, claimantOf(ctx), in.Body.Password)
	return recoveryCode{RecoveryCode: code}, err
}

func (a *API) deleteMe(ctx context.Context, in *struct{ Body *passwordProof }) (acknowledged, error) {
	return acknowledged{Done: true}, a.App.Players.Delete(ctx, claimantOf(ctx), route.OrZero(in.Body).Password)
}
