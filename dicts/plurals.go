package dicts

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/wordlink/wordlink/dicts/internal/wordfile"
)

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
