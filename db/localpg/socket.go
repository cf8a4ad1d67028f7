//go:build unix

package localpg

import (
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

const (
	port       = "5432" // only names the socket: nothing listens on TCP
	socketName = ".s.PGSQL." + port
	// maxSocketPath is macOS's limit, the lowest of the systems supported.
	maxSocketPath = 103
	// socketLink points at the socket's folder when that is not the home folder.
	socketLink = "socket"
	// shortPrefix ignores TMPDIR, which can itself be too long.
	shortPrefix = "/tmp/wordlink-socket-"
)

// placeSocket settles on a private folder for the socket. Where the data
// directory will not do, it takes a short random name and records it, so that
// every process finds the same one. The name ends with the directory's
// identity, or a copy of the directory would lead to the original's Postgres.
func (c *cluster) placeSocket() (string, error) {
	suffix := "-" + identity(c.dir)
	recorded, _ := os.Readlink(c.path(socketLink))
	if isShortFolder(recorded) && strings.HasSuffix(recorded, suffix) && c.account.claim(recorded) == nil {
		return recorded, nil
	}
	_ = os.Remove(c.path(socketLink))
	// Commas and quotes have a meaning in lists of hosts and of folders.
	home := c.path(homeFolder)
	if len(filepath.Join(home, socketName)) <= maxSocketPath && !strings.ContainsAny(home, ",\"\n") {
		return home, nil
	}
	dir := shortPrefix + rand.Text() + suffix
	if err := c.account.claim(dir); err != nil {
		return "", err
	}
	return dir, os.Symlink(dir, c.path(socketLink))
}

func isShortFolder(dir string) bool {
	name, ok := strings.CutPrefix(dir, shortPrefix)
	return ok && !strings.Contains(name, "/")
}

// removeSocket clears away what a stopped Postgres no longer needs.
func (c *cluster) removeSocket() {
	if isShortFolder(c.socketDir) {
		_ = os.Remove(c.socketDir)
		_ = os.Remove(c.path(socketLink))
	}
}

// url spells out what a client would otherwise take from PG variables. A space
// is %20 because libpq does not read a plus as one.
func (c *cluster) url() string {
	host := strings.ReplaceAll(url.QueryEscape(c.socketDir), "+", "%20")
	return "postgres://" + superuser + "@/postgres?host=" + host + "&port=" + port + "&sslmode=disable"
}
