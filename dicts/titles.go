package dicts

import (
	"embed"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/wordlink/wordlink/dicts/internal/wordfile"
	"github.com/wordlink/wordlink/rules/puzzle"
)

//go:embed titles
var titleFiles embed.FS

// Titles lists the model-written pairs for a track of a built-in dictionary.
// Its words may have changed since, so not every pair need be fair.
func Titles(slug, track string) []puzzle.Titled {
	at := slices.IndexFunc(english(), func(b Builtin) bool { return b.Slug == slug })
	if at < 0 {
		return nil
	}
	builtin := english()[at]
	if builtin.Kids {
		track = "kids-" + track
	}
	text, _ := titleFiles.ReadFile(path.Join("titles", string(builtin.Language), track+".txt")) // a track may have none
	var pairs []puzzle.Titled
	for _, fields := range wordfile.Lines(string(text)) {
		var pair puzzle.Titled
		if unicode.IsDigit(rune(fields[0][0])) {
			pair.Date, fields = fields[0], fields[1:]
		}
		pair.From, pair.To, pair.Title = fields[0], fields[1], strings.Join(fields[2:], " ")
		pairs = append(pairs, pair)
	}
	return pairs
}
