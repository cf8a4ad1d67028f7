// Package db connects to Postgres, migrates it, and runs transactions. The
// queries themselves are in package query. It serves this program alone.
package db

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/wordlink/wordlink/db/query"
)

const (
	connectTimeout = 3 * time.Second
	// poolSetting in a URL is the operator's own choice of the pool's size.
	poolSetting = "pool_max_conns"
)

// DB is a pool of connections. Its queries each run on their own; [DB.Tx]
// groups them.
type DB struct {
	*query.Queries
	Pool *pgxpool.Pool

	line *line
	// offLine makes connections that cutting the line does not affect.
	offLine *pgconn.Config
	// limit is nil behind a pooler, which has limits of its own.
	limit    *connectionLimit
	refusals *refusals
}

// Open connects to the database at url, and checks that it answers. The pool
// is sized to the connections that the database allows.
func Open(ctx context.Context, url string) (*DB, error) {
	config, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	limit, err := readLimit(ctx, config.ConnConfig)
	if err != nil {
		return nil, err
	}
	if !strings.Contains(url, poolSetting) {
		config.MaxConns = limit.poolSize()
	}
	return open(ctx, config, &limit)
}

// OpenPooled is [Open] for a url that leads to a pooler in transaction mode.
// Each transaction may then get another session, so no statement is prepared,
// unless the url asks for that with default_query_exec_mode.
func OpenPooled(ctx context.Context, url string) (*DB, error) {
	config, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	if !strings.Contains(url, "default_query_exec_mode") {
		config.ConnConfig.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	return open(ctx, config, nil)
}

// Connect makes one connection, which shows in pg_stat_activity under name.
func Connect(ctx context.Context, url, name string) (*pgx.Conn, error) {
	config, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	config.ConnConfig.RuntimeParams["application_name"] = name
	conn, err := pgx.ConnectConfig(ctx, config.ConnConfig)
	if err != nil {
		return nil, fmt.Errorf("connect to the database: %w", err)
	}
	return conn, nil
}

func open(ctx context.Context, config *pgxpool.Config, limit *connectionLimit) (*DB, error) {
	offLine := config.ConnConfig.Config.Copy()
	offLine.RuntimeParams["application_name"] = "wordlink probe"
	line, refused := newLine(offLine.DialFunc), &refusals{}
	config.ConnConfig.DialFunc, config.ConnConfig.Tracer = line.connect, refused
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, fmt.Errorf("connect to the database: %w", err)
	}
	if err := pool.Ping(ctx); err != nil {
		pool.Close()
		return nil, fmt.Errorf("connect to the database: %w", err)
	}
	return &DB{Queries: query.New(pool), Pool: pool, line: line, offLine: offLine, limit: limit, refusals: refused}, nil
}

func parseURL(url string) (*pgxpool.Config, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, fmt.Errorf("read the database URL: %w", err)
	}
	if !strings.Contains(url, poolSetting) {
		config.MaxConns = largestPool
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = connectTimeout
	}
	return config, nil
}

// Close waits for the connections in use, and closes them all.
func (d *DB) Close() { d.Pool.Close() }

// Tx runs work in a transaction, and commits unless it returns an error.
//
// The work must not ask the pool for a second connection, even through a
// cache: when every connection is in such a transaction, none can go on.
func (d *DB) Tx(ctx context.Context, work func(q *query.Queries) error) error {
	return d.inTx(ctx, pgx.TxOptions{}, work)
}

// Snapshot runs reads that must agree with each other.
func (d *DB) Snapshot(ctx context.Context, work func(q *query.Queries) error) error {
	return d.inTx(ctx, pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}, work)
}

func (d *DB) inTx(ctx context.Context, options pgx.TxOptions, work func(q *query.Queries) error) error {
	return pgx.BeginTxFunc(ctx, d.Pool, options, func(tx pgx.Tx) error { return work(query.New(tx)) })
}

// Map turns rows into what callers see. No rows give an empty list, not nil.
func Map[Row, Item any](rows []Row, itemOf func(Row) Item) []Item {
	items := make([]Item, len(rows))
	for i, row := range rows {
		items[i] = itemOf(row)
	}
	return items
}
