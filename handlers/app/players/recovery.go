package players

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"strings"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/internal/audit"
	"github.com/wordlink/wordlink/handlers/app/internal/token"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

var errWrongCode = fault.New(fault.Unauthorized, "That username and recovery code do not match. A code works only once.")

// Recovery replaces a forgotten password.
type Recovery struct {
	Username     string `json:"username" example:"ada"`
	RecoveryCode string `json:"recovery_code" example:"K3V7-Q2M5-X6C4-B2ZT-7HQD" doc:"Case, spaces and dashes do not count."`
	NewPassword  string `json:"new_password" example:"harbour thistle ink"`
}

// Recover spends the recovery code on a new password and a new code. It revokes
// every token, since someone else may have had the account, and then signs in
// as [Players.SignIn] does.
func (p *Players) Recover(ctx context.Context, from Caller, recovery Recovery) (Session, error) {
	// A code is too random to guess, so it works while the password is throttled.
	if err := p.charge(ctx, 1, networkBucket(from.Address)); err != nil {
		return Session{}, err
	}
	account, err := p.db.AccountNamed(ctx, player.UsernameKey(recovery.Username))
	if err != nil && !db.IsMissing(err) {
		return Session{}, err
	}
	if subtle.ConstantTimeCompare(hashRecoveryCode(recovery.RecoveryCode), account.RecoveryHash) != 1 {
		return Session{}, errWrongCode
	}
	return p.takeOver(ctx, account, recovery.NewPassword, func(q *query.Queries) error {
		return merge(ctx, q, from.ID, account.PlayerID)
	})
}

// Reset does what [Players.Recover] does, without the code. It is for the
// command line, where access to the database is the proof.
func (p *Players) Reset(ctx context.Context, credentials Credentials) (Session, error) {
	account, err := accountNamed(ctx, p.db.Queries, credentials.Username)
	if err != nil {
		return Session{}, err
	}
	return p.takeOver(ctx, account, credentials.Password, func(q *query.Queries) error {
		return audit.Record(ctx, q, p.now(), CommandLine, "reset_password", "Reset the password of %s.", account.Username)
	})
}

// takeOver replaces all of an account's secrets, in a transaction that begins with first.
func (p *Players) takeOver(ctx context.Context, account query.Account, password string, first func(*query.Queries) error) (Session, error) {
	hash, err := p.hashNew(ctx, password, account.Username)
	if err != nil {
		return Session{}, err
	}
	var session Session
	code := newRecoveryCode()
	err = p.yieldingTx(ctx, func(q *query.Queries) error {
		if err := first(q); err != nil {
			return err
		}
		if err := lockUnchanged(ctx, q, account, errWrongCode); err != nil {
			return err
		}
		if err := q.SaveAccountSecrets(ctx, account.PlayerID, hash, hashRecoveryCode(code)); err != nil {
			return err
		}
		if err := q.DeleteAllTokens(ctx, account.PlayerID); err != nil {
			return err
		}
		session, err = p.startSession(ctx, q, account)
		session.RecoveryCode = code
		return err
	})
	return session, err
}

// NewRecoveryCode replaces a code that was lost or seen.
func (p *Players) NewRecoveryCode(ctx context.Context, from Caller, password string) (string, error) {
	account, err := p.confirm(ctx, from, password)
	if err != nil {
		return "", err
	}
	code := newRecoveryCode()
	return code, p.db.Tx(ctx, func(q *query.Queries) error {
		if err := lockUnchanged(ctx, q, account, errWrongPassword); err != nil {
			return err
		}
		return q.SaveAccountSecrets(ctx, account.PlayerID, account.PasswordHash, hashRecoveryCode(code))
	})
}

// IsRecoveryCode reports whether the code is the one that the player's account has now.
func (p *Players) IsRecoveryCode(ctx context.Context, who player.Player, code string) (bool, error) {
	account, err := p.db.AccountOf(ctx, who.ID)
	if db.IsMissing(err) {
		return false, nil
	}
	return subtle.ConstantTimeCompare(hashRecoveryCode(code), account.RecoveryHash) == 1, err
}

// newRecoveryCode has 100 random bits, in groups that are easy to copy by hand.
func newRecoveryCode() string {
	text := rand.Text()
	return strings.Join([]string{text[:4], text[4:8], text[8:12], text[12:16], text[16:20]}, "-")
}

// misreadings undoes what copying by hand does. A code has no 0, 1 or 8.
var misreadings = strings.NewReplacer("-", "", "0", "O", "1", "I", "8", "B")

func hashRecoveryCode(typed string) []byte {
	return token.Hash(misreadings.Replace(strings.ToUpper(strings.Join(strings.Fields(typed), ""))))
}
