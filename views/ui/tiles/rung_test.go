package tiles

import (
	"testing"

	"github.com/wordlink/wordlink/rules/ladder"
)

func TestAStepMarksTheLettersThatItMoved(t *testing.T) {
	for _, c := range []struct{ from, to, moved, spoken string }{
		{"año", "aña", "a", "changed o to a"},
		{"pat", "pats", "s", "added s"},
		{"stand", "sand", "", "removed t"},
		{"tap", "pat", "pt", "swapped t and p"},
		{"spin", "pins", "s", "moved s"},
		{"employee", "ploy", "", "used the wild letter"},
		{"cat", "____", "", ""},
	} {
		r := Climb{Words: []string{c.from, c.to}, Rules: ladder.Rules{Set: ladder.Link, Wildcard: "e"}}.Last()
		moved := ""
		for _, tile := range r.Tiles {
			if tile.Moved {
				moved += tile.Letter
			}
		}
		if moved != c.moved || r.Note.Spoken.String() != c.spoken {
			t.Errorf("%s → %s marks %q and says %q, want %q and %q", c.from, c.to, moved, r.Note.Spoken.String(), c.moved, c.spoken)
		}
	}
}
