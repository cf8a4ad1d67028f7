package lexicon_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func rowsOf(t *testing.T, path string) (rows [][]string) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if !strings.HasPrefix(line, "#") {
			rows = append(rows, strings.Split(strings.TrimSpace(line), "\t"))
		}
	}
	return rows[1:]
}

func TestFoldedSpellingsAreOneWordOrOneStepApart(t *testing.T) {
	for _, row := range rowsOf(t, "testdata/spelling.tsv") {
		language := lexicon.Language(row[0]).Folded()
		words, err := lexicon.FromWords(language, row[1:3])
		if err != nil {
			t.Fatal(row, err)
		}
		got := "none"
		if words.Len() == 1 {
			got = "same"
		} else if _, err := (ladder.Rules{Set: ladder.Flex}).Step(words.Word(0), words.Word(1)); err == nil {
			got = "step"
		}
		if got != row[3] {
			t.Errorf("%v: got %s", row, got)
		}
	}
}

func TestFoldingKeepsTheAlphabetAndDropsOtherMarks(t *testing.T) {
	for _, c := range [][3]string{
		{"en", "Encyclopædia", "encyclopaedia"}, {"it", "perché", "perche"}, {"ca", "col·lecció", "colleccio"},
		{"de", "GROẞE", "grosse"}, {"de", "Ba\u0308r", "bär"}, {"sv", "Idé", "ide"}, {"sv", "Ångest", "ångest"},
		{"da", "Ærø", "ærø"}, {"is", "Þjóð", "þjóð"}, {"pl", "ŻÓŁĆ", "żółć"}, {"cs", "Kůň", "kůň"},
		{"tr", "KIR", "kır"}, {"tr", "İMKÂN", "imkan"}, {"ru", "за\u0301йка", "зайка"}, {"be", "ёж", "ёж"},
		{"uk", "м’ята", "мята"}, {"el", "Ευφυΐα", "ευφυια"}, {"he", "שָׁלוֹם", "שלומ"}, {"ar", "أَمـل", "امل"},
		{"fa", "مسئله", "مسیله"}, {"fr", "소설", "소설"},
		// These have no row, so their marks may be letters.
		{"vi", "Việt", "việt"}, {"hi", "हिंदी", "हिंदी"}, {"ja", "がっこう", "がっこう"}, {"grc", "λόγος", "λόγοσ"},
	} {
		if got := lexicon.Language(c[0]).Folded().Normalize(c[1]); got != c[2] {
			t.Errorf("%s %s: got %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestAFoldedWordFoldsToItselfHoweverItIsWritten(t *testing.T) {
	rows := rowsOf(t, "spellings.tsv")
	runes := []rune("İIΣẞǘǿǣΐḉ\u0301\u0308\u0327\u0306\u05b8\u0654\u200c\u00ad" + fmt.Sprint(rows))
	random := rand.New(rand.NewPCG(1, 2))
	for _, row := range rows {
		if len(row) != 5 {
			t.Fatalf("%v has not five columns", row)
		}
		language := lexicon.Language(strings.Fields(row[0])[0]).Folded()
		for range 2000 {
			typed := make([]rune, 1+random.IntN(4))
			for i := range typed {
				typed[i] = runes[random.IntN(1+random.IntN(len(runes)))]
			}
			word := language.Normalize(string(typed))
			if lexicon.Validate(word) != nil {
				continue
			}
			for _, again := range []string{word, language.Written(word), language.Exact().Normalize(string(typed))} {
				if got := language.Normalize(again); got != word {
					t.Fatalf("%s: %+q is %+q, but %+q is %+q", language, string(typed), word, again, got)
				}
			}
		}
	}
}

func TestAFinalFormIsWrittenInItsPlace(t *testing.T) {
	for _, c := range [][3]string{{"el", "σωσ", "σως"}, {"el", "σ", "σ"}, {"he", "מימ", "מים"}, {"he", "שמש", "שמש"}, {"fr", "", ""}} {
		language := lexicon.Language(c[0])
		if got := language.Folded().Written(c[1]); got != c[2] {
			t.Errorf("%s is written %s, want %s", c[1], got, c[2])
		}
		if got := language.Written(c[1]); got != c[1] {
			t.Errorf("exact %s is written %s", c[1], got)
		}
	}
}

func TestAFoldedLanguageShowsAsItsBareCode(t *testing.T) {
	folded := lexicon.Language("fr").Folded()
	encoded, err := json.Marshal(folded)
	if err != nil || string(encoded) != `"fr"` || fmt.Sprint(folded) != "fr" || folded.Folded() != folded {
		t.Errorf("got %s and %v: %v", encoded, folded, err)
	}
	if got := folded.Exact().Normalize("Mère"); got != "mère" {
		t.Errorf("exact French reads %s", got)
	}
}

func TestAFoldedKeyboardHasNoKeyForWhatIsFolded(t *testing.T) {
	german := lexicon.Language("de")
	if !slices.Contains(german.Keyboard()[2], "ß") || slices.Contains(german.Folded().Keyboard()[2], "ß") {
		t.Errorf("exact %v, folded %v", german.Keyboard(), german.Folded().Keyboard())
	}
}

func TestEachKeyboardFitsAPhoneAndHasItsAlphabet(t *testing.T) {
	for _, row := range rowsOf(t, "spellings.tsv") {
		language := lexicon.Language(strings.Fields(row[0])[0])
		rows := language.Keyboard()
		for i, keys := range rows {
			if len(keys) > 12 || i == len(rows)-1 && len(keys) > 9 {
				t.Errorf("%s has a row of %d keys", language, len(keys))
			}
		}
		// Serbian keeps the letters of both its scripts, and has the keys of one.
		for _, letter := range lexicon.Letters(strings.Trim(row[1], "-*")) {
			if language != "sr" && !slices.Contains(slices.Concat(language.Folded().Keyboard()...), letter) {
				t.Errorf("%s has no key for %s", language, letter)
			}
		}
	}
}
