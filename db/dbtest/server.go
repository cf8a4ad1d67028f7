package dbtest

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/wordlink/wordlink/db/localpg"
)

var (
	inMain bool
	server *localpg.Postgres
	// startServer waits for the first test that needs a database.
	startServer = sync.OnceValue(func() (err error) {
		if !inMain {
			return errors.New("this package needs: func TestMain(m *testing.M) { dbtest.Main(m) }")
		}
		server, err = localpg.Open(context.Background(), localpg.Options{Dir: serverDir(), Disposable: true})
		return err
	})
)

// Main runs the tests and returns, so TestMain may have clean-up of its own.
// The test binaries of one checkout share a Postgres, which the last of them to
// finish stops.
func Main(m *testing.M) {
	inMain = true
	m.Run()
	if server != nil {
		if err := server.Close(); err != nil {
			fmt.Fprintln(os.Stderr, "dbtest:", err)
			os.Exit(1)
		}
	}
}

// serverDir is the same for every package of a checkout, and outlives a run so
// that the next one skips initdb and the migrations.
func serverDir() string {
	root, _ := os.Getwd()
	for root != filepath.Dir(root) {
		if _, err := os.Stat(filepath.Join(root, "go.mod")); err == nil {
			break
		}
		root = filepath.Dir(root)
	}
	sum := sha256.Sum256([]byte(root))
	return filepath.Join(os.TempDir(), fmt.Sprintf("wordlink-test-%d-%x", os.Geteuid(), sum[:6]))
}

// urlOf is the address of the named database on the started server.
func urlOf(name string) string {
	return strings.Replace(server.URL(), "/postgres?", "/"+name+"?", 1)
}

// withConnection lends a connection to the server's own database.
func withConnection(use func(context.Context, *pgx.Conn) error) error {
	if err := startServer(); err != nil {
		return err
	}
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, server.URL())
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
