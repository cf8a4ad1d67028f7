package dbtest

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"github.com/jackc/pgx/v5"

	"github.com/wordlink/wordlink/db"
)

// migratedTemplate names a database with today's schema. Copying one is far
// quicker than migrating.
var migratedTemplate = sync.OnceValues(func() (string, error) {
	name, err := templateName(db.Migrations)
	if err != nil {
		return "", err
	}
	return name, withConnection(func(ctx context.Context, conn *pgx.Conn) error {
		// Test binaries take turns. The lock goes with the connection.
		if _, err := conn.Exec(ctx, "SELECT pg_advisory_lock(1)"); err != nil {
			return err
		}
		rows, _ := conn.Query(ctx, "SELECT datname::text FROM pg_database WHERE starts_with(datname, $1)", templatePrefix())
		existing, err := pgx.CollectRows(rows, pgx.RowTo[string])
		if err != nil || slices.Contains(existing, name) {
			return err
		}
		for _, outdated := range existing {
			if err := drop(outdated); err != nil {
				return err
			}
		}
		return buildTemplate(ctx, name)
	})
})

// buildTemplate names the database last, so that a failed migration leaves no template.
func buildTemplate(ctx context.Context, name string) error {
	draft := templatePrefix() + "draft"
	if err := execute("CREATE DATABASE " + draft + " TEMPLATE " + emptyTemplate); err != nil {
		return err
	}
	if err := db.Migrate(ctx, urlOf(draft)); err != nil {
		return err
	}
	return execute("ALTER DATABASE " + draft + " RENAME TO " + name)
}

// templatePrefix keeps checkouts on one server from dropping each other's templates.
func templatePrefix() string { return namePrefix + checkout() + "_" }

// templateName changes whenever a migration's name or text does.
func templateName(migrations fs.FS) (string, error) {
	hash := sha256.New()
	err := fs.WalkDir(migrations, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(migrations, path)
		if err != nil {
			return err
		}
		_, err = fmt.Fprintf(hash, "%q %q\n", path, text)
		return err
	})
	return fmt.Sprintf("%s%x", templatePrefix(), hash.Sum(nil)[:8]), err
}
