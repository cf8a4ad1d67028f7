package names_test

import (
	"strings"
	"testing"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/names"
)

func TestANameIsTidiedButKept(t *testing.T) {
	for typed, want := range map[string]string{
		"  Ada   L. ": "Ada L.", "Zoe\u0308": "Zoë", "<b>Al</b>": "<b>Al</b>", "👩\u200d🚀": "👩\u200d🚀",
		strings.Repeat("é", 24): strings.Repeat("é", 24),
	} {
		if got, err := names.Clean(typed); got != want || err != nil {
			t.Errorf("%q: got %q, %v", typed, got, err)
		}
	}
}

func TestABlankLongOrDisturbingNameIsRefused(t *testing.T) {
	for _, typed := range []string{"", "  ", "\u3164", "\u200d", strings.Repeat("a", 25), "a\nb", "a\x00", "a\u202eb", "a\xff"} {
		if _, err := names.Clean(typed); fault.CodeOf(err) != fault.InvalidRequest {
			t.Errorf("%q: got %v", typed, err)
		}
	}
}
