//go:build unix

package localpg

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// account is the system user that runs Postgres, which refuses to be root.
type account struct {
	uid, gid int
}

// accountFor is the caller, unless that is root. Root uses whoever owns home,
// and for a new one the first suitable user that the system has.
func accountFor(home string) (account, error) {
	self := account{os.Geteuid(), os.Getegid()}
	if info, err := os.Stat(home); err == nil {
		switch owner := ownerOf(info); {
		case owner.uid != 0 && self.uid == 0:
			return owner, nil
		case owner.uid != self.uid:
			return account{}, notYours(home, owner)
		}
	}
	if self.uid != 0 {
		return self, nil
	}
	for _, name := range []string{"wordlink", "postgres", "nobody"} {
		if u, err := user.Lookup(name); err == nil {
			uid, uidErr := strconv.Atoi(u.Uid)
			gid, gidErr := strconv.Atoi(u.Gid)
			if uidErr == nil && gidErr == nil && uid > 0 {
				return account{uid, gid}, nil
			}
		}
	}
	return account{}, errors.New("the private Postgres cannot run as root: add a user named wordlink for it")
}

func ownerOf(info fs.FileInfo) account {
	stat := info.Sys().(*syscall.Stat_t)
	return account{int(stat.Uid), int(stat.Gid)}
}

func (a account) String() string {
	if u, err := user.LookupId(strconv.Itoa(a.uid)); err == nil {
		return "the user " + u.Username
	}
	return "user " + strconv.Itoa(a.uid)
}

// borrowed reports that the account is not the caller's own.
func (a account) borrowed() bool { return a.uid != os.Geteuid() }

// command prepares a program to run as the account. It gets a session of its
// own, or Ctrl-C would stop Postgres under the requests still being answered,
// and none of the PG variables that are meant for some other database.
func (a account) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = "/"
	cmd.Env = append(slices.DeleteFunc(os.Environ(), func(v string) bool {
		name, _, _ := strings.Cut(v, "=")
		return !slices.Contains([]string{"PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "TMPDIR"}, name)
	}), "LC_ALL=C", "TZ=UTC")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	// Ending the whole group takes initdb's own Postgres with it.
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	if a.borrowed() {
		cmd.SysProcAttr.Credential = &syscall.Credential{Uid: uint32(a.uid), Gid: uint32(a.gid)}
	}
	return cmd
}

// makeReachable creates dir, and lets a borrowed account pass through it. Folders
// that were already in use keep their permissions.
func (a account) makeReachable(dir string) error {
	if !a.borrowed() {
		return os.MkdirAll(dir, 0o700)
	}
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		if _, err := os.Stat(filepath.Dir(dir)); errors.Is(err, fs.ErrNotExist) {
			if err := a.makeReachable(filepath.Dir(dir)); err != nil {
				return err
			}
		}
		err = os.MkdirAll(dir, 0o700)
	}
	if err != nil || len(entries) > 0 {
		return err
	}
	return addMode(dir, 0o011)
}

func addMode(path string, bits fs.FileMode) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	return os.Chmod(path, info.Mode()|bits)
}

// claim makes dir a folder that only the account can enter. It refuses a link,
// or a folder that a third user could have prepared.
func (a account) claim(dir string) error {
	if err := os.Mkdir(dir, 0o700); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	info, err := os.Lstat(dir)
	if err != nil {
		return err
	}
	if uid := ownerOf(info).uid; !info.IsDir() || uid != a.uid && uid != os.Geteuid() {
		return fmt.Errorf("%s is not a folder of %s", dir, a)
	}
	if err := os.Chmod(dir, 0o700); err != nil { //nolint:gosec // a folder needs its x bit
		return err
	}
	if !a.borrowed() {
		return nil
	}
	return os.Lchown(dir, a.uid, a.gid)
}

// checkReach asks the system, not the mode bits, whether the account can enter dir.
func (a account) checkReach(ctx context.Context, dir string) error {
	if !a.borrowed() {
		return nil
	}
	probe := a.command(ctx, "/bin/sh", "-c", ":")
	probe.Dir = dir
	err := probe.Run()
	if errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("the private Postgres cannot run as root, and %s cannot reach %s: give a --data-dir that other users may pass through, such as /var/lib/wordlink", a, dir)
	}
	return err
}
