package names_test

import (
	"testing"

	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/names"
)

func TestTheBigScreenBlanksANameThatHoldsAHiddenWord(t *testing.T) {
	hidden := func(word string) bool { return word == "gun" }
	offends := func(text string) bool { return names.Offensive(text, hidden) }
	for name, want := range map[string]string{"Top Gun": "_______", "Gunnar": "Gunnar", "<b>Al</b>": "<b>Al</b>", "=1+1": "=1+1"} {
		if got := names.OnScreen(name, lexicon.English, hidden, offends); got != want {
			t.Errorf("%q shows as %q, want %q", name, got, want)
		}
	}
}
