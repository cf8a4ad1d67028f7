package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDictCheckPrintsTheWordsAndReportsTheRest(t *testing.T) {
	var out, report strings.Builder
	check := dictCheckCommand{File: "-", Language: "de", Filter: "on"}
	if err := check.Run(console{in: strings.NewReader("Tür\nBär\nE-Mail\nbär\n"), out: &out, err: &report}); err != nil {
		t.Fatal(err)
	}
	want := "line 3: “E-Mail” has a hyphen\nRead as a word on each line, UTF-8: 2 words, 1 duplicate, 1 skipped.\n"
	if out.String() != "bär\ntür\n" || report.String() != want {
		t.Errorf("printed %q, and reported %q", out.String(), report.String())
	}
}

func TestDictCheckReadsTheEncodingThatAFlagOrAnAffixFileNames(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{"eo.dic": "1\n\xe6u/A\n", "eo.aff": "SET ISO8859-3\n", "alone.dic": "1\n\xe6u/A\n"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		file, encoding, want string
		warns                bool
	}{
		{"eo.dic", "", "ĉu\n", false},
		{"eo.dic", "iso-8859-2", "ću\n", false},
		{"alone.dic", "", "æu\n", true},
	} {
		var out, report strings.Builder
		check := dictCheckCommand{File: filepath.Join(folder, c.file), Language: "eo", Encoding: c.encoding}
		if err := check.Run(console{out: &out, err: &report}); err != nil {
			t.Fatal(err)
		}
		if out.String() != c.want || strings.Contains(report.String(), "--encoding") != c.warns {
			t.Errorf("%+v: printed %q, and reported %q", c, out.String(), report.String())
		}
	}
}
