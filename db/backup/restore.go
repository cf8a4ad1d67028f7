package backup

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/wordlink/wordlink/db"
)

// The refusals of a restore.
var (
	ErrOccupied = errors.New("the database already holds a Wordlink site")
	errServing  = errors.New("a Wordlink server is using the database: stop every server first")
)

// While rows are loaded, triggers are off, or they would count again what the
// backup's totals already hold. Foreign keys are dropped, so that tables may
// come in any order, and are checked as they are added back. The tables' owner
// may do all this; session_replication_role would need a superuser.
const (
	ownForeignKeys = ownRelations + " own JOIN pg_constraint c ON conrelid = own.oid WHERE contype = 'f'"
	ownTables      = ownRelations + " own WHERE relkind = 'r'"

	beforeLoading = `
		SELECT statement FROM (
			SELECT 1, format('ALTER TABLE %I DROP CONSTRAINT %I', relname, conname) FROM ` + ownForeignKeys + `
			UNION ALL SELECT 2, format('ALTER TABLE %1$I DISABLE TRIGGER USER; TRUNCATE %1$I', relname) FROM ` + ownTables + `
		) steps (step, statement) ORDER BY step`
	afterLoading = `
		SELECT statement FROM (
			SELECT 1, format('ANALYZE %1$I; ALTER TABLE %1$I ENABLE TRIGGER USER', relname) FROM ` + ownTables + `
			UNION ALL SELECT 2, format('ALTER TABLE %I ADD CONSTRAINT %I %s', relname, conname, pg_get_constraintdef(c.oid))
			FROM ` + ownForeignKeys + `
		) steps (step, statement) ORDER BY step`
)

// Restore makes the database at url hold the backup, and then migrates it to
// this program's schema. A site that is already there is refused unless replace
// is set. The restore is one transaction, so a failed one changes nothing.
func (b *Backup) Restore(ctx context.Context, url string, replace bool) error {
	conn, err := connect(ctx, url)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(ctx) }()
	err = pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error {
		if err := claim(ctx, tx, replace); err != nil {
			return err
		}
		if err := rebuild(ctx, tx, b.Schema); err != nil {
			return fmt.Errorf("build the backup's schema: %w", err)
		}
		return b.load(ctx, tx)
	})
	if err != nil {
		return err
	}
	return db.Migrate(ctx, url)
}

// claim checks that the database may be overwritten. A running server would go
// on answering from its caches of the old site.
func claim(ctx context.Context, tx pgx.Tx, replace bool) error {
	if _, err := tx.Exec(ctx, "SELECT pg_advisory_xact_lock($1)", db.MigrationLock); err != nil {
		return err
	}
	existing, err := tables(ctx, tx)
	if err != nil || len(existing) == 0 {
		return err
	}
	if !replace {
		return ErrOccupied
	}
	var serving bool
	const listening = "SELECT EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1)"
	if err := tx.QueryRow(ctx, listening, db.ListenerName).Scan(&serving); err != nil {
		return err
	}
	if serving {
		return errServing
	}
	version, err := schemaVersion(ctx, tx)
	if err != nil {
		return err
	}
	// This program does not know what a later one created, and so cannot drop it.
	if err := db.RefuseNewer("database", version); err != nil {
		return fmt.Errorf("%w, or restore into an empty database", err)
	}
	return nil
}

func (b *Backup) load(ctx context.Context, tx pgx.Tx) error {
	if err := b.checkTables(ctx, tx); err != nil {
		return err
	}
	before, err := script(ctx, tx, beforeLoading)
	if err != nil {
		return err
	}
	after, err := script(ctx, tx, afterLoading)
	if err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, before); err != nil {
		return err
	}
	for _, table := range b.Tables {
		if err := b.loadTable(ctx, tx, table); err != nil {
			return fmt.Errorf("restore the table %s: %w", table.Name, err)
		}
	}
	for name, value := range b.Sequences {
		if _, err := tx.Exec(ctx, "SELECT setval($1, $2)", quote(name), value); err != nil {
			return fmt.Errorf("restore the sequence %s: %w", name, err)
		}
	}
	if _, err := tx.Exec(ctx, after); err != nil {
		return fmt.Errorf("check the restored rows: %w", err)
	}
	return nil
}

// checkTables keeps a backup from leaving out a table, or filling another
// program's.
func (b *Backup) checkTables(ctx context.Context, tx pgx.Tx) error {
	want, err := tables(ctx, tx)
	if err != nil {
		return err
	}
	if !slices.EqualFunc(b.Tables, want, func(a, b Table) bool { return a.Name == b.Name }) {
		return fmt.Errorf("%w: its tables are not those of schema version %d", errDamaged, b.Schema)
	}
	return nil
}

func (b *Backup) loadTable(ctx context.Context, tx pgx.Tx, table Table) error {
	file, err := b.files.Open(table.file())
	if err != nil {
		return fmt.Errorf("%w: %w", errDamaged, err)
	}
	defer func() { _ = file.Close() }()
	copied, err := tx.Conn().PgConn().CopyFrom(ctx, file, table.copy("FROM STDIN"))
	if err != nil {
		return err
	}
	if copied.RowsAffected() != table.Rows {
		return fmt.Errorf("%w: %d rows where there should be %d", errDamaged, copied.RowsAffected(), table.Rows)
	}
	return nil
}
