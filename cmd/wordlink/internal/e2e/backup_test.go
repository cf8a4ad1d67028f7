//go:build unix

package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wordlink/wordlink/db/dbtest"
)

func TestABackupMovesARunningSiteFromThePrivatePostgresToAnother(t *testing.T) {
	t.Parallel()
	dir, file, external := newDataDir(t), filepath.Join(t.TempDir(), "site.zip"), dbtest.EmptyURL(t)
	private := startServer(t, "--data-dir", dir)
	day := playToday(private)

	wantExit(t, 0, "Backed up", "backup", file, "--data-dir", dir)
	if mode := must(os.Stat(file)).Mode(); mode != 0o600 {
		t.Errorf("the backup, which holds the site's secrets, has mode %v", mode)
	}
	wantExit(t, 2, "stop every server", "restore", file, "--replace", "--data-dir", dir)
	wantExit(t, 0, "Restored", "restore", file, "--database-url", external)
	wantExit(t, 2, "add --replace", "restore", file, "--database-url", external)

	moved := startServer(t, "--database-url", external)
	if diff := cmp.Diff(day.record(private), day.record(moved)); diff != "" {
		t.Errorf("after the move (-before +after):\n%s", diff)
	}
	day.climb(moved, day.starter, day.ladder[2:], "solved")
}

func TestABackupGoesThroughAPipe(t *testing.T) {
	t.Parallel()
	var pipe, said bytes.Buffer
	if run(t, []string{"backup", "-", "--database-url", dbtest.URL(t)}, nil, &pipe, &said) != 0 ||
		run(t, []string{"restore", "-", "--database-url", dbtest.EmptyURL(t)}, &pipe, &said, &said) != 0 ||
		!strings.HasPrefix(said.String(), "Restored") {
		t.Error(said.String())
	}
}

func TestAFailedBackupLeavesTheLastOneAsItWas(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	file := filepath.Join(dir, "site.zip")
	if err := os.WriteFile(file, []byte("last night's"), 0o600); err != nil {
		t.Fatal(err)
	}
	wantExit(t, 2, "holds no Wordlink site", "backup", file, "--database-url", dbtest.EmptyURL(t))
	if text, files := must(os.ReadFile(file)), must(os.ReadDir(dir)); string(text) != "last night's" || len(files) != 1 {
		t.Errorf("the file holds %q, among %v", text, files)
	}
}

func TestAMistypedDataDirectoryIsNotCreatedByACommandThatNeedsASite(t *testing.T) {
	t.Parallel()
	parent := newDataDir(t)
	dir, damaged := filepath.Join(parent, "wrodlink"), filepath.Join(t.TempDir(), "damaged.zip")
	wantExit(t, 0, "Backed up", "backup", damaged, "--database-url", dbtest.URL(t))
	file := must(os.ReadFile(damaged))
	file[bytes.Index(file, []byte("PK\x07\x08"))+4] ^= 1 // the first table's checksum
	must(0, os.WriteFile(damaged, file, 0o600))

	wantExit(t, exitFailure, "no Wordlink site in "+dir, "backup", filepath.Join(parent, "site.zip"), "--data-dir", dir)
	wantExit(t, exitFailure, "no Wordlink site in "+dir, "admin", "reset", "ada", "--data-dir", dir)
	wantExit(t, exitFailure, "it is damaged", "restore", damaged, "--data-dir", dir)
	if left := must(os.ReadDir(parent)); len(left) > 0 {
		t.Errorf("they left %v", left)
	}
	wantExit(t, 0, "check --data-dir", "dict", "list", "--data-dir", parent)
}
