package db_test

import (
	"testing"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/dbtest"
)

func TestMain(m *testing.M) { dbtest.Main(m) }

func TestCuttingTheLineFailsEveryKindOfQueryAsAway(t *testing.T) {
	t.Parallel()
	database, failures := dbtest.New(t), make(chan error)
	// pgx sends a statement without arguments, such as COMMIT, in another way.
	go func() { _, err := database.Pool.Exec(t.Context(), "SELECT pg_sleep(600)"); failures <- err }()
	go func() { _, err := database.Pool.Exec(t.Context(), "SELECT pg_sleep($1)", 600); failures <- err }()
	for asleep := 0; asleep < 2; time.Sleep(10 * time.Millisecond) {
		const count = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'"
		if err := database.Pool.QueryRow(t.Context(), count).Scan(&asleep); err != nil {
			t.Fatal(err)
		}
	}

	database.SetCut(true)
	for _, err := range []error{<-failures, <-failures, database.Pool.Ping(t.Context()), database.Pool.Ping(t.Context())} {
		if !db.IsAway(err) {
			t.Errorf("got %v", err)
		}
	}
	database.SetCut(false)
	database.Pool.Reset()
	if err := database.Pool.Ping(t.Context()); err != nil {
		t.Errorf("once it is mended: %v", err)
	}
}
