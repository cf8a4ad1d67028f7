package players

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/internal/audit"
	"github.com/wordlink/wordlink/handlers/app/internal/token"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

// setupLife is how long a setup link works.
const setupLife = time.Hour

var errSetupKey = fault.New(fault.NotFound,
	"This setup link has expired or has been used. While the site has no admin, each start of the server shows a new one.")

// SetupPath makes the path of a link that creates the first admin within the
// hour, or returns "" if there is an admin account. Each server may show its
// own link; using one ends them all.
func (p *Players) SetupPath(ctx context.Context) (string, error) {
	var path string
	err := p.adminsTx(ctx, func(q *query.Queries) error {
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
		if session, err = p.openAccount(ctx, q, who, form); err != nil {
			return err
		}
		if session.Player, err = p.load(appoint(ctx, q, session.ID)); err != nil {
			return err
		}
		return audit.Record(ctx, q, p.now(), by, "promote", "Made %s an admin.", session.Username)
	})
	return session, err
}
