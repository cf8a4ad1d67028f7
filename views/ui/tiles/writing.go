package tiles

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

// InLanguage marks an element as holding words, which it lays out in their
// direction. That goes by the words, since a room's own list may be in any script.
// The language may be empty.
func InLanguage(language lexicon.Language, words ...string) templ.Attributes {
	attrs := templ.Attributes{}
	if language != "" {
		attrs["lang"] = string(language)
	}
	if rightToLeft(words) {
		attrs["dir"] = "rtl"
	}
	return attrs
}

func rightToLeft(words []string) bool { return slices.ContainsFunc(words, lexicon.RightToLeft) }

// AsWritten is the class for a text whose capitals would hide a letter that the
// rules count: ß would be SS, ı would be i's capital, and ς would be σ's.
func AsWritten(text string) templ.KeyValue[string, bool] {
	return templ.KV("as-written", strings.ContainsAny(text, "ßıς"))
}

// written gives words their final forms.
func written(language lexicon.Language, words []string) []string {
	shown := make([]string, len(words))
	for i, word := range words {
		shown[i] = language.Written(word)
	}
	return shown
}

// ChainText is a ladder in a line of text.
func ChainText(language lexicon.Language, words ...string) string {
	return locale.Isolated(lexicon.Chain(written(language, words)...))
}

// PairText is a puzzle's two words, with a question mark for one that it keeps back.
func PairText(ctx context.Context, p schedule.Puzzle) string {
	return ChainText(ui.LanguageOf(ctx, p.Dictionary), p.From, cmp.Or(p.To, "?"))
}

// ListText is some words in a line of text.
func ListText(language lexicon.Language, words []string) string {
	return locale.Isolated(strings.Join(written(language, words), ", "))
}

// WrittenTiles gives the last tile of a word its final form.
func WrittenTiles(language lexicon.Language, tiles []Tile) []Tile {
	if len(tiles) < 2 || !language.IsFolded() {
		return tiles
	}
	tiles = slices.Clone(tiles)
	before, last := tiles[len(tiles)-2].Letter, &tiles[len(tiles)-1]
	last.Letter = strings.TrimPrefix(language.Written(before+last.Letter), before)
	return tiles
}

// finalForms tells entry.js each letter that has a final form, followed by that form.
func finalForms(language lexicon.Language) string {
	var pairs strings.Builder
	for _, letter := range slices.Concat(language.Keyboard()...) {
		if pair := language.Written(letter + letter); pair != letter+letter {
			pairs.WriteString(pair)
		}
	}
	return pairs.String()
}

func textOf(tiles []Tile) string {
	var text strings.Builder
	for _, tile := range tiles {
		text.WriteString(tile.Letter)
	}
	return text.String()
}
