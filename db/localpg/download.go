//go:build unix

package localpg

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
	"golang.org/x/sys/unix"
)

const (
	programsFolder = "programs"
	// downloadMajor is what a new data directory gets.
	downloadMajor = 17
)

// builds are the releases whose SHA-256 sums the library carries.
var builds = map[int]embedded.PostgresVersion{15: embedded.V15, 16: embedded.V16, 17: embedded.V17, 18: embedded.V18}

// defaultCache is empty for a user with no home. Root's is a system folder,
// since another user runs the programs.
func defaultCache() string {
	if os.Geteuid() == 0 {
		return "/var/cache/wordlink"
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "wordlink")
}

// downloadFolder is the shared cache, unless that cannot be written or the data
// directory has a download of its own.
func (c *cluster) downloadFolder() string {
	own := c.path(programsFolder)
	if unpacked, _ := fs.Glob(os.DirFS(own), "*/*/bin"); len(unpacked) > 0 {
		return own
	}
	shared := c.source.cache
	if shared == "" || c.account.makeReachable(shared) != nil || unix.Access(shared, unix.W_OK) != nil {
		return own
	}
	return shared
}

// download fetches Postgres, unless that has been done already.
func (c *cluster) download(ctx context.Context, major int) (string, error) {
	major = cmp.Or(major, downloadMajor)
	version, ok := builds[major]
	if !ok {
		return "", fmt.Errorf("there is no download of Postgres %d", major)
	}
	cache := c.downloadFolder()
	c.log.Info("no suitable Postgres is installed, so using a download, fetched once", "version", version, "dir", cache)
	got, err := c.source.download(cache).Acquire(ctx, embedded.BinaryRequest{Version: version, GOOS: runtime.GOOS, GOARCH: runtime.GOARCH})
	if err != nil {
		return "", fmt.Errorf("the download failed: %w", err)
	}
	if got.Release != nil {
		// The lease only guards against pruning, which nothing does to this cache.
		_ = got.Release()
	}
	if c.account.borrowed() {
		// Only this build: another process may be unpacking a second beside it.
		if err := errors.Join(addMode(cache, 0o055), openToAll(filepath.Dir(got.Dir))); err != nil {
			return "", err
		}
	}
	folder := filepath.Join(got.Dir, "bin")
	_, err = c.versionIn(ctx, folder)
	if err != nil && strings.Contains(err.Error(), "GLIBC_") {
		return "", errors.New("the download needs glibc 2.36 or later, and this system's is older")
	}
	return folder, err
}

// openToAll is chmod -R a+rX: root unpacked the programs, and another user runs them.
func openToAll(root string) error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type() == fs.ModeSymlink {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		if info.Mode()&0o100 != 0 {
			return addMode(path, 0o055)
		}
		return addMode(path, 0o044)
	})
}
