package db_test

import (
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/dbtest"
)

func TestEveryForeignKeyToPlayersAndNoOtherTellsThatOneIsGone(t *testing.T) {
	t.Parallel()
	const foreignKeys = "SELECT conname, confrelid = 'players'::regclass FROM pg_constraint WHERE contype = 'f'"
	rows, _ := dbtest.New(t).Pool.Query(t.Context(), foreignKeys) // the rows carry any error
	var name string
	var toPlayers bool
	read, err := pgx.ForEachRow(rows, []any{&name, &toPlayers}, func() error {
		if got := db.IsPlayerGone(&pgconn.PgError{Code: "23503", ConstraintName: name}); got != toPlayers {
			t.Errorf("%s: got %t", name, got)
		}
		return nil
	})
	if err != nil || read.RowsAffected() == 0 {
		t.Fatalf("%v: %v", read, err)
	}
}
