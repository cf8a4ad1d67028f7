package dbtest

import (
	"os"
	"os/exec"
	"strings"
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

func TestTheTestsUseTheServerInTheirOwnVariableAndLeaveItsDatabaseAlone(t *testing.T) {
	given, temporary := EmptyURL(t), t.TempDir()
	tests := exec.Command(os.Args[0], "-test.v", "-test.run=TestParallelTestsDoNotShareADatabase")
	tests.Env = append(os.Environ(), urlVariable+"="+given, "DATABASE_URL=not for tests", "TMPDIR="+temporary)
	if out, err := tests.CombinedOutput(); err != nil || !strings.Contains(string(out), "--- PASS") {
		t.Fatalf("%v: %s", err, out)
	}
	if made, _ := os.ReadDir(temporary); len(made) > 0 {
		t.Errorf("a private Postgres was made: %v", made)
	}
	var tables int
	err := connect(t, given).QueryRow(t.Context(), "SELECT count(*) FROM pg_stat_user_tables").Scan(&tables)
	if err != nil || tables > 0 {
		t.Errorf("the given database has %d tables: %v", tables, err)
	}
}

func TestAnAddressThatWouldPinTheDatabaseIsRefused(t *testing.T) {
	for _, address := range []string{"host=localhost dbname=site", "postgres://localhost/?dbname=site", "postgres://localhost/x?database=site"} {
		if _, err := parseServer(address); err == nil {
			t.Errorf("%s was taken", address)
		}
	}
}
