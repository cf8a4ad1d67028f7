package names_test

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/wordlink/wordlink/rules/names"
)

func FuzzClean(f *testing.F) {
	for _, seed := range []string{" Brave  Otter ", "Zoe\u0308", "a\u202eb", "👩\u200d🚀", "d a r n", "D4RN\u00a0it", "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		name, err := names.Clean(typed)
		if err != nil {
			return
		}
		if !utf8.ValidString(name) || utf8.RuneCountInString(name) > names.MaxLength || strings.ContainsFunc(name, unicode.IsControl) {
			t.Errorf("%q passed as %q", typed, name)
		}
		if again, err := names.Clean(name); again != name {
			t.Errorf("%q, saved again, is %q, %v", name, again, err)
		}
		names.Offensive(name, func(word string) bool { return word == "darn" }) // it must not panic or hang
	})
}
