package puzzle_test

import (
	"strings"
	"testing"

	"github.com/wordlink/wordlink/rules/puzzle"
)

func FuzzParseDate(f *testing.F) {
	for _, seed := range []string{"2026-03-14", "2026-02-30", "0000-01-01", "9999-12-31", "2026-03"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if date, err := puzzle.ParseDate(text); err == nil && date.String() != text {
			t.Errorf("%q is read as %v", text, date)
		}
		if first, err := puzzle.ParseMonth(text); err == nil && strings.TrimSuffix(first.String(), "-01") != text {
			t.Errorf("the month %q begins on %v", text, first)
		}
	})
}
