package lexicon_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/rules/lexicon"
)

func Example() {
	words, err := lexicon.FromWords("es", []string{"Año", "ano", "baño"})
	if err != nil {
		panic(err)
	}
	id, found := words.Find(words.Language().Normalize(" BAÑO "))
	fmt.Println(words.Len(), found, lexicon.Letters(words.Word(id)))
	// Output: 3 true [b a ñ o]
}

func TestTypedTextIsNormalizedByItsLanguage(t *testing.T) {
	for _, c := range []struct {
		language    lexicon.Language
		typed, want string
	}{
		{"en", "  CoLd\n", "cold"},
		{"en", "Café", "cafe"},
		{"en", "cafe\u0301", "cafe"},
		{"en", "\ufeff\u00a0cat\u200b", "cat"},
		{"es", "An\u0303o", "año"},
		{"de", "MAẞE", "maße"},
		{"tr", "IŞIK", "ışık"},
		{"tr", "İki", "iki"},
		{"el", "ΟΔΟΣ", "οδος"},
		{lexicon.Undetermined, "Café", "café"},
	} {
		if got := c.language.Normalize(c.typed); got != c.want {
			t.Errorf("%s: %q became %q, want %q", c.language, c.typed, got, c.want)
		}
	}
}

func TestALanguageTagKeepsOnlyItsLanguage(t *testing.T) {
	if got, err := lexicon.ParseLanguage("EN-gb"); got != lexicon.English || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := lexicon.ParseLanguage("not a language"); err == nil {
		t.Error("a malformed tag was taken")
	}
}

func TestALetterIsWhatAReaderSeesAsOne(t *testing.T) {
	// No single character is an o with both a dot below and a grave accent.
	word := "ọ̀ná"
	if got, want := lexicon.Letters(word), []string{"ọ̀", "n", "á"}; !slices.Equal(got, want) || lexicon.Length(word) != 3 {
		t.Errorf("got %q of length %d, want %q", got, lexicon.Length(word), want)
	}
}

func TestOnlyARunOfUpTo48LettersIsAWord(t *testing.T) {
	for _, word := range []string{"a", "maße", strings.Repeat("ü", 48)} {
		if err := lexicon.Validate(word); err != nil {
			t.Errorf("%q: %v", word, err)
		}
	}
	for word, cause := range map[string]string{
		"": "at least one letter", "ice cream": "spaces", "x-ray": "'-'", "r2": "'2'", "\u0301a": "only letters", "a\xff": "only letters",
		strings.Repeat("a", 49): "48", "a" + strings.Repeat("\u0301", 20): "accents",
	} {
		if err := lexicon.Validate(word); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want an error that says %q", word, err, cause)
		}
	}
}

func TestAWordGivenTwiceKeepsItsHighestTier(t *testing.T) {
	best := lexicon.Entry{Word: "cats", Tier: lexicon.Common, Inflected: true}
	words, err := lexicon.New("en", []lexicon.Entry{{Word: "dog"}, {Word: "cats"}, best})
	if err != nil {
		t.Fatal(err)
	}
	if id, _ := words.Find("cats"); words.Len() != 2 || words.Entry(id) != best {
		t.Errorf("got %d words, with %+v", words.Len(), words.Entry(id))
	}
}

func TestAnEntryThatCouldNeverBeTypedIsRefused(t *testing.T) {
	for _, entry := range []lexicon.Entry{{Word: "Cat"}, {Word: "café"}, {Word: "it's"}, {Word: "cat", Tier: 3}} {
		if _, err := lexicon.New("en", []lexicon.Entry{entry}); err == nil {
			t.Errorf("%+v was taken", entry)
		}
	}
}

func TestEveryWordIsFoundAndNoOther(t *testing.T) {
	var list []string
	for _, word := range strings.Fields("a b c d e f g h i j k l m n o p q r s t u v w x y z") {
		words, err := lexicon.FromWords("en", list)
		if err != nil {
			t.Fatal(err)
		}
		if _, found := words.Find(word); found {
			t.Errorf("%q is found among %q", word, list)
		}
		for want, listed := range list {
			if id, found := words.Find(listed); !found || int(id) != want {
				t.Errorf("%q among %q: got %d, %v", listed, list, id, found)
			}
		}
		list = append(list, word)
	}
}

func TestAPrefixIsMadeOfWholeLetters(t *testing.T) {
	words, err := lexicon.FromWords("yo", []string{"ọ", "ọba", "ọ̀ná", "oko", "ọ̀"})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := words.Words(slices.Collect(words.WithPrefix("ọ"))), []string{"ọ", "ọba"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := words.Alphabet(), []string{"a", "b", "k", "n", "o", "á", "ọ", "ọ̀"}; !slices.Equal(got, want) {
		t.Errorf("the alphabet is %q, want %q", got, want)
	}
}
