//go:build unix

package localpg

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestDataWithTheWrongOwnerIsExplainedAndTheAdviceMendsIt(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can give files away")
	}
	for _, copied := range []string{"postgres", "postgres/data/global"} {
		dir := usedDir(t, "my data")
		must(t, exec.Command("chown", "-R", "0", filepath.Join(dir, copied)).Run())
		_, err := Open(t.Context(), Options{Dir: dir})
		if err == nil {
			t.Fatalf("%s is root's, and it opened", copied)
		}
		wantError(t, err, "belongs to the user root")
		_, advice, _ := strings.Cut(err.Error(), "run:\n")
		must(t, exec.Command("sh", "-c", advice).Run())
		wantAnswer(t, mustOpen(t, Options{Dir: dir}).URL(), "SELECT 1", "1")
	}
}

func TestAFolderThatIsClosedToTheCallerNamesItsOwner(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can run as another user")
	}
	dir, program := newDir(t, "data"), newDir(t, "holder")
	must(t, os.Mkdir(dir, 0o700))
	must(t, exec.Command("install", os.Args[0], program).Run())
	holder := exec.Command(program)
	holder.Dir, holder.Env = "/", append(os.Environ(), holdVariable+"="+dir)
	holder.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
	if said, err := holder.Output(); !strings.Contains(string(said), dir+" belongs to the user root") {
		t.Errorf("it said %s: %v", said, err)
	}
}

func TestDataThatACopyLeftOpenToOthersIsClosedAgain(t *testing.T) {
	dir := usedDir(t, "data")
	must(t, os.Chmod(filepath.Join(dir, "postgres/data"), 0o755))
	wantAnswer(t, mustOpen(t, Options{Dir: dir}).URL(), "SELECT 1", "1")
}
