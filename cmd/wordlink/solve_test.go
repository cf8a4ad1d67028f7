package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const smallList = "cold\nCord\r\ncard\n\nward\nwarm\nword\nworm\ncar\naño\nano\nzebra\n"

// solve runs the command with smallList on standard input.
func solve(t *testing.T, args ...string) (status int, out, errors string) {
	t.Helper()
	var stdout, stderr strings.Builder
	status = run(t.Context(), append([]string{"solve"}, args...), console{in: strings.NewReader(smallList), out: &stdout, err: &stderr})
	return status, stdout.String(), stderr.String()
}

func TestSolvePrintsLaddersOrSaysWhyThereAreNone(t *testing.T) {
	for _, c := range []struct {
		args   string
		status int
		out    string
	}{
		{"COLD warm", 0, "cold → cord → card → ward → warm\n4 steps. There are 3 ladders so short.\n"},
		{"cord ward --limit 9", 0, "cord → card → ward\ncord → word → ward\n2 steps. There are 2 ladders so short.\n"},
		{"an\u0303o ano", 0, "año → ano\n1 step, and the only ladder so short.\n"},
		{"cold cold --json", 0, `{"found":true,"steps":0,"ladder":["cold"],"moves":[],"count":1,"ladders":[["cold"]]}` + "\n"},
		{"cord car --rules link --wildcard D --json", 0, `{"found":true,"steps":1,"ladder":["cord","car"],"moves":["wildcard"],"count":1,"ladders":[["cord","car"]]}` + "\n"},
		{"cold car --json", 1, `{"found":false,"steps":null,"ladder":[],"moves":[],"count":0,"ladders":[]}` + "\n"},
		{"cold car", 1, "No ladder leads from cold to car in the list under the classic rules, which keep a word's length.\nWith --rules flex it takes 3 steps.\n"},
		{"cold zebra --rules link", 1, "No ladder leads from cold to zebra in the list under the link rules: no word is a step from zebra.\n"},
	} {
		status, out, errors := solve(t, append(strings.Fields(c.args), "--words", "-")...)
		if status != c.status || out != c.out || errors != "" {
			t.Errorf("%s: status %d, %q and %q; want %d and %q", c.args, status, out, errors, c.status, c.out)
		}
	}
}

func TestSolveRefusesBadInputAndSaysWhatWouldDo(t *testing.T) {
	for args, want := range map[string]string{
		"wrod warm":                       "‘wrod’ is not in American English. Did you mean word,",
		"cold colour":                     "Did you mean color? It is in --dictionary en-gb.",
		"cold wärm --words -":             "‘wärm’ is not in the list. Did you mean warm or worm?",
		"cold":                            `expected "<to>"`,
		"cold warm --rules chess":         "choose classic, flex, link or grow",
		"cold warm --wildcard e":          "add --rules link",
		"cold warm -r link --wildcard ee": "a single letter",
		"cold warm --dictionary klingon":  "choose en-us, en-gb, en-large, en-kids, en-kids-gb, ",
		"cold warm -d en-gb --words -":    "can't be used together",
		"cold warm --words no-such-list":  "no-such-list: no such file",
		"cold warm --limit 201":           "from 1 to 200",
	} {
		if status, out, errors := solve(t, strings.Fields(args)...); status != exitFailure || out != "" || !strings.Contains(errors, want) {
			t.Errorf("%s: status %d, %q and %q; want an error with %q", args, status, out, errors, want)
		}
	}
}

func TestSolveWarnsOfTheLinesThatItSkips(t *testing.T) {
	path := filepath.Join(t.TempDir(), "list.txt")
	if err := os.WriteFile(path, []byte("cat\ncan't\ncot\nc4t\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	status, out, errors := solve(t, "cat", "cot", "--words", path)
	if status != 0 || !strings.HasPrefix(out, "cat → cot\n") || !strings.Contains(errors, "skipped 2 items, starting with line 2") {
		t.Errorf("status %d, %q and %q", status, out, errors)
	}
}

func TestACountHasASingularAndNoThousandsSeparator(t *testing.T) {
	for n, want := range map[int]string{0: "0 words", 1: "1 word", 5757: "5757 words", 1_000_001: "1000001 words"} {
		if got := countOf(n, "%d words"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
