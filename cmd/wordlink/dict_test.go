package main

import (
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
