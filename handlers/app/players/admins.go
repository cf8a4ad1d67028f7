package players

import (
	"context"
	"crypto/rand"
	"slices"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/guard"
	"github.com/wordlink/wordlink/handlers/app/internal/audit"
	"github.com/wordlink/wordlink/handlers/app/internal/token"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

// adminsLock is held by whatever changes who is an admin, before any other lock.
const adminsLock = "admins"

var (
	errNotAdmin  = fault.New(fault.Forbidden, "Only an admin may do this.")
	errLastAdmin = fault.New(fault.InvalidRequest, "That is the only admin account. Make someone else an admin first.")
)

// Admin is an account that may curate.
type Admin struct {
	ID       string `json:"id" example:"k3v7q2m5x6c4b2zt"`
	Username string `json:"username" example:"ada"`
	Name     string `json:"name" example:"Brave Otter"`
}

// Admins lists the admin accounts. The configured admin token is not one.
func (p *Players) Admins(ctx context.Context, by player.Player) ([]Admin, error) {
	if !by.Admin {
		return nil, errNotAdmin
	}
	rows, err := p.db.AdminAccounts(ctx)
	return db.Map(rows, func(row query.AdminAccountsRow) Admin { return Admin(row) }), err
}

// Promote makes an account an admin.
func (p *Players) Promote(ctx context.Context, by player.Player, username string) (admin Admin, err error) {
	err = p.asAdmin(ctx, by, func(q *query.Queries) error {
		account, err := accountNamed(ctx, q, username)
		if err != nil {
			return err
		}
		who, err := appoint(ctx, q, account.PlayerID)
		if err != nil {
			return err
		}
		admin = Admin{ID: who.ID, Username: account.Username, Name: who.Name}
		return audit.Change(ctx, q, p.now(), by, guard.Subjects{guard.Role(admin.ID)}, "promote", "Made %s an admin.", admin.Username)
	})
	return admin, err
}

// Demote makes an admin an ordinary player, unless they are the last.
func (p *Players) Demote(ctx context.Context, by player.Player, playerID string) (admin Admin, err error) {
	err = p.asAdmin(ctx, by, func(q *query.Queries) error {
		if err := guard.Check(ctx, q, guard.Role(playerID)); err != nil {
			return err
		}
		admins, err := q.AdminAccounts(ctx)
		at := slices.IndexFunc(admins, func(a query.AdminAccountsRow) bool { return a.ID == playerID })
		switch {
		case err != nil:
			return err
		case at < 0:
			return fault.New(fault.InvalidRequest, "That player is not an admin.")
		case len(admins) == 1:
			return errLastAdmin
		}
		admin = Admin(admins[at])
		if _, err := q.SetAdmin(ctx, playerID, false); err != nil {
			return err
		}
		return audit.Change(ctx, q, p.now(), by, guard.Subjects{guard.Role(playerID)}, "demote", "Made %s an ordinary player.", admin.Username)
	})
	return admin, err
}

// asAdmin checks the role under the lock, so that it is not one just lost.
func (p *Players) asAdmin(ctx context.Context, by player.Player, work func(*query.Queries) error) error {
	if !by.Admin {
		return errNotAdmin
	}
	return p.adminsTx(ctx, func(q *query.Queries) error {
		stored, err := p.load(q.PlayerByID(ctx, by.ID))
		if err != nil {
			return err
		}
		if !stored.Admin {
			return errNotAdmin
		}
		return work(q)
	})
}

// adminsTx runs work in a transaction that holds adminsLock.
func (p *Players) adminsTx(ctx context.Context, work func(*query.Queries) error) error {
	return p.db.Tx(ctx, func(q *query.Queries) error {
		if err := q.Lock(ctx, adminsLock); err != nil {
			return err
		}
		return work(q)
	})
}

// CommandLine stands in the audit log for whoever has access to the database.
var CommandLine = player.Player{Name: "Command line"}

// appoint also ends the setup links, which are only for a site with no admin.
func appoint(ctx context.Context, q *query.Queries, playerID string) (query.Player, error) {
	if err := q.DeleteSetupKeys(ctx); err != nil {
		return query.Player{}, err
	}
	return q.SetAdmin(ctx, playerID, true)
}

func accountNamed(ctx context.Context, q *query.Queries, username string) (query.Account, error) {
	account, err := q.AccountNamed(ctx, player.UsernameKey(username))
	if db.IsMissing(err) {
		return account, fault.New(fault.InvalidRequest, "No account has the username %.48q.", username)
	}
	return account, err
}

// setupLife is how long a setup link works.
const setupLife = time.Hour

var errSetupKey = fault.New(fault.NotFound,
	"This setup link has expired or has been used. While the site has no admin, each start of the server shows a new one.")

// SetupPath makes the path of a link that creates the first admin within the
// hour, or returns "" if there is an admin account. Each server may show its
// own link; using one ends them all.
func (p *Players) SetupPath(ctx context.Context) (path string, err error) {
	err = p.adminsTx(ctx, func(q *query.Queries) error {
		admins, err := q.AdminAccounts(ctx)
		if err != nil {
			return err
		}
		if len(admins) > 0 {
			return nil
		}
		key, now := rand.Text(), p.now()
		path = "/setup?key=" + key
		return q.AddSetupKey(ctx, token.Hash(key), now.Add(setupLife), now)
	})
	return path, err
}

// CheckSetupKey refuses the key of a link that no longer works.
func (p *Players) CheckSetupKey(ctx context.Context, key string) error {
	return p.checkSetupKey(ctx, p.db.Queries, key)
}

func (p *Players) checkSetupKey(ctx context.Context, q *query.Queries, key string) error {
	valid, err := q.IsSetupKey(ctx, token.Hash(key), p.now())
	if err == nil && !valid {
		return errSetupKey
	}
	return err
}

// SetUp spends a setup link on the first admin. A guest keeps their history.
func (p *Players) SetUp(ctx context.Context, who player.Player, key string, credentials Credentials) (Session, error) {
	if err := p.CheckSetupKey(ctx, key); err != nil {
		return Session{}, err
	}
	return p.createAdmin(ctx, player.Player{Name: "Setup link"}, who, credentials, func(q *query.Queries) error { return p.checkSetupKey(ctx, q, key) })
}

// CreateAdmin makes a new admin account. It is for the command line, where
// access to the database is the proof.
func (p *Players) CreateAdmin(ctx context.Context, credentials Credentials) (Session, error) {
	return p.createAdmin(ctx, CommandLine, player.Player{}, credentials, func(*query.Queries) error { return nil })
}

func (p *Players) createAdmin(ctx context.Context, by, who player.Player, credentials Credentials, allowed func(*query.Queries) error) (Session, error) {
	form, err := p.vet(ctx, credentials)
	if err != nil {
		return Session{}, err
	}
	var session Session
	err = p.adminsTx(ctx, func(q *query.Queries) error {
		if err := allowed(q); err != nil {
			return err
		}
		if session, err = p.openAccount(ctx, q, Caller{Player: who}, form); err != nil {
			return err
		}
		if session.Player, err = p.load(appoint(ctx, q, session.ID)); err != nil {
			return err
		}
		return audit.Record(ctx, q, p.now(), by, "promote", "Made %s an admin.", session.Username)
	})
	return session, err
}
