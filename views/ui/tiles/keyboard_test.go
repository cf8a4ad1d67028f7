package tiles

import (
	"strings"
	"testing"

	"github.com/wordlink/wordlink/rules/lexicon"
)

func TestKeysLieAsTheLanguageHasThemAndCoverTheAlphabet(t *testing.T) {
	var syllables []rune
	for r := range rune(mostKeys + 1) {
		syllables = append(syllables, '가'+r)
	}
	for _, c := range []struct {
		language       lexicon.Language
		alphabet, want string
	}{
		{"en", "act", "qwertyuiop asdfghjkl zxcvbnm"},
		{"fr", "aeçé", "azertyuiop qsdfghjklm wxcvbn | çé"},
		{lexicon.Language("de").Folded(), "aä", "qwertzuiopü asdfghjklöä yxcvbnm"},
		{lexicon.Language("he").Folded(), "אב", "קראטופ שדגכעיחל זסבהנמצת"},
		{"en", "aאבגד", "דגבאa"},
		{"de", "aßä", "qwertzuiopü asdfghjklöä yxcvbnmß"},
		{"ru", "даё", "йцукенгшщзхъ фывапролджэё ячсмитьбю"},
		{"ru", "abc", "abc"},
		{"ka", "აბგდევზთიკლ", "აბგდევ ზთიკლ"},
		{"ko", string(syllables), ""},
	} {
		var rows []string
		keys := layoutOf(c.language, lexicon.Letters(c.alphabet))
		for _, row := range keys.rows {
			rows = append(rows, strings.Join(row, ""))
		}
		for _, row := range keys.more {
			rows = append(rows, "| "+strings.Join(row, ""))
		}
		if got := strings.Join(rows, " "); got != c.want {
			t.Errorf("%s with %q has the keys %q, want %q", c.language, c.alphabet, got, c.want)
		}
	}
}
