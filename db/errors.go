package db

import (
	"context"
	"errors"
	"io"
	"net"
	"regexp"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// IsMissing reports whether a query for one row found none.
func IsMissing(err error) bool { return errors.Is(err, pgx.ErrNoRows) }

// IsDuplicate reports whether a write broke a unique constraint.
func IsDuplicate(err error) bool { return sqlState(err) == "23505" }

// playerReference matches the names that Postgres gave the foreign keys to players.
var playerReference = regexp.MustCompile(`_(player|host|admin)_id_fkey$`)

// IsPlayerGone reports whether a write referred to a player who has just been
// merged or deleted.
func IsPlayerGone(err error) bool { return playerReference.MatchString(brokenReference(err)) }

// IsPuzzleGone reports whether a write referred to a puzzle that has just been deleted.
func IsPuzzleGone(err error) bool { return strings.HasSuffix(brokenReference(err), "_puzzle_id_fkey") }

// brokenReference names the foreign key that a write broke, or is empty.
func brokenReference(err error) string {
	failure, ok := errors.AsType[*pgconn.PgError](err)
	if !ok || failure.Code != "23503" {
		return ""
	}
	return failure.ConstraintName
}

// IsBadText reports whether Postgres refused a string, for a NUL in it or for
// not being UTF-8.
func IsBadText(err error) bool {
	state := sqlState(err)
	return state == "22021" || state == "22P05"
}

// IsUnreachable reports whether no connection could be made, which [DB.Watch]
// logs once for all.
func IsUnreachable(err error) bool {
	_, ok := errors.AsType[*pgconn.ConnectError](err)
	return ok
}

// IsAway reports whether the database could not be reached or is too busy, so
// that the same request may work later.
func IsAway(err error) bool {
	if IsUnreachable(err) {
		return true
	}
	if state := sqlState(err); state != "" {
		// The classes: connection, rollback (such as a deadlock), resources, shutdown.
		return slices.ContainsFunc([]string{"08", "40", "53", "57"}, func(class string) bool { return strings.HasPrefix(state, class) })
	}
	_, network := errors.AsType[*net.OpError](err)
	return network || pgconn.SafeToRetry(err) || errors.Is(err, pgconn.ErrConnClosed) ||
		errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, context.DeadlineExceeded)
}

func sqlState(err error) string {
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		return failure.Code
	}
	return ""
}
