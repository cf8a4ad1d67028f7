package locale_test

import (
	"strings"
	"testing"

	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/views/locale"
)

func TestAWordInASentenceKeepsItsDirectionAndGetsItsFinalForm(t *testing.T) {
	hebrew, greek := lexicon.Language("he"), lexicon.Language("el")
	brackets := strings.NewReplacer("\u2068", "[", "\u2069", "]")
	for _, c := range []struct {
		language lexicon.Language
		phrase   phrase.Phrase
		want     string
	}{
		{hebrew.Folded(), phrase.Of("%s to %s", "מימ", "שמש"), "[מים] to [שמש]"},
		{hebrew.Folded(), phrase.Of("%s to %s", locale.AsTyped("מימ"), "cat"), "[מימ] to cat"},
		{hebrew.Folded(), phrase.Of("%d steps from ‘%s’", 1, "מימ"), "1 step from ‘[מים]’"},
		{hebrew.Folded(), phrase.Of(phrase.Verbatim, "מימ"), "מים"},
		{hebrew, phrase.Of("%.2q", "מימ"), `["מי"]`},
		{hebrew, phrase.Of("%s.", phrase.Of("from %s", "מימ")), "from [מימ]."},
		{greek.Folded(), phrase.Of("%s, %s", "φωσ", "σ"), "φως, σ"},
		{greek, phrase.Of("‘%s’", "φωσ"), "‘φωσ’"},
	} {
		if got := brackets.Replace(locale.Phrase(locale.WithWords(t.Context(), c.language), c.phrase)); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}
