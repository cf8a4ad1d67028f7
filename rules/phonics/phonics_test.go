package phonics_test

import (
	"strings"
	"testing"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phonics"
)

func wantSorted(t *testing.T, name string, has func(string) bool, in, out string) {
	t.Helper()
	for want, words := range map[bool]string{true: in, false: out} {
		for word := range strings.FieldsSeq(words) {
			if has(word) != want {
				t.Errorf("%s has %s: %t", name, word, !want)
			}
		}
	}
}

func TestASetHasOnlyWordsThatSoundAsItTeaches(t *testing.T) {
	for _, c := range [][3]string{
		{"short-a", "cat map wax", "car saw day wad cot cats was"},
		{"short-vowels", "pen sit mud fox", "put son her cow foil"},
		{"blends", "flag jump stamp", "cat ship find walk star"},
		{"digraphs", "ship much thin catch", "cat both push sheep"},
		{"silent-e", "cake ride shine", "have come care tree"},
		{"ai-ay", "rain play day", "said hair cake"},
	} {
		set, err := phonics.FindSet(c[0])
		if err != nil {
			t.Fatal(err)
		}
		wantSorted(t, c[0], set.Has, c[1], c[2])
	}
}

func TestASpellingKeepsToItsPatternAndItsLetters(t *testing.T) {
	for _, c := range []struct {
		language                  lexicon.Language
		pattern, letters, in, out string
	}{
		{"en", "CVC", "", "cat yes day", "ant tree at"},
		{"en", "", "S, a, t, p i n", "tap pants", "cat"},
		{"en", "cvc", "satpin", "tap", "pants cat"},
		{"de", "cvc", "", "bär", "öle"},
		{"ru", "cvc", "", "дом май", "оса"},
	} {
		fits, err := phonics.Spelling(c.language, c.pattern, c.letters)
		if err != nil {
			t.Fatal(err)
		}
		wantSorted(t, c.pattern+" "+c.letters, fits, c.in, c.out)
	}
}

func TestABadPatternOrNoLettersAreRefused(t *testing.T) {
	for _, c := range [][2]string{{"cxc", ""}, {"", "1 2 3"}} {
		if _, err := phonics.Spelling("en", c[0], c[1]); fault.CodeOf(err) != fault.InvalidRequest {
			t.Errorf("%q gave %v", c, err)
		}
	}
}
