package line

import "testing"

func TestTidyKeepsOnlyWhatShows(t *testing.T) {
	for typed, want := range map[string]string{" Cafe\u0301 \t club ": "Café club", "\u200b \u200d": "", "\u3164": "", "\u0301": "", "?": "?"} {
		if got := Tidy(typed); got != want {
			t.Errorf("%q gives %q, want %q", typed, got, want)
		}
	}
}

func TestPlainTextLeavesItsSentenceAlone(t *testing.T) {
	for text, want := range map[string]bool{"<b>נר</b> 👩\u200d🏫": true, "a\nb": false, "a\u2028b": false, "a\u202e": false, "\xff": false} {
		if Plain(text) != want {
			t.Errorf("Plain(%q) is not %t", text, want)
		}
	}
}
