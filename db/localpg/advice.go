//go:build unix

package localpg

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// explainMissing says which Postgres is needed, why none would do, and what to do next.
func (c *cluster) explainMissing(major int, reasons []string) error {
	why := "\n  - " + strings.Join(slices.Compact(reasons), "\n  - ") + "\n"
	if major != 0 {
		return fmt.Errorf("the data in %s was made by Postgres %d, and no other major version can open it:%s"+
			"Put Postgres %[2]d's programs on PATH. To change version, run `wordlink backup` with them, "+
			"then `wordlink restore` into a new --data-dir", c.dir, major, why)
	}
	advice := fmt.Sprintf("no Postgres %d or later was found:%s", oldestMajor, why)
	return errors.New(advice + "Set DATABASE_URL to use a database elsewhere, or install Postgres with:\n  " + installCommand())
}

// installCommand is the command for the first package manager on this system.
func installCommand() string {
	for _, system := range []struct {
		command   string
		needsRoot bool
	}{
		{"apt-get install postgresql", true},
		{"dnf install postgresql-server", true},
		{"pacman -S postgresql", true},
		{"apk add postgresql", true},
		{"zypper install postgresql-server", true},
		{"brew install postgresql@17", false},
	} {
		program, _, _ := strings.Cut(system.command, " ")
		if _, err := exec.LookPath(program); err != nil {
			continue
		}
		if system.needsRoot && os.Geteuid() != 0 {
			return "sudo " + system.command
		}
		return system.command
	}
	return "conda install -c conda-forge postgresql"
}
