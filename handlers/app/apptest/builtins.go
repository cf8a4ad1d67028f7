package apptest

import (
	"bytes"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
)

var builtinTables = []string{"dictionaries", "dictionary_versions", "shipped_lists"}

// builtinRows is what a first start writes to each of builtinTables.
var builtinRows struct {
	sync.Mutex
	dumps [][]byte
}

// copyBuiltins fills a fresh database with the built-in dictionaries. Only the
// first test of a process works out their tracks; the rest get its rows.
func copyBuiltins(t testing.TB, url string) {
	t.Helper()
	conn := Must(pgconn.Connect(t.Context(), url))
	defer conn.Close(t.Context())

	builtinRows.Lock()
	defer builtinRows.Unlock()
	if builtinRows.dumps != nil {
		for i, table := range builtinTables {
			Must(conn.CopyFrom(t.Context(), bytes.NewReader(builtinRows.dumps[i]), "COPY "+table+" FROM STDIN BINARY"))
		}
		return
	}
	open(t, url, &Clock{}).DB.Close()
	for _, table := range builtinTables {
		var dump bytes.Buffer
		Must(conn.CopyTo(t.Context(), &dump, "COPY "+table+" TO STDOUT BINARY"))
		builtinRows.dumps = append(builtinRows.dumps, dump.Bytes())
	}
}
