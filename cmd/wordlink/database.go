package main

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/localpg"
	"github.com/wordlink/wordlink/handlers/app"
)

// databaseFlags say where the database is, for every command that needs one.
type databaseFlags struct {
	DatabaseURL       string `env:"WORDLINK_DATABASE_URL,DATABASE_URL" placeholder:"URL" help:"The Postgres to use. Without it, Wordlink runs a private one."`
	DirectDatabaseURL string `env:"WORDLINK_DIRECT_DATABASE_URL" placeholder:"URL" help:"The same database without a pooler in between, for listening and migrating."`
	DataDir           string `env:"WORDLINK_DATA_DIR" type:"path" placeholder:"DIR" help:"Where the private Postgres keeps its data."`
}

// location is where the database answers.
type location struct {
	url, directURL string
}

// reach runs work while the database is there, which may mean starting the
// private Postgres and stopping it afterwards. The flags supply use.Dir.
func (f databaseFlags) reach(ctx context.Context, use localpg.Options, work func(location) error) (err error) {
	if f.DatabaseURL != "" {
		return work(location{url: f.DatabaseURL, directURL: cmp.Or(f.DirectDatabaseURL, f.DatabaseURL)})
	}
	if f.DirectDatabaseURL != "" {
		return errors.New("--direct-database-url needs --database-url as well")
	}
	use.Dir = f.DataDir
	private, err := localpg.Open(ctx, use)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, private.Close()) }()
	return work(location{url: private.URL(), directURL: private.URL()})
}

// withApp migrates the database, and runs work with the use cases on it.
func (l location) withApp(ctx context.Context, cfg app.Config, work func(*app.App) error) error {
	if err := db.Migrate(ctx, l.directURL); err != nil {
		return err
	}
	open := db.Open
	if l.url != l.directURL {
		open = db.OpenPooled
	}
	database, err := open(ctx, l.url)
	if err != nil {
		return err
	}
	defer database.Close()
	cfg.DB, cfg.Now = database, time.Now
	useCases, err := app.New(ctx, cfg)
	if err != nil {
		return err
	}
	return work(useCases)
}
