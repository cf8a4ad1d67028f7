package dicts

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/wordlink/wordlink/dicts/internal/pack"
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
func Blocked(l lexicon.Language) []string { return listOf(l, blockedFile, pack.BlockedFile) }

// Sensitive lists the sexual, crude and grim words that a player may use but
// is never offered, in order. It is nil for a language that has no list.
func Sensitive(l lexicon.Language) []string { return listOf(l, sensitiveFile, pack.SensitiveFile) }

// listOf joins the lists of all a language's packs. Their entries have their accents.
func listOf(l lexicon.Language, english, name string) []string {
	if l.Exact() == lexicon.English {
		return wordfile.Words(english)
	}
	var text []byte
	for _, p := range packs() {
		if p.Language == l.Exact() {
			text = append(text, packFile(p, name)...)
		}
	}
	return wordfile.Words(string(text))
}

//go:embed edits/lookalikes.txt
var lookalikesFile string

var lookalikes = sync.OnceValue(func() []string { return wordfile.Words(lookalikesFile) })

// IsPluralOrPast reports whether an English step only appends the S of a
// plural or the D of a past tense: pot → pots and cite → cited do, while
// new → news and see → seed only look so.
func IsPluralOrPast(from, to string) bool {
	plural := to == from+"s" && !strings.HasSuffix(from, "s")
	past := to == from+"d" && (strings.HasSuffix(from, "e") || strings.HasSuffix(from, "hear"))
	if !plural && !past {
		return false
	}
	_, onlyLooksSo := slices.BinarySearch(lookalikes(), to)
	return !onlyLooksSo
}
