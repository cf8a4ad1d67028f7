package dbtest

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/wordlink/wordlink/db/localpg"
)

// urlVariable names a Postgres to use in place of a private one. It is not
// DATABASE_URL, which may lead to somebody's site.
const urlVariable = "WORDLINK_TEST_DATABASE_URL"

var (
	inMain  bool
	private *localpg.Postgres
	server  *url.URL
	// startServer waits for the first test that needs a database.
	startServer = sync.OnceValue(func() (err error) {
		if !inMain {
			return errors.New("this package needs: func TestMain(m *testing.M) { dbtest.Main(m) }")
		}
		if given := os.Getenv(urlVariable); given != "" {
			server, err = parseServer(given)
			return err
		}
		private, err = localpg.Open(context.Background(), localpg.Options{Dir: serverDir(), Disposable: true, URLVariable: urlVariable})
		if err != nil {
			return err
		}
		server, err = parseServer(private.URL())
		return err
	})
)

// parseServer takes only an address whose path alone names the database, or the
// tests would all run in the one that it names.
func parseServer(address string) (*url.URL, error) {
	parsed, err := url.Parse(address)
	if err != nil || !strings.HasPrefix(parsed.Scheme, "postgres") || parsed.Query().Has("dbname") || parsed.Query().Has("database") {
		return nil, errors.New(urlVariable + " must have the form postgres://USER:PASSWORD@HOST/DATABASE")
	}
	// With a query always there, a test may append settings of its own.
	parsed.RawQuery = cmp.Or(parsed.RawQuery, "application_name=wordlink-test")
	return parsed, nil
}

// Main runs the tests and returns, so TestMain may have clean-up of its own.
// The test binaries of one checkout share a Postgres, which the last of them to
// finish stops.
func Main(m *testing.M) {
	inMain = true
	m.Run()
	if private != nil {
		if err := private.Close(); err != nil {
			fmt.Fprintln(os.Stderr, "dbtest:", err)
			os.Exit(1)
		}
	}
}

// serverDir is the same for every package of a checkout, and outlives a run so
// that the next one skips initdb and the migrations.
func serverDir() string {
	return filepath.Join(os.TempDir(), fmt.Sprintf("wordlink-test-%d-%s", os.Geteuid(), checkout()))
}

// checkout tells this copy of the source from others.
func checkout() string {
	root, _ := os.Getwd()
	for root != filepath.Dir(root) {
		if _, err := os.Stat(filepath.Join(root, "go.mod")); err == nil {
			break
		}
		root = filepath.Dir(root)
	}
	sum := sha256.Sum256([]byte(root))
	return hex.EncodeToString(sum[:6])
}

// urlOf is the address of the named database on the started server.
func urlOf(name string) string {
	address := *server
	address.Path = "/" + name
	return address.String()
}

// withConnection lends a connection to the server's own database.
func withConnection(use func(context.Context, *pgx.Conn) error) error {
	if err := startServer(); err != nil {
		return err
	}
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, server.String())
	if err != nil {
		return err
	}
	return errors.Join(use(ctx, conn), conn.Close(ctx))
}

func execute(sql string) error {
	return withConnection(func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, sql)
		return err
	})
}
