//go:build unix

package localpg

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// blameOwner replaces a failure to use the data with its likely cause, if a
// file there is not the account's. A copy made with sudo leaves them so.
func (c *cluster) blameOwner(failure error) error {
	_ = filepath.WalkDir(c.dataPath(), func(path string, _ fs.DirEntry, _ error) error {
		info, err := os.Stat(path)
		if err != nil || ownerOf(info).uid == c.account.uid {
			return nil //nolint:nilerr // only a file that can be seen is blamed
		}
		failure = fmt.Errorf("%s belongs to %s, but this Postgres runs as %s. As root, run:\n  chown -R %d %q",
			path, ownerOf(info), c.account, c.account.uid, c.path(homeFolder))
		return fs.SkipAll
	})
	return failure
}

// explainDenial names the owner of a file that may not be opened, or else of its folder.
func explainDenial(path string, denial error) error {
	for _, path := range []string{path, filepath.Dir(path)} {
		info, err := os.Stat(path)
		if err == nil && ownerOf(info).uid != os.Geteuid() {
			return notYours(path, ownerOf(info))
		}
	}
	return fmt.Errorf("cannot use the data directory: %w", denial)
}

func notYours(path string, owner account) error {
	return fmt.Errorf("%s belongs to %s: run as that user or as root, or give another --data-dir", path, owner)
}
