//go:build unix

package localpg

import (
	"context"
	"io"
	"iter"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

// sourceOf looks only in folders, and downloads only from a local server that
// sends something other than the pinned build.
func sourceOf(t *testing.T, folders ...string) source {
	mirror := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, "not the pinned build")
	}))
	t.Cleanup(mirror.Close)
	return source{
		cache:   newDir(t, "cache"),
		folders: func(context.Context) iter.Seq[string] { return slices.Values(folders) },
		download: func(dir string) embedded.BinaryProvider {
			return embedded.DownloadProvider{CacheDir: dir, BaseURL: mirror.URL}
		},
	}
}

// pretendPostgres is a folder of programs that can only state their version.
func pretendPostgres(t *testing.T, version string) string {
	t.Helper()
	folder := newDir(t, "bin")
	must(t, os.Mkdir(folder, 0o755))
	for _, name := range []string{"initdb", "postgres"} {
		must(t, os.WriteFile(filepath.Join(folder, name), []byte("#!/bin/sh\necho 'postgres (PostgreSQL) "+version+"'\n"), 0o755))
	}
	return folder
}

func TestTheProgramsMustBeRecentAndMatchTheData(t *testing.T) {
	v14, v16, v19 := pretendPostgres(t, "14.9"), pretendPostgres(t, "16.1 (Debian)"), pretendPostgres(t, "19beta1")
	c, err := newCluster(Options{Dir: newDir(t, "data")}, sourceOf(t, v14, v19, v16))
	must(t, err)
	for major, want := range map[int]string{0: v19, 16: v16} {
		if got, err := c.findPrograms(t.Context(), major); got != want {
			t.Errorf("for version %d: %s, %v; want %s", major, got, err, want)
		}
	}
}

func TestDataOfAnotherMajorVersionIsExplainedAndKept(t *testing.T) {
	dir := usedDir(t, "data")
	version := filepath.Join(dir, "postgres/data/PG_VERSION")
	must(t, os.WriteFile(version, []byte("16\n"), 0o600))
	_, err := open(t.Context(), Options{Dir: dir}, sourceOf(t, pretendPostgres(t, "17.2")))
	wantError(t, err, "made by Postgres 16", "has Postgres 17", "wordlink backup")
	if text, _ := os.ReadFile(version); string(text) != "16\n" {
		t.Errorf("PG_VERSION became %q", text)
	}
}

func TestABadDownloadIsRefusedWithTheCommandThatInstallsPostgres(t *testing.T) {
	tools := t.TempDir()
	must(t, os.WriteFile(filepath.Join(tools, "dnf"), nil, 0o755))
	t.Setenv("PATH", tools)
	_, err := open(t.Context(), Options{Dir: newDir(t, "data")}, sourceOf(t, pretendPostgres(t, "14.9")))
	wantError(t, err, "has Postgres 14", "SHA-256 mismatch", "dnf install postgresql-server", "DATABASE_URL")
}

func TestDownloadedProgramsAreUsedWhenNoneAreInstalled(t *testing.T) {
	dir := usedDir(t, "data")
	c, err := newCluster(Options{Dir: dir}, systemSource())
	must(t, err)
	major, err := c.major()
	must(t, err)
	installed, err := c.findPrograms(t.Context(), major)
	must(t, err)

	// The checksum rules out serving a stand-in, so this unpacks as the library
	// does: into folders that are closed to other users.
	from := sourceOf(t)
	from.download = func(cache string) embedded.BinaryProvider {
		return embedded.ProviderFunc(func(context.Context, embedded.BinaryRequest) (*embedded.Installation, error) {
			unpacked := filepath.Join(cache, "entry", "build")
			must(t, os.MkdirAll(unpacked, 0o700))
			return &embedded.Installation{Dir: unpacked}, os.Symlink(installed, filepath.Join(unpacked, "bin"))
		})
	}
	p, err := open(t.Context(), Options{Dir: dir, Disposable: true}, from)
	must(t, err)
	defer p.Close()
	wantAnswer(t, p.URL(), "SELECT 1", "1")
}

// unpacking stands in for the download: it puts a postgres with the given
// script in each cache that lacks one, and counts how often.
func unpacking(t *testing.T, script string, downloads *int) source {
	from := sourceOf(t)
	from.download = func(cache string) embedded.BinaryProvider {
		return embedded.ProviderFunc(func(context.Context, embedded.BinaryRequest) (*embedded.Installation, error) {
			build := filepath.Join(cache, "entry", "build")
			if _, err := os.Stat(build); err != nil {
				*downloads++
				must(t, os.MkdirAll(filepath.Join(build, "bin"), 0o700))
				must(t, os.WriteFile(filepath.Join(build, "bin", "postgres"), []byte("#!/bin/sh\n"+script), 0o700))
			}
			return &embedded.Installation{Dir: build}, nil
		})
	}
	return from
}

func TestDataDirectoriesShareOneDownloadUnlessTheyCannotOrHaveTheirOwn(t *testing.T) {
	downloads := 0
	shared := unpacking(t, "echo 'postgres (PostgreSQL) 17.2'", &downloads)
	homeless := shared
	homeless.cache = ""
	wantPrograms := func(dir string, from source, wantIn string, wantDownloads int) {
		t.Helper()
		c, err := newCluster(Options{Dir: dir}, from)
		must(t, err)
		if got, err := c.findPrograms(t.Context(), 0); !strings.HasPrefix(got, wantIn) || downloads != wantDownloads {
			t.Errorf("%s after %d downloads, %v; want %s after %d", got, downloads, err, wantIn, wantDownloads)
		}
	}
	wantPrograms(newDir(t, "a"), shared, shared.cache, 1)
	wantPrograms(newDir(t, "b"), shared, shared.cache, 1)
	dir := newDir(t, "c")
	wantPrograms(dir, homeless, dir, 2)
	wantPrograms(dir, shared, dir, 2)
}

func TestASystemTooOldForTheDownloadIsToldHowToGetARecentPostgres(t *testing.T) {
	for osRelease, advice := range map[string]string{
		"ID=ubuntu\nVERSION_CODENAME=jammy\nUBUNTU_CODENAME=jammy\n":       "apt-get install postgresql-17",
		"ID=linuxmint\nVERSION_CODENAME=virginia\nUBUNTU_CODENAME=jammy\n": "apt.postgresql.org.sh jammy",
		"ID=\"rhel\"\nPLATFORM_ID=\"platform:el9\"\n":                      "dnf module install postgresql:15/server",
	} {
		from := unpacking(t, "echo 'libc.so.6: version GLIBC_2.36 not found'; exit 1", new(int))
		from.osRelease = osRelease
		_, err := open(t.Context(), Options{Dir: newDir(t, "data"), URLVariable: "OTHER_URL"}, from)
		wantError(t, err, "needs glibc 2.36", "Set OTHER_URL", advice)
	}
}
