//go:build linux

package e2e

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"compress/gzip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/db/dbtest"
)

const mebibyte = 1 << 20

// gzipBomb unpacks to 4 GiB of the text, as 4,096 members.
func gzipBomb(text string) []byte {
	var member bytes.Buffer
	packer := gzip.NewWriter(&member)
	must(packer.Write(bytes.Repeat([]byte(text), mebibyte/len(text))))
	must(0, packer.Close())
	return bytes.Repeat(member.Bytes(), 4096)
}

// zipBomb has a file that unpacks to 4 GiB, whatever size it declares.
func zipBomb(name string, declared uint64) []byte {
	var block, archive bytes.Buffer
	packer := must(flate.NewWriter(&block, flate.DefaultCompression))
	must(packer.Write(bytes.Repeat([]byte("a"), mebibyte)))
	must(0, packer.Flush())
	const lastBlock = "\x03\x00"
	packed := append(bytes.Repeat(block.Bytes(), 4096), lastBlock...)
	w := zip.NewWriter(&archive)
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, CompressedSize64: uint64(len(packed)), UncompressedSize64: declared}
	must(must(w.CreateRaw(header)).Write(packed))
	must(0, w.Close())
	return archive.Bytes()
}

func TestAnArchiveBombIsRefusedUnderAMemoryCap(t *testing.T) {
	t.Parallel()
	const tooLarge = "at most 64 MiB once unpacked"
	for name, bomb := range map[string]struct {
		file []byte
		says string
	}{
		"one endless line":        {gzipBomb("a"), tooLarge},
		"endless lines":           {gzipBomb("cat\n"), tooLarge},
		"a zip":                   {zipBomb("words.txt", 4096*mebibyte), tooLarge},
		"a workbook":              {zipBomb("xl/workbook.xml", 4096*mebibyte), tooLarge},
		"a zip with a false size": {zipBomb("words.txt", 1000), "damaged"},
	} {
		// The kernel refuses the process more than 192 MiB of data and 10 seconds of work.
		cmd := exec.Command("sh", "-c", `ulimit -d 196608 && ulimit -t 10 && exec "$0" dict check -`, must(buildBinary()))
		cmd.Stdin, cmd.Env = bytes.NewReader(bomb.file), []string{"GOMAXPROCS=2"}
		if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != exitFailure || !strings.Contains(string(out), bomb.says) {
			t.Errorf("%s: %v: %.300s", name, cmd.ProcessState, out)
		}
	}
}

func TestAListIsImportedListedAndExportedFromTheCommandLine(t *testing.T) {
	t.Parallel()
	database, file := "--database-url="+dbtest.URL(t), filepath.Join(t.TempDir(), "list.csv")
	must(0, os.WriteFile(file, []byte("Wort;Anzahl\nB\xe4r;900\nBar;50\nE-Mail;7\n"), 0o600))
	wantExit(t, 0, "line 4: “E-Mail” has a hyphen", "dict", "import", "de", file, "--language=de", database)
	wantExit(t, exitFailure, "only a draft", "dict", "export", "de", database)
	wantExit(t, 0, "unpublished", "dict", "list", database)
	wantExit(t, 0, "Published version 1 of de.", "dict", "import", "de", file, "--publish", database)
	wantExit(t, 0, "bar\nbär\n", "dict", "export", "de", database)
}
