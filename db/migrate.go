package db

import (
	"context"
	"embed"
	"fmt"
	"io/fs"

	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// Migrations holds the schema, as numbered SQL files. A released one is never
// edited.
var Migrations, _ = fs.Sub(migrationFiles, "migrations") // fails only on a malformed path

// MigrationLock is the advisory lock that is held while the schema changes.
const MigrationLock = lock.DefaultLockID

// SchemaVersion is the number of this program's last migration.
func SchemaVersion() int64 {
	names, _ := fs.Glob(Migrations, "*.sql")                  // the pattern is well formed
	version, _ := goose.NumericComponent(names[len(names)-1]) // Migrate refuses a file without a number
	return version
}

// RefuseNewer fails if a schema comes from a later release than this program,
// which could misread or damage it. What names the holder of the schema.
func RefuseNewer(what string, version int64) error {
	if known := SchemaVersion(); version > known {
		return fmt.Errorf("the %s has schema version %d, and this Wordlink knows only up to %d: use a newer Wordlink", what, version, known)
	}
	return nil
}

// Migrate brings the database at url up to this program's schema. Servers
// that start together take turns, under an advisory lock, so url must not be
// a pooler in transaction mode.
func Migrate(ctx context.Context, url string) error {
	config, err := parseURL(url)
	if err != nil {
		return err
	}
	conn := stdlib.OpenDB(*config.ConnConfig)
	defer func() { _ = conn.Close() }()
	if err := conn.PingContext(ctx); err != nil {
		return fmt.Errorf("connect to the database: %w", err)
	}

	const retrySeconds, retries = 1, 600
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(retrySeconds, retries))
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectPostgres, conn, Migrations, goose.WithSessionLocker(locker))
	if err != nil {
		return err
	}
	current, _, err := provider.GetVersions(ctx)
	if err != nil {
		return fmt.Errorf("read the database's schema version: %w", err)
	}
	if err := RefuseNewer("database", current); err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("migrate the database: %w", err)
	}
	return nil
}
