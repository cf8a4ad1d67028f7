// Package apptest gives a test the use cases on a database of its own, with a
// clock that the test moves. It serves this program's tests alone.
package apptest

import (
	"bytes"
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/dbtest"
	"github.com/wordlink/wordlink/handlers/app"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

// AdminToken is the admin's token in every test.
const AdminToken = "the-admin-token-of-a-test"

// Start is where a new clock stands: noon on a Monday, the day of puzzle 68.
var Start = time.Date(2026, time.March, 9, 12, 0, 0, 0, time.UTC)

// Clock stands still until it is moved.
type Clock struct{ offset atomic.Int64 }

// Now reads the clock.
func (c *Clock) Now() time.Time { return Start.Add(time.Duration(c.offset.Load())) }

// Advance moves the clock on.
func (c *Clock) Advance(by time.Duration) { c.offset.Add(int64(by)) }

// Set moves the clock to a moment.
func (c *Clock) Set(now time.Time) { c.offset.Store(int64(now.Sub(Start))) }

// App is the use cases, with what they stand on.
type App struct {
	*app.App
	Clock       *Clock
	DB          *db.DB
	DatabaseURL string
	Log         *slog.Logger
}

// New starts on a fresh database that has the built-in dictionaries.
func New(t testing.TB) *App {
	t.Helper()
	url := dbtest.URL(t)
	copyBuiltins(t, url)
	return open(t, url, &Clock{})
}

// Another starts again on the same database and clock, as a second server or
// a restart would.
func (a *App) Another(t testing.TB) *App {
	t.Helper()
	return open(t, a.DatabaseURL, a.Clock)
}

func open(t testing.TB, url string, clock *Clock) *App {
	t.Helper()
	database, err := db.Open(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(database.Close)
	log := slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	useCases, err := app.New(t.Context(), app.Config{DB: database, Now: clock.Now, Log: log, AdminToken: AdminToken})
	if err != nil {
		t.Fatal(err)
	}
	return &App{App: useCases, Clock: clock, DB: database, DatabaseURL: url, Log: log}
}

// Player makes a guest with this name, in UTC.
func (a *App) Player(t testing.TB, name string) player.Player {
	t.Helper()
	guest, err := a.Players.Create(t.Context(), players.Profile{Name: &name})
	if err != nil {
		t.Fatal(err)
	}
	return guest.Player
}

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
	// Only a later release reads a list as it was shipped, and those are half of the bytes.
	Must(conn.Exec(t.Context(), "UPDATE shipped_lists SET snapshot = ''").ReadAll())
	for _, table := range builtinTables {
		var dump bytes.Buffer
		Must(conn.CopyTo(t.Context(), &dump, "COPY "+table+" TO STDOUT BINARY"))
		builtinRows.dumps = append(builtinRows.dumps, dump.Bytes())
	}
}

// WantCode checks that a call was refused with a code or, if that is empty, that it succeeded.
func WantCode(t testing.TB, err error, want fault.Code) {
	t.Helper()
	if fault.CodeOf(err) != want {
		t.Errorf("got %v, want %q", err, want)
	}
}
