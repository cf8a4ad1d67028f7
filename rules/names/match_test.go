package names_test

import (
	"testing"

	"github.com/wordlink/wordlink/rules/names"
)

func TestFoldingIgnoresCaseAndAccentsInAnyAlphabet(t *testing.T) {
	for a, b := range map[string]string{
		"Дурак": "дурак", "ÄRSCHLEIN": "ärschlein", "E\u0301mile": "emile", "STRASSE": "Straße", "ΟΔΟΣ": "οδός", "IŞIK": "ışık", "İpek": "ipek", "Ａｄａ": "ADA",
	} {
		if names.Fold(a) != names.Fold(b) {
			t.Errorf("%q folds to %q, and %q to %q", a, names.Fold(a), b, names.Fold(b))
		}
	}
}

func TestANameIsMentionedOnlyAsWholeWords(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"AL’s gang", "Al"}: true, {"Algebra", "Al"}: false, {"Team émile z", "Émile Z."}: true, {"🦊 club", "🦊"}: true, {"!!", "🦊"}: false,
	} {
		if got := names.Mentions(pair[0], pair[1]); got != want {
			t.Errorf("%q in %q: %t", pair[1], pair[0], got)
		}
	}
}
