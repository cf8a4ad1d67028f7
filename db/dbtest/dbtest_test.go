package dbtest

import (
	"testing"
	"testing/fstest"

	"github.com/jackc/pgx/v5"
)

func TestMain(m *testing.M) { Main(m) }

func connect(t *testing.T, url string) *pgx.Conn {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close(t.Context()) })
	return conn
}

func TestOnlyAnEmptyDatabaseHasNoTables(t *testing.T) {
	for url, wantTables := range map[string]bool{URL(t): true, EmptyURL(t): false} {
		var got bool
		err := connect(t, url).QueryRow(t.Context(), "SELECT EXISTS (SELECT FROM pg_stat_user_tables)").Scan(&got)
		if err != nil || got != wantTables {
			t.Errorf("has tables = %v, %v; want %v", got, err, wantTables)
		}
	}
}

func TestParallelTestsDoNotShareADatabase(t *testing.T) {
	for _, name := range []string{"a", "b", "c"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if _, err := connect(t, URL(t)).Exec(t.Context(), "CREATE TABLE only_mine ()"); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestADatabaseEndsWithItsTest(t *testing.T) {
	var url string
	t.Run("user", func(t *testing.T) { url = URL(t) })
	if _, err := pgx.Connect(t.Context(), url); err == nil {
		t.Error("the database is still there")
	}
}

func TestAnEditedMigrationGetsANewTemplate(t *testing.T) {
	before, _ := templateName(fstest.MapFS{"1.sql": {Data: []byte("a")}})
	after, _ := templateName(fstest.MapFS{"1.sql": {Data: []byte("b")}})
	if before == after {
		t.Errorf("both are %s", before)
	}
}
