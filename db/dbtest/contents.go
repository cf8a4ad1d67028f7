package dbtest

import (
	"testing"

	"github.com/jackc/pgx/v5"
)

// definitions describes the schema, with the state of its sequences.
const definitions = `
	SELECT concat_ws(' ', table_name, column_name, data_type, is_nullable, column_default)
	FROM information_schema.columns WHERE table_schema = 'public'
	UNION ALL SELECT concat_ws(' ', conname, pg_get_constraintdef(oid)) FROM pg_constraint WHERE connamespace = 'public'::regnamespace
	UNION ALL SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
	UNION ALL SELECT concat_ws(' ', pg_get_triggerdef(oid), tgenabled) FROM pg_trigger WHERE NOT tgisinternal
	UNION ALL SELECT pg_get_functiondef(oid) FROM pg_proc WHERE pronamespace = 'public'::regnamespace
	UNION ALL SELECT concat_ws(' ', sequencename, last_value) FROM pg_sequences
	UNION ALL SELECT 'migration ' || version_id FROM goose_db_version
	ORDER BY 1`

// Contents is all that a migrated database holds, for comparing with another:
// each table's rows as text under its name, and the schema under "".
func Contents(t testing.TB, url string) map[string][]string {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		t.Fatalf("dbtest: %v", err)
	}
	defer func() { _ = conn.Close(t.Context()) }()
	lines := func(sql string) []string {
		rows, _ := conn.Query(t.Context(), sql)
		all, err := pgx.CollectRows(rows, pgx.RowTo[string])
		if err != nil {
			t.Fatalf("dbtest: %v", err)
		}
		return all
	}
	contents := map[string][]string{"": lines(definitions)}
	for _, table := range lines("SELECT tablename::text FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'goose_db_version'") {
		contents[table] = lines(`SELECT whole::text COLLATE "C" FROM ` + pgx.Identifier{table}.Sanitize() + " whole ORDER BY 1")
	}
	return contents
}
