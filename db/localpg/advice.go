//go:build unix

package localpg

import (
	"cmp"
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
	return errors.New(fmt.Sprintf("no Postgres %d or later was found:%s", oldestMajor, why) +
		"Set " + c.urlVariable + " to use a database elsewhere, or install Postgres with:\n  " +
		strings.Join(installCommands(c.source.osRelease), "\n  "))
}

// installCommands get a recent enough Postgres on the system that osRelease describes.
func installCommands(osRelease string) []string {
	sudo := ""
	if os.Geteuid() != 0 {
		sudo = "sudo "
	}
	// These systems' own package is too old. Their derivatives keep these fields.
	codename := cmp.Or(releaseField(osRelease, "UBUNTU_CODENAME"), releaseField(osRelease, "VERSION_CODENAME"))
	switch cmp.Or(releaseField(osRelease, "PLATFORM_ID"), codename) {
	case "jammy":
		return []string{
			sudo + "apt-get install postgresql-common ca-certificates gnupg",
			sudo + "/usr/share/postgresql-common/pgdg/apt.postgresql.org.sh " + codename,
			sudo + "apt-get install postgresql-17",
		}
	case "platform:el8", "platform:el9":
		return []string{sudo + "dnf module install postgresql:15/server"}
	case "platform:al2023":
		return []string{sudo + "dnf install postgresql15-server"}
	case "focal", "bullseye":
		return []string{condaInstall}
	}
	for _, command := range []string{
		sudo + "apt-get install postgresql",
		sudo + "dnf install postgresql-server",
		sudo + "pacman -S postgresql",
		sudo + "apk add postgresql",
		sudo + "zypper install postgresql-server",
		"brew install postgresql@17",
	} {
		program, _, _ := strings.Cut(strings.TrimPrefix(command, sudo), " ")
		if _, err := exec.LookPath(program); err == nil {
			return []string{command}
		}
	}
	return []string{condaInstall}
}

const condaInstall = "conda install -c conda-forge postgresql"

func releaseField(osRelease, name string) string {
	for line := range strings.Lines(osRelease) {
		if value, ok := strings.CutPrefix(line, name+"="); ok {
			return strings.Trim(value, "\"'\n")
		}
	}
	return ""
}
