package phrase_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/dicts/wordlist"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
)

func marked(key string, args ...any) string {
	if phrase.Key(key) == phrase.Verbatim {
		return fmt.Sprint(args...)
	}
	return "[" + fmt.Sprintf(key, args...) + "]"
}

func TestEveryPartOfAPhraseIsWordedInTheReadersLanguage(t *testing.T) {
	_, refusal := ladder.Rules{Set: ladder.Classic}.Step("cold", "card")
	list, err := wordlist.Read(strings.NewReader("café\ncat\nx-ray\ndog\n"), wordlist.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for want, p := range map[string]phrase.Phrase{
		"":                                    {},
		"[par 3] · 100%":                      phrase.Join(" · ", phrase.Of("par %d", 3), phrase.Of(phrase.Verbatim, "100%")),
		"[cold → card changes [two letters]]": phrase.OfError(refusal),
		"[a word has no spaces in it]":        phrase.OfError(lexicon.Validate("ice cream")),
		"[has a hyphen]":                      list.ReasonPhrases[0],
		"[English drops accents, so “café” was read as “cafe”.]": list.NotePhrases[0],
	} {
		if got := p.In(marked); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnErrorWrapsTheErrorsAmongItsArguments(t *testing.T) {
	if err := phrase.Error("%v: the limit is %d", ladder.ErrTooManyLinks, 5); !errors.Is(err, ladder.ErrTooManyLinks) {
		t.Errorf("%v does not wrap its cause", err)
	}
}
