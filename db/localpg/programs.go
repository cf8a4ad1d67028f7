//go:build unix

package localpg

import (
	"context"
	"fmt"
	"iter"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

const oldestMajor = 15

// source is where Postgres's programs may come from.
type source struct {
	folders  func(context.Context) iter.Seq[string]
	download func(cacheDir string) embedded.BinaryProvider
	// cache keeps the downloads for all of this user's data directories.
	cache string
	// osRelease is the text of /etc/os-release, where there is one.
	osRelease string
}

func systemSource() source {
	osRelease, _ := os.ReadFile("/etc/os-release")
	return source{
		cache:     defaultCache(),
		osRelease: string(osRelease),
		folders:   installedFolders,
		download:  func(dir string) embedded.BinaryProvider { return embedded.DownloadProvider{CacheDir: dir} },
	}
}

// installedFolders yields the folders that may hold Postgres, the user's own
// choice first. pg_config comes last because asking it is the slowest.
func installedFolders(ctx context.Context) iter.Seq[string] {
	return func(yield func(string) bool) {
		folders := filepath.SplitList(os.Getenv("PATH"))
		home, _ := os.UserHomeDir()
		for _, pattern := range []string{
			"/usr/lib/postgresql/*/bin", "/usr/pgsql-*/bin", "/usr/libexec/postgresql*", "/usr/local/pgsql/bin",
			"/opt/homebrew/opt/postgresql*/bin", "/usr/local/opt/postgresql*/bin",
			"/home/linuxbrew/.linuxbrew/opt/postgresql*/bin", "/Applications/Postgres.app/Contents/Versions/*/bin",
			filepath.Join(os.Getenv("CONDA_PREFIX"), "bin"), "/opt/conda/bin",
			filepath.Join(home, "*conda3/bin"), filepath.Join(home, "miniforge3/bin"), filepath.Join(home, "micromamba/bin"),
		} {
			matches, _ := filepath.Glob(pattern)
			slices.Reverse(matches) // newest first
			folders = append(folders, matches...)
		}
		for _, folder := range folders {
			if filepath.IsAbs(folder) && !yield(folder) {
				return
			}
		}
		if out, err := exec.CommandContext(ctx, "pg_config", "--bindir").Output(); err == nil {
			yield(strings.TrimSpace(string(out)))
		}
	}
}

// findPrograms gives the folder of a Postgres that can open data of the given
// major version, or of any recent one if that is 0.
func (c *cluster) findPrograms(ctx context.Context, major int) (string, error) {
	var passedOver []string
	for folder := range c.source.folders(ctx) {
		if _, err := os.Stat(filepath.Join(folder, "initdb")); err != nil {
			continue
		}
		switch found, err := c.versionIn(ctx, folder); {
		case err != nil:
			passedOver = append(passedOver, err.Error())
		case found >= oldestMajor && (major == 0 || found == major):
			return folder, nil
		default:
			passedOver = append(passedOver, fmt.Sprintf("%s has Postgres %d", folder, found))
		}
	}
	folder, err := c.download(ctx, major)
	if err == nil || ctx.Err() != nil {
		return folder, ctx.Err()
	}
	return "", c.explainMissing(major, append(passedOver, err.Error()))
}

var versionPattern = regexp.MustCompile(`\(PostgreSQL\) (\d+)`)

// versionIn runs the server as the account, which proves that it can.
func (c *cluster) versionIn(ctx context.Context, folder string) (int, error) {
	out, err := c.account.command(ctx, filepath.Join(folder, "postgres"), "--version").CombinedOutput()
	if err != nil {
		return 0, fmt.Errorf("%s cannot run the Postgres in %s: %w %s", c.account, folder, err, strings.TrimSpace(string(out)))
	}
	match := versionPattern.FindSubmatch(out)
	if match == nil {
		return 0, fmt.Errorf("the Postgres in %s names no version", folder)
	}
	return strconv.Atoi(string(match[1]))
}
