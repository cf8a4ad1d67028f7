package main

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"io"
	"os"
	"strings"
	"testing"
)

// contents unpacks a built file, since Go releases may compress differently.
func contents(t *testing.T, name string, data []byte) []byte {
	t.Helper()
	var (
		unpacker io.Reader
		err      error
	)
	if strings.HasSuffix(name, ".gz") {
		unpacker, err = gzip.NewReader(bytes.NewReader(data))
	} else {
		unpacker, err = zlib.NewReader(bytes.NewReader(data[len("WLDS\x01"):]))
	}
	if err != nil {
		t.Fatal(err)
	}
	plain, err := io.ReadAll(unpacker)
	if err != nil {
		t.Fatal(err)
	}
	return plain
}

func TestTheCommittedFilesAreWhatTheSourcesAndEditsGive(t *testing.T) {
	for _, dir := range []string{debianSCOWL, debianWordNet} {
		if _, err := os.Stat(dir); err != nil {
			t.Skipf("this needs Debian's scowl and wordnet-base: %v", err)
		}
	}
	files, err := build(debianSCOWL, debianWordNet, "../../edits")
	if err != nil {
		t.Fatal(err)
	}
	for name, fresh := range files {
		committed, err := os.ReadFile("../../built/" + name)
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(contents(t, name, committed), contents(t, name, fresh)) {
			t.Errorf("%s is stale: run go generate ./dicts", name)
		}
	}
}
