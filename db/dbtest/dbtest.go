// Package dbtest gives each test a database of its own on a real Postgres. It
// serves this program alone.
//
// A package that uses it declares:
//
//	func TestMain(m *testing.M) { dbtest.Main(m) }
package dbtest

import (
	"context"
	"crypto/rand"
	"fmt"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/db"
)

const (
	// namePrefix begins every database that the tests create or drop.
	namePrefix = "wordlink_test_"
	// emptyTemplate gives any server's databases the private Postgres's settings.
	emptyTemplate = "template0 ENCODING 'UTF8' LOCALE_PROVIDER libc LOCALE 'C'"
)

// New opens a fresh, migrated database that lasts as long as the test.
func New(t testing.TB) *db.DB {
	t.Helper()
	database, err := db.Open(context.Background(), URL(t))
	if err != nil {
		t.Fatalf("dbtest: %v", err)
	}
	t.Cleanup(func() { database.Close() })
	return database
}

// URL is the address of a fresh, migrated database that lasts as long as the test.
func URL(t testing.TB) string {
	t.Helper()
	template, err := migratedTemplate()
	if err != nil {
		t.Fatalf("dbtest: %v", err)
	}
	return clone(t, template)
}

// EmptyURL is like URL, for a database with no tables.
func EmptyURL(t testing.TB) string {
	t.Helper()
	return clone(t, emptyTemplate)
}

func clone(t testing.TB, template string) string {
	t.Helper()
	name := namePrefix + strings.ToLower(rand.Text())
	if err := execute(fmt.Sprintf("CREATE DATABASE %s TEMPLATE %s", name, template)); err != nil {
		t.Fatalf("dbtest: %v", err)
	}
	t.Cleanup(func() {
		if err := drop(name); err != nil {
			t.Errorf("dbtest: %v", err)
		}
	})
	return urlOf(name)
}

func drop(name string) error {
	return execute(fmt.Sprintf("DROP DATABASE IF EXISTS %s WITH (FORCE)", name))
}
