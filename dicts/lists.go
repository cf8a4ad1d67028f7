package dicts

import (
	_ "embed"

	"github.com/wordlink/wordlink/dicts/internal/wordfile"
	"github.com/wordlink/wordlink/rules/lexicon"
)

var (
	//go:embed edits/blocked.txt
	blockedFile string
	//go:embed edits/sensitive.txt
	sensitiveFile string
)

// Blocked lists a language's slurs and obscenities with their inflections, in
// order. It is nil for a language that has no list.
func Blocked(l lexicon.Language) []string { return englishOnly(l, blockedFile) }

// Sensitive lists the sexual, crude and grim words that a player may use but
// is never offered, in order. It is nil for a language that has no list.
func Sensitive(l lexicon.Language) []string { return englishOnly(l, sensitiveFile) }

func englishOnly(l lexicon.Language, file string) []string {
	if l != lexicon.English {
		return nil
	}
	return wordfile.Words(file)
}
