// Package backup copies a whole site to a file and back, without pg_dump. It
// serves this program alone.
//
// A backup is a zip file. It holds manifest.json, and a file for each table in
// the text format of COPY. The schema is not in it: the manifest gives a
// version, which the migrations rebuild.
package backup

import (
	"archive/zip"
	"compress/flate"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/wordlink/wordlink/db"
)

// errNoSite refuses to back up a database that Wordlink has never used.
var errNoSite = errors.New("this database holds no Wordlink site")

// Write copies the site at url to out, as it stands at one moment. Servers may
// go on running. The url must not be a pooler in transaction mode.
func Write(ctx context.Context, url string, out io.Writer) (m Manifest, err error) {
	conn, err := connect(ctx, url)
	if err != nil {
		return m, err
	}
	defer func() { _ = conn.Close(ctx) }()
	// The lock comes before the snapshot, which must not show half an upgrade.
	if _, err := conn.Exec(ctx, "SELECT pg_advisory_lock_shared($1)", db.MigrationLock); err != nil {
		return m, err
	}
	archive := zip.NewWriter(out)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestSpeed) })
	snapshot := pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}
	err = pgx.BeginTxFunc(ctx, conn, snapshot, func(tx pgx.Tx) error {
		if m, err = describe(ctx, tx); err != nil {
			return err
		}
		return dumpTables(ctx, tx, m, archive)
	})
	if err != nil {
		return m, err
	}
	if err := m.write(archive); err != nil {
		return m, err
	}
	return m, archive.Close()
}

// connect overrides the settings that could change how COPY writes a value, or
// cut a long copy short.
func connect(ctx context.Context, url string) (*pgx.Conn, error) {
	conn, err := db.Connect(ctx, url, "wordlink backup")
	if err != nil {
		return nil, err
	}
	_, err = conn.Exec(ctx, `SET client_encoding = 'UTF8'; SET DateStyle = 'ISO'; SET IntervalStyle = 'postgres';
		SET extra_float_digits = 3; SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0`)
	if err != nil {
		return nil, errors.Join(err, conn.Close(ctx))
	}
	return conn, nil
}

func describe(ctx context.Context, tx pgx.Tx) (m Manifest, err error) {
	m = Manifest{Format: format, Created: time.Now().UTC().Truncate(time.Second)}
	if m.Tables, err = tables(ctx, tx); err != nil {
		return m, err
	}
	if len(m.Tables) == 0 {
		return m, errNoSite
	}
	if m.Schema, err = schemaVersion(ctx, tx); err != nil {
		return m, err
	}
	if m.Sequences, err = sequences(ctx, tx); err != nil {
		return m, err
	}
	return m, db.RefuseNewer("database", m.Schema)
}

// dumpTables also fills in each table's count of rows.
func dumpTables(ctx context.Context, tx pgx.Tx, m Manifest, archive *zip.Writer) error {
	for i, table := range m.Tables {
		file, err := m.create(archive, table.file())
		if err != nil {
			return err
		}
		copied, err := tx.Conn().PgConn().CopyTo(ctx, file, table.copy("TO STDOUT"))
		if err != nil {
			return fmt.Errorf("copy the table %s: %w", table.Name, err)
		}
		m.Tables[i].Rows = copied.RowsAffected()
	}
	return nil
}
