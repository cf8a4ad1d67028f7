package lexicon_test

import (
	"strings"
	"testing"

	"github.com/wordlink/wordlink/rules/lexicon"
)

func FuzzNormalize(f *testing.F) {
	for _, seed := range [][2]string{{"en", " Café"}, {"de-AT", "GRÖẞE"}, {"tr", "IŞIK"}, {"lt", "Ì"}, {"el", "ΟΔΟΣ"}, {"hi", "किताब"}, {"und", "\xffa\u0301"}} {
		f.Add(seed[0], seed[1])
	}
	f.Fuzz(func(t *testing.T, tag, typed string) {
		language, err := lexicon.ParseLanguage(tag)
		if err != nil {
			return
		}
		word := language.Normalize(typed)
		if lexicon.Validate(word) != nil {
			return
		}
		if again := language.Normalize(word); again != word {
			t.Errorf("the word %+q cannot be typed: it becomes %+q", word, again)
		}
		letters := lexicon.Letters(word)
		if strings.Join(letters, "") != word || len(letters) != lexicon.Length(word) || len(letters) > lexicon.MaxLetters {
			t.Errorf("%+q has the letters %+q, and length %d", word, letters, lexicon.Length(word))
		}
	})
}
