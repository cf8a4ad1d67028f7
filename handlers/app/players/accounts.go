package players

import (
	"cmp"
	"context"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

var (
	errHasAccount = fault.New(fault.WrongPhase, "You already have an account. Sign out to make another.")
	errNoAccount  = fault.New(fault.WrongPhase, "This needs an account, and you are playing as a guest.")
	errTaken      = fault.New(fault.InvalidRequest, "That username is taken. Choose another, or sign in if it is yours.")
	errOperator   = fault.New(fault.Forbidden, "The configured admin token has no account of its own. Use an admin's account for this.")
)

// Credentials open an account.
type Credentials struct {
	Username string `json:"username" example:"ada" doc:"Up to 24 characters, in any case. Other players never see it."`
	Password string `json:"password" example:"lantern gravel moss" doc:"From 8 to 256 characters."`
}

// Session is a player who has just signed in, with the only copy of their secrets.
type Session struct {
	player.Player
	Username     string `json:"username" example:"ada"`
	Token        string `json:"token" example:"wl_Q2M5X6C4B2ZTK3V7Q2M5X6C4B2" doc:"The bearer token to send from now on. It is shown only once."`
	RecoveryCode string `json:"recovery_code,omitempty" example:"K3V7-Q2M5-X6C4-B2ZT-7HQD" doc:"Present when a new one was made. It is shown only once."`
}

// Account says how a player signs in. A guest's is empty.
type Account struct {
	Username string     `json:"username,omitempty" example:"ada" doc:"Absent for a guest."`
	Since    *time.Time `json:"since,omitempty" example:"2026-03-15T09:30:00Z"`
}

// Exists reports whether the player is more than a guest.
func (a Account) Exists() bool { return a.Username != "" }

// Account reads the player's account.
func (p *Players) Account(ctx context.Context, who player.Player) (Account, error) {
	return accountOf(ctx, p.db.Queries, who.ID)
}

func accountOf(ctx context.Context, q *query.Queries, playerID string) (Account, error) {
	row, err := q.AccountOf(ctx, playerID)
	if db.IsMissing(err) {
		return Account{}, nil
	}
	return Account{Username: row.Username, Since: &row.CreatedAt}, err
}

// SignUp gives a guest an account, or makes a player with one for a visitor.
// The guest's tokens end: whoever used a shared computer before must not gain
// the account.
func (p *Players) SignUp(ctx context.Context, from Caller, credentials Credentials) (Session, error) {
	// Signing up shows whether a username is taken, so it is counted too.
	if err := p.charge(ctx, 1, networkBucket(from.Address)); err != nil {
		return Session{}, err
	}
	form, err := p.vet(ctx, credentials)
	if err != nil {
		return Session{}, err
	}
	var session Session
	err = p.db.Tx(ctx, func(q *query.Queries) error {
		session, err = p.openAccount(ctx, q, from, form)
		return err
	})
	return session, err
}

// application is credentials that are fit to store.
type application struct{ username, passwordHash string }

// vet is slow, and so comes before the transaction.
func (p *Players) vet(ctx context.Context, credentials Credentials) (application, error) {
	username, err := p.catalog.Blocklists().CleanName(credentials.Username)
	if err != nil {
		return application{}, err
	}
	hash, err := p.hashNew(ctx, credentials.Password, username)
	return application{username: username, passwordHash: hash}, err
}

func (p *Players) hashNew(ctx context.Context, password, username string) (string, error) {
	if err := player.CheckPassword(password, username); err != nil {
		return "", err
	}
	return p.passwords.Hash(ctx, password)
}

func (p *Players) openAccount(ctx context.Context, q *query.Queries, from Caller, form application) (Session, error) {
	now := p.now()
	who, err := p.applicant(ctx, q, from, now)
	if err != nil {
		return Session{}, err
	}
	session := Session{Player: who, Username: form.username, RecoveryCode: newRecoveryCode()}
	err = q.AddAccount(ctx, query.AddAccountParams{
		PlayerID: who.ID, Username: form.username, UsernameKey: player.UsernameKey(form.username),
		PasswordHash: form.passwordHash, RecoveryHash: hashRecoveryCode(session.RecoveryCode), CreatedAt: now,
	})
	if db.IsDuplicate(err) {
		return Session{}, errTaken
	}
	if err != nil {
		return Session{}, err
	}
	if err := q.DeleteAllTokens(ctx, who.ID); err != nil {
		return Session{}, err
	}
	session.Token, err = issueToken(ctx, q, who.ID, now)
	return session, err
}

// applicant locks the guest who is to get an account, or stores the visitor as one.
func (p *Players) applicant(ctx context.Context, q *query.Queries, from Caller, now time.Time) (player.Player, error) {
	who := from.Player
	if who.ID == operatorID {
		return who, errOperator
	}
	if who.IsChild() {
		return who, player.ErrChild
	}
	if !who.Known() {
		return p.add(ctx, q, Profile{Zone: new(string(cmp.Or(who.Zone, player.UTC))), Language: from.Language}, now)
	}
	who, err := p.load(q.LockPlayer(ctx, who.ID))
	if err != nil {
		return who, err
	}
	account, err := accountOf(ctx, q, who.ID)
	if err == nil && account.Exists() {
		return who, errHasAccount
	}
	return who, err
}
