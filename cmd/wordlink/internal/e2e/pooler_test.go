//go:build unix

package e2e

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/wordlink/wordlink/db/dbtest"
)

// installed finds a program that may be in sbin, or skips the test.
func installed(t testing.TB, program string) string {
	for _, name := range []string{program, "/usr/sbin/" + program} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skipf("%s is not installed", program)
	return ""
}

// freeAddress is for a program that cannot choose a port itself.
func freeAddress() *net.TCPAddr {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr)
}

// openFolder is a folder whose files a program of another user can read.
func openFolder(t *testing.T, files map[string]string) string {
	dir := must(os.MkdirTemp(scratch, "proxy"))
	if err := os.Chmod(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func (p *process) waitUntilListening(address *net.TCPAddr) {
	p.t.Helper()
	p.waitUntil("it listens", func() bool {
		conn, err := net.DialTCP("tcp", nil, address)
		return err == nil && conn.Close() == nil
	})
}

// startPgBouncer shares three sessions in turn among all its clients, so that
// whatever relied on a session would fail.
func startPgBouncer(t *testing.T, directURL string) (url string) {
	direct, address := must(pgconn.ParseConfig(directURL)), freeAddress()
	password := ""
	if direct.Password != "" {
		password = "password='" + strings.ReplaceAll(direct.Password, "'", "''") + "'"
	}
	dir := openFolder(t, map[string]string{"pgbouncer.ini": fmt.Sprintf(`
[databases]
wordlink = host='%s' port=%d dbname=%s user=%s %s
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %d
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
`, direct.Host, direct.Port, direct.Database, direct.User, password, address.Port)})
	cmd := exec.Command(installed(t, "pgbouncer"), filepath.Join(dir, "pgbouncer.ini"))
	if os.Geteuid() == 0 {
		// PgBouncer will not run as root, and only Postgres's user can reach the socket.
		const nobody = 65534
		owner := &syscall.Stat_t{Uid: nobody, Gid: nobody}
		if socketFolder, err := os.Stat(direct.Host); err == nil {
			owner = socketFolder.Sys().(*syscall.Stat_t)
		}
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: owner.Uid, Gid: owner.Gid}}
	}
	start(t, cmd).waitUntilListening(address)
	return fmt.Sprintf("postgres://wordlink@%s/wordlink?sslmode=disable", address)
}

func TestServersStartTogetherOnAnEmptyDatabaseAndWorkThroughPgBouncer(t *testing.T) {
	t.Parallel()
	direct := dbtest.EmptyURL(t)
	servers := startServers(t, 3, "--database-url", startPgBouncer(t, direct), "--direct-database-url", direct, "--rate-limit", "off")
	if latest := askDatabase[int](t, direct, "SELECT max(version) FROM dictionaries"); latest != 1 {
		t.Errorf("a built-in list was published %d times", latest)
	}
	players := startCrowd(t, servers...)
	players.playsOn(servers[0])
	wantStreamsToFlow(servers[0], servers[1])
	players.wantNothingLostOrDoubled(servers[2])
	if retries := players.retries.Load(); retries > 0 {
		t.Errorf("%d requests failed", retries)
	}
}
