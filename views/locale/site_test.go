package locale_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/rules/phrase"
)

func TestNoMessageCallsTheSiteByTheProgramsName(t *testing.T) {
	files, err := filepath.Glob("messages/*.json")
	if err != nil || len(files) == 0 {
		t.Fatalf("found %v: %v", files, err)
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(text)) {
			if strings.Contains(line, phrase.Program) {
				t.Errorf("%s: take the name as a phrase.Site in %s", file, strings.TrimSpace(line))
			}
		}
	}
}
