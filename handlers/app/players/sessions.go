package players

import (
	"bytes"
	"context"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/internal/token"
	"github.com/wordlink/wordlink/rules/fault"
)

var (
	errWrongCredentials = fault.New(fault.Unauthorized, "That username and password do not match.")
	errWrongPassword    = fault.New(fault.Forbidden, "That is not your current password.")
)

// SignIn starts a session of an account. If the caller is a guest, their
// history is merged into the account's and the guest is no more.
func (p *Players) SignIn(ctx context.Context, from Caller, credentials Credentials) (Session, error) {
	account, err := p.checkPassword(ctx, from, credentials, errWrongCredentials)
	if err != nil {
		return Session{}, err
	}
	var session Session
	err = p.yieldingTx(ctx, func(q *query.Queries) error {
		if err := merge(ctx, q, from.ID, account.PlayerID); err != nil {
			return err
		}
		if err := lockUnchanged(ctx, q, account, errWrongCredentials); err != nil {
			return err
		}
		session, err = p.startSession(ctx, q, account)
		return err
	})
	return session, err
}

// SignOut makes a token stop working.
func (p *Players) SignOut(ctx context.Context, secret string) error {
	hash := token.Hash(secret)
	if p.isOperator(hash) {
		return fault.New(fault.Forbidden, "The configured admin token works until it leaves the server's configuration.")
	}
	return p.db.DeleteToken(ctx, hash)
}

// PasswordChange replaces a password that the player knows.
type PasswordChange struct {
	Password    string `json:"password" example:"lantern gravel moss" doc:"The current password."`
	NewPassword string `json:"new_password" example:"harbour thistle ink"`
}

// ChangePassword ends every session of the account and starts a new one. API tokens stay.
func (p *Players) ChangePassword(ctx context.Context, from Caller, change PasswordChange) (Session, error) {
	account, err := p.confirm(ctx, from, change.Password)
	if err != nil {
		return Session{}, err
	}
	hash, err := p.hashNew(ctx, change.NewPassword, account.Username)
	if err != nil {
		return Session{}, err
	}
	var session Session
	err = p.db.Tx(ctx, func(q *query.Queries) error {
		if err := lockUnchanged(ctx, q, account, errWrongPassword); err != nil {
			return err
		}
		if err := q.SaveAccountSecrets(ctx, account.PlayerID, hash, account.RecoveryHash); err != nil {
			return err
		}
		if err := q.DeleteSessions(ctx, account.PlayerID); err != nil {
			return err
		}
		session, err = p.startSession(ctx, q, account)
		return err
	})
	return session, err
}

// confirm asks a player who is signed in for their password again.
func (p *Players) confirm(ctx context.Context, from Caller, password string) (query.Account, error) {
	account, err := p.db.AccountOf(ctx, from.ID)
	if db.IsMissing(err) {
		return account, errNoAccount
	}
	if err != nil {
		return account, err
	}
	return p.checkPassword(ctx, from, Credentials{Username: account.Username, Password: password}, errWrongPassword)
}

// lockUnchanged locks an account whose secret was checked outside the
// transaction, and gives the refusal if a secret has been replaced since.
func lockUnchanged(ctx context.Context, q *query.Queries, checked query.Account, refusal error) error {
	if _, err := q.LockPlayer(ctx, checked.PlayerID); err != nil && !db.IsMissing(err) {
		return err
	}
	stored, err := q.AccountOf(ctx, checked.PlayerID)
	if err != nil && !db.IsMissing(err) {
		return err
	}
	if stored.PasswordHash != checked.PasswordHash || !bytes.Equal(stored.RecoveryHash, checked.RecoveryHash) {
		return refusal
	}
	return nil
}

func (p *Players) startSession(ctx context.Context, q *query.Queries, account query.Account) (Session, error) {
	who, err := p.load(q.PlayerByID(ctx, account.PlayerID))
	if err != nil {
		return Session{}, err
	}
	secret, err := issueToken(ctx, q, who.ID, p.now())
	return Session{Player: who, Username: account.Username, Token: secret}, err
}
